// Prints "name acc pocl openmp", in seconds a run, for each kernel, or for those that are named.
// Inputs are small whole numbers, so that every sum is exact and the three must agree to the bit.
// Built with -DACC_ALONE it needs no PoCL, checks against OpenMP, and prints only acc's time.
#include "cases.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MI = 1 << 20, ROUNDS = 5, PAGE = 4096 };
static const double ROUND_SECONDS = 0.06;

static Case cases[KERNELS] = {
    {SAXPY, "saxpy", 4 * MI, 0, 4L * MI, 4L * MI, NULL, NULL},
    {STENCIL, "stencil", 2048, 1, 4L * MI, 4L * MI, NULL, NULL},
    {TREE, "tree", MI, 0, MI, MI / BLOCK, NULL, NULL},
    {SHUFFLE, "shuffles", MI, 0, MI, MI / 32, NULL, NULL},
    {MATMUL, "matmul", 256, 1, 2L * 256 * 256, 256L * 256, NULL, NULL},
    {HISTOGRAM, "histogram", MI, 0, MI, BINS, NULL, NULL},
    {COMPUTE, "compute", MI / 16, 0, MI / 16, MI / 16, NULL, NULL},
    {ROWS, "rows", MI / 16, 0, MI, MI / 16 / BLOCK, NULL, NULL},
    {PERMUTE, "permute", MI, 0, MI, MI, NULL, NULL},
    {EMPTY, "empty", 2 * BLOCK, 0, 1, 1, NULL, NULL},
};

#ifdef ACC_ALONE
enum { WAYS = 2, TIMED_WAYS = 1 };
static void (*const ways[WAYS])(const Case *) = {run_acc, run_openmp};
void open_pocl(const Case *job) { (void)job; }
void close_pocl(void) {}
#else
enum { WAYS = 3, TIMED_WAYS = 3 };
static void (*const ways[WAYS])(const Case *) = {run_acc, run_pocl, run_openmp};
#endif

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static float *allocate(long count) {
  float *array = aligned_alloc(PAGE, ((size_t)count * 4 / PAGE + 1) * PAGE);
  if (!array) abort();
  return array;
}

static int results_agree(const Case *job) {
  size_t bytes = (size_t)job->outputs * 4;
  char *first = (char *)allocate(job->outputs);
  int agree = 1;
  for (int way = 0; way < WAYS; way++) {
    memset(job->out, 0, bytes);
    ways[way](job);
    if (way == 0) memcpy(first, job->out, bytes);
    agree &= memcmp(first, job->out, bytes) == 0;
  }
  free(first);
  return agree;
}

// The best of as many runs as fit in a round. Empty launches are timed by the hundred.
static double best_time(void (*run)(const Case *), const Case *job, double best) {
  int batch = job->kernel == EMPTY ? 100 : 1;
  // The threads of the previous contestant get time to stop spinning.
  nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
  double start = now(), end = start + ROUND_SECONDS;
  while (start < end) {
    for (int i = 0; i < batch; i++) run(job);
    double stop = now();
    if ((stop - start) / batch < best) best = (stop - start) / batch;
    start = stop;
  }
  return best;
}

static int measure(Case *job) {
  job->in = allocate(job->inputs);
  job->out = allocate(job->outputs);
  for (long i = 0; i < job->inputs; i++) job->in[i] = (float)((i * 2654435761L >> 20) % BINS);
  open_pocl(job);
  int agree = results_agree(job);
  double times[] = {1e9, 1e9, 1e9};
  for (int round = 0; round < ROUNDS && agree; round++)
    for (int way = 0; way < TIMED_WAYS; way++) times[way] = best_time(ways[way], job, times[way]);
  close_pocl();
  free(job->in);
  free(job->out);
  if (!agree) {
    fprintf(stderr, "%s: the results differ\n", job->name);
    return 0;
  }
  printf("%s", job->name);
  for (int way = 0; way < TIMED_WAYS; way++) printf(" %g", times[way]);
  putchar('\n');
  return 1;
}

int main(int argc, char **argv) {
  for (Case *job = cases; job < cases + KERNELS; job++) {
    int wanted = argc == 1;
    for (int i = 1; i < argc; i++) wanted |= strcmp(argv[i], job->name) == 0;
    if (wanted && !measure(job)) return 1;
  }
  return 0;
}
