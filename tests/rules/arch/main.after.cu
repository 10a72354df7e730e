#include <acc/runtime.h>
#define BOTH __host__ __device__
#ifndef ACC_GPU_ARCH
static int host_only() { return 1; }
#endif
#if ACC_DEVICE_ARCH >= 700
#define LEVEL 10
#else
#define LEVEL 20
#endif

struct Probe { __device__ int later(); };
int Probe::later() {
#ifdef ACC_DEVICE_ARCH
  return 1;
#else
  return 0;
#endif
}

BOTH int hundred() {
#if defined(ACC_DEVICE_ARCH)
  return 100;
#else
  return 0;
#endif
}

__global__ void sum(int *out) { *out = LEVEL + hundred() + Probe().later(); }

int main() {
  int *out;
  accMallocManaged(&out, sizeof *out);
  accLaunch(sum)(1, 1)(out);
  accDeviceSynchronize();
#ifndef ACC_GPU_ARCH
  return *out + host_only() != 112;
#else
  return 1;
#endif
}
