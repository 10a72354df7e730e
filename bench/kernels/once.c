// once NUMBER NAME N SQUARE INPUTS OUTPUTS LAUNCHES: runs one kernel in a process of its own, and
// prints the seconds that a launch took on average, and the peak of memory in KiB. With
// -DWITH_OPENCL it runs kernels.cl.
#include "cases.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifndef WITH_OPENCL
#include <acc/runtime.h>
#endif

enum { NUMBER = 1, NAME, N, SQUARE, INPUTS, OUTPUTS, LAUNCHES, ARGUMENTS };

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

// getrusage would count the parent's memory from before the exec.
static long peak_kibibytes(void) {
  static const char key[] = "VmHWM:";
  FILE *status = fopen("/proc/self/status", "r");
  char line[256];
  long peak = 0;
  while (status && !peak && fgets(line, sizeof line, status))
    if (strncmp(line, key, strlen(key)) == 0) peak = strtol(line + strlen(key), NULL, 10);
  if (status) fclose(status);
  return peak;
}

// The host keeps no copy, which would flatter the ratios of memory.
static float *make_array(long count, int is_input) {
#ifdef WITH_OPENCL
  float *array = malloc((size_t)count * sizeof *array);
#else
  float *array;
  accMallocManaged((void **)&array, (size_t)count * sizeof *array, accMemAttachGlobal);
#endif
  if (!array) abort();
  for (long i = 0; i < count; i++)
    array[i] = is_input ? (float)((i * 2654435761L >> 20) % BINS) : 0;
  return array;
}

int main(int argc, char **argv) {
  if (argc != ARGUMENTS) return 2;
  long given[ARGUMENTS];
  for (int i = NUMBER; i < ARGUMENTS; i++) given[i] = strtol(argv[i], NULL, 10);
  Case job = {(Kernel)given[NUMBER],
              argv[NAME],
              (int)given[N],
              (int)given[SQUARE],
              given[INPUTS],
              given[OUTPUTS],
              make_array(given[INPUTS], 1),
              make_array(given[OUTPUTS], 0)};
#ifdef WITH_OPENCL
  open_pocl(&job);
  void (*run)(const Case *) = run_pocl;
#else
  void (*run)(const Case *) = run_acc;
#endif
  double start = now();
  for (long i = 0; i < given[LAUNCHES]; i++) run(&job);
  printf("%g %ld\n", (now() - start) / (double)given[LAUNCHES], peak_kibibytes());
  return 0;
}
