#include "keyword.cuh"
#include <acc/ptx.h>
__device__ unsigned lane_of(unsigned x) {
  ACC_PTX(ASM("mov.u32 %0, %%laneid;" : "=r"(x)));
  ASM_KEYWORD volatile("mov.u32 %0, %%clusterid.x;" : "=r"(x)); // manual: inline-ptx
  return x;
}
