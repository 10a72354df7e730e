// Launches from every place that a host program has, and from kernels. Prints what went wrong.
#include <fenv.h>
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

__global__ void count(int *total) {
  const int threads = __syncthreads_count(1);
  if (threadIdx.x == 0) atomicAdd(total, threads);
}

static bool counts(const char *where) {
  int total = 0;
  accLaunch(count)(50, 40)(&total);
  if (accDeviceSynchronize() == accSuccess && total == 2000) return true;
  printf("%s: counted %d\n", where, total);
  return false;
}

static struct AroundMain {
  AroundMain() { counts("a static constructor"); }
  ~AroundMain() {
    if (counts("a static destructor")) puts("done");
  }
} around_main;

#ifndef ACC_CPU_COMPILED // The kernel compiler leaves such sources to the fiber engine.
__global__ void tree(int *total, int depth) {
  atomicAdd(total, 1);
  if (depth) accLaunch(tree)(2, 2)(total, depth - 1);
}
#endif

// Each block waits until `workers` of them have begun, and notes which host thread it is on.
__global__ void note_workers(int *begun, pthread_t *threads, int workers) {
  atomicAdd(begun, 1);
  while (*static_cast<volatile int *>(begun) < workers) usleep(100);
  threads[blockIdx.x] = pthread_self();
}

static void check_thread_count(int wanted) {
  pthread_t threads[64];
  int begun = 0, distinct = 0;
  accLaunch(note_workers)(64, 1)(&begun, threads, wanted);
  for (int i = 0; i < 64; ++i) {
    int first = 0;
    while (!pthread_equal(threads[first], threads[i])) ++first;
    distinct += first == i;
  }
  if (distinct != wanted) printf("%d threads ran blocks\n", distinct);
}

__global__ void add_little(float *values) { values[blockIdx.x] += 1e-10F; }

static void check_rounding() {
  float values[64];
  for (float &value : values) value = 1;
  fesetround(FE_UPWARD);
  accLaunch(add_little)(64, 1)(values);
  if (fegetround() != FE_UPWARD) puts("the launch changed the host's rounding");
  fesetround(FE_TONEAREST);
  for (const float value : values)
    if (value != 1) puts("the host's rounding reached a kernel");
}

int main(int, char **argv) {
  check_thread_count(atoi(argv[1]));
  check_rounding();

#pragma omp parallel for num_threads(4)
  for (int i = 0; i < 40; ++i) counts("an OpenMP region");

  for (int i = 0; i < 8; ++i) {
    pthread_t thread;
    pthread_create(
        &thread, nullptr, [](void *) -> void * { return counts("a thread"), nullptr; }, nullptr);
    pthread_join(thread, nullptr);
  }

#ifndef ACC_CPU_COMPILED
  int total = 0;
  accLaunch(tree)(2, 2)(&total, 2);
  if (total != 4 + 16 + 64) printf("kernels launched by kernels: counted %d\n", total);
#endif

#ifndef __SANITIZE_ADDRESS__ // Its runtime cannot start threads in the child of a threaded process.
  int status = 1;
  if (fork() == 0) _exit(!counts("a forked child"));
  if (wait(&status) < 0 || status != 0) puts("the forked child failed");
#endif
}
