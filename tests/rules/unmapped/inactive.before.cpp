#if CUDNN_MAJOR >= 8 // manual: unmapped
#elif NVJPEG_VER_MAJOR >= 2 // manual: unmapped
#elif defined(__CUDA_ARCH_FEAT_SM90_ALL) // manual: unmapped
#elif defined(NCCL_DEBUG)
auto wrapped = cuda::stream_ref{0}; // manual: unmapped
#endif
