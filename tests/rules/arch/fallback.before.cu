__host__ __device__ unsigned lane() {
  unsigned id = 0;
#ifdef __CUDA_ARCH__
  asm("mov.u32 %0, %%cluster_ctarank;" : "=r"(id)); // manual: inline-ptx
#endif
  return id;
}
