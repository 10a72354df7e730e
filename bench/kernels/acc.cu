// The kernels as a CUDA programmer writes them.
#include "cases.h"

#include <acc/runtime.h>

__global__ void saxpy(int n, const float *in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = 2 * in[i] + out[i];
}

__global__ void stencil(int n, const float *in, float *out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  int i = y * n + x;
  if (x > 0 && y > 0 && x < n - 1 && y < n - 1)
    out[i] = in[i - 1] + in[i + 1] + in[i - n] + in[i + n] - 4 * in[i];
}

__global__ void tree(int n, const float *in, float *out) {
  __shared__ float sums[BLOCK];
  int t = threadIdx.x, i = blockIdx.x * BLOCK + t;
  sums[t] = i < n ? in[i] : 0;
  __syncthreads();
  for (int step = BLOCK / 2; step > 0; step /= 2) {
    if (t < step) sums[t] += sums[t + step];
    __syncthreads();
  }
  if (t == 0) out[blockIdx.x] = sums[0];
}

__global__ void shuffles(int n, const float *in, float *out) {
  int i = blockIdx.x * BLOCK + threadIdx.x;
  float sum = i < n ? in[i] : 0;
  for (int step = 16; step > 0; step /= 2) sum += __shfl_down_sync(0xffffffff, sum, step);
  if (i % 32 == 0) out[i / 32] = sum;
}

__global__ void matmul(int n, const float *in, float *out) {
  __shared__ float a[TILE][TILE], b[TILE][TILE];
  int tx = threadIdx.x, ty = threadIdx.y, x = blockIdx.x * TILE + tx, y = blockIdx.y * TILE + ty;
  float sum = 0;
  for (int base = 0; base < n; base += TILE) {
    a[ty][tx] = in[y * n + base + tx];
    b[ty][tx] = in[(n + base + ty) * n + x];
    __syncthreads();
    for (int k = 0; k < TILE; k++) sum += a[ty][k] * b[k][tx];
    __syncthreads();
  }
  out[y * n + x] = sum;
}

__global__ void histogram(int n, const float *in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd((int *)out + (int)in[i], 1);
}

__global__ void compute(int n, const float *in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  unsigned state = (unsigned)in[i];
  for (int step = 0; step < COMPUTE_STEPS; step++) state = (state ^ state >> 15) * 2654435761U + 1;
  out[i] = (float)(state >> 8);
}

__global__ void rows(int n, const float *in, float *out) {
  __shared__ float sums[BLOCK];
  int t = threadIdx.x, length = n / 16;
  float sum = 0;
  for (int i = t; i < length; i += BLOCK) sum += in[blockIdx.x * length + i];
  sums[t] = sum;
  __syncthreads();
  for (int step = BLOCK / 2; step > 0; step /= 2) {
    if (t < step) sums[t] += sums[t + step];
    __syncthreads();
  }
  if (t == 0) out[blockIdx.x] = sums[0];
}

__global__ void permute(int n, const float *in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x, channels = n >> 17;
  if (i < n) out[i] = in[i % channels * (n / channels) + i / channels];
}

__global__ void empty(int, const float *, float *) {}

void run_acc(const Case *job) {
  const int n = job->n;
  const dim3 block = job->square ? dim3(TILE, TILE) : dim3(BLOCK);
  const dim3 grid = job->square ? dim3(n / TILE, n / TILE) : dim3(n / BLOCK);
#define LAUNCH(kernel) accLaunch(kernel)(grid, block)(n, job->in, job->out)
  switch (job->kernel) {
  case SAXPY: LAUNCH(saxpy); break;
  case STENCIL: LAUNCH(stencil); break;
  case TREE: LAUNCH(tree); break;
  case SHUFFLE: LAUNCH(shuffles); break;
  case MATMUL: LAUNCH(matmul); break;
  case HISTOGRAM: LAUNCH(histogram); break;
  case COMPUTE: LAUNCH(compute); break;
  case ROWS: LAUNCH(rows); break;
  case PERMUTE: LAUNCH(permute); break;
  default: LAUNCH(empty); break;
  }
  accDeviceSynchronize();
}
