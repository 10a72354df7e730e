#include <acc/target.h>
__host__ __device__ unsigned lane() {
  unsigned id = 0;
#ifdef ACC_GPU_ARCH
  asm("mov.u32 %0, %%cluster_ctarank;" : "=r"(id)); // manual: inline-ptx
#endif
  return id;
}
