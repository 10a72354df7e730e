#define BOTH __host__ __device__
#ifndef __CUDA_ARCH__
static int host_only() { return 1; }
#endif
#if __CUDA_ARCH__ >= 700
#define LEVEL 10
#else
#define LEVEL 20
#endif

struct Probe { __device__ int later(); };
int Probe::later() {
#ifdef __CUDA_ARCH__
  return 1;
#else
  return 0;
#endif
}

BOTH int hundred() {
#if defined(__CUDA_ARCH__)
  return 100;
#else
  return 0;
#endif
}

__global__ void sum(int *out) { *out = LEVEL + hundred() + Probe().later(); }

int main() {
  int *out;
  cudaMallocManaged(&out, sizeof *out);
  sum<<<1, 1>>>(out);
  cudaDeviceSynchronize();
#ifndef __CUDA_ARCH__
  return *out + host_only() != 112;
#else
  return 1;
#endif
}
