#define ACC_DEVICE_ARCH 1
#if __CUDA_ARCH__ // manual: name-clash
#endif
