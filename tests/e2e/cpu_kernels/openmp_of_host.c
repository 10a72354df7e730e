// The part of openmp.cu that the host compiler builds.
#include <omp.h>

int thread_by_host(void) { return omp_get_thread_num(); }

void count_by_host(volatile int *unnamed, volatile int *named) {
#pragma omp critical
  *unnamed = *unnamed + 1;
#pragma omp critical(named)
  *named = *named + 1;
}
