// Sums an array, block by block. The kernel has a race, which docs/checker.md finds and fixes.
#include <acc/runtime.h>

#include <cstdio>

constexpr int threads = 256, blocks = 4;

__global__ void sum(const int *values, int *total) {
  __shared__ int partial[threads];
  const int t = threadIdx.x;
  partial[t] = values[blockIdx.x * threads + t];
  __syncthreads();
  // The last thread of each half adds the half before it.
  for (int step = 1; step < threads; step *= 2) {
    if ((t + 1) % (2 * step) == 0) partial[t] += partial[t - step];
  }
  if (t == threads - 1) atomicAdd(total, partial[t]);
}

int main() {
  int *values, *total;
  accMallocManaged(&values, blocks * threads * sizeof(int));
  accMallocManaged(&total, sizeof(int));
  for (int i = 0; i < blocks * threads; i++) values[i] = 1;
  *total = 0;
  accLaunch(sum)(blocks, threads)(values, total);
  accDeviceSynchronize();
  printf("%d\n", *total);
}
