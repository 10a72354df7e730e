// The same results as plain OpenMP loops, written the way that suits a CPU.
#include "cases.h"

static void saxpy(int n, const float *in, float *out) {
#pragma omp parallel for
  for (int i = 0; i < n; i++) out[i] = 2 * in[i] + out[i];
}

static void stencil(int n, const float *in, float *out) {
#pragma omp parallel for
  for (int y = 1; y < n - 1; y++)
    for (int i = y * n + 1; i < y * n + n - 1; i++)
      out[i] = in[i - 1] + in[i + 1] + in[i - n] + in[i + n] - 4 * in[i];
}

static void sum_runs(int n, const float *in, float *out, int length) {
#pragma omp parallel for
  for (int run = 0; run < n / length; run++) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (int i = 0; i < length; i++) sum += in[run * length + i];
    out[run] = sum;
  }
}

static void matmul(int n, const float *in, float *out) {
#pragma omp parallel for
  for (int y = 0; y < n; y++) {
    for (int x = 0; x < n; x++) out[y * n + x] = 0;
    for (int k = 0; k < n; k++)
      for (int x = 0; x < n; x++) out[y * n + x] += in[y * n + k] * in[(n + k) * n + x];
  }
}

static void histogram(int n, const float *in, int *bins) {
#pragma omp parallel for
  for (int i = 0; i < n; i++) {
#pragma omp atomic
    bins[(int)in[i]]++;
  }
}

static void compute(int n, const float *in, float *out) {
#pragma omp parallel for
  for (int i = 0; i < n; i++) {
    unsigned state = (unsigned)in[i];
    for (int step = 0; step < COMPUTE_STEPS; step++)
      state = (state ^ state >> 15) * 2654435761U + 1;
    out[i] = (float)(state >> 8);
  }
}

static void permute(int n, const float *in, float *out) {
  const int channels = n >> 17, length = n / channels;
#pragma omp parallel for
  for (int i = 0; i < length; i++)
    for (int channel = 0; channel < channels; channel++)
      out[i * channels + channel] = in[channel * length + i];
}

static void empty(void) {
#pragma omp parallel
  __asm__ volatile(""); // Or the compiler drops the region.
}

void run_openmp(const Case *job) {
  switch (job->kernel) {
  case SAXPY: saxpy(job->n, job->in, job->out); break;
  case STENCIL: stencil(job->n, job->in, job->out); break;
  case TREE: sum_runs(job->n, job->in, job->out, BLOCK); break;
  case SHUFFLE: sum_runs(job->n, job->in, job->out, 32); break;
  case MATMUL: matmul(job->n, job->in, job->out); break;
  case HISTOGRAM: histogram(job->n, job->in, (int *)job->out); break;
  case COMPUTE: compute(job->n, job->in, job->out); break;
  case ROWS: sum_runs(job->n * 16, job->in, job->out, job->n / 16); break;
  case PERMUTE: permute(job->n, job->in, job->out); break;
  default: empty(); break;
  }
}
