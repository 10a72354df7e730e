#if __CUDA_ARCH__ == 0
int host_only();
#endif
