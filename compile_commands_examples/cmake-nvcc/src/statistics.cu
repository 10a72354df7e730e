#include "check.h"
#include "samples.h"

constexpr int kThreads = 128;

__global__ void add_up(const unsigned char *values, int count, unsigned *total) {
  __shared__ unsigned partial[kThreads];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  partial[threadIdx.x] = i < count ? values[i] : 0;
  for (unsigned step = kThreads / 2; step > 0; step /= 2) {
    __syncthreads();
    if (threadIdx.x < step) partial[threadIdx.x] += partial[threadIdx.x + step];
  }
  if (threadIdx.x == 0) atomicAdd(total, partial[0]);
}

__global__ void count_levels(const unsigned char *values, int count, unsigned *counts) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) atomicAdd(&counts[values[i]], 1u);
}

static int blocks_for(Samples samples) { return (samples.count + kThreads - 1) / kThreads; }

static unsigned *new_counters(int count) {
  unsigned *counters;
  CHECK(cudaMalloc(&counters, count * sizeof *counters));
  CHECK(cudaMemset(counters, 0, count * sizeof *counters));
  return counters;
}

static void collect(unsigned *result, unsigned *counters, int count) {
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(result, counters, count * sizeof *counters, cudaMemcpyDeviceToHost));
  CHECK(cudaFree(counters));
}

unsigned samples_sum(Samples samples) {
  unsigned *total = new_counters(1), result;
  add_up<<<blocks_for(samples), kThreads>>>(samples.on_device, samples.count, total);
  collect(&result, total, 1);
  return result;
}

void samples_histogram(Samples samples, unsigned counts[SAMPLE_LEVELS]) {
  unsigned *counters = new_counters(SAMPLE_LEVELS);
  count_levels<<<blocks_for(samples), kThreads>>>(samples.on_device, samples.count, counters);
  collect(counts, counters, SAMPLE_LEVELS);
}
