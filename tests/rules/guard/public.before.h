#ifndef PUBLIC_H
#define PUBLIC_H
#ifndef __CUDACC__
#endif // __CUDACC__
#if defined(__ARM_NEON) && !defined __CUDACC__ && !defined(OTHER)
#elif defined(__NVCC__) && __CUDACC_VER_MAJOR__ <= 11
#elif defined(OTHER) || defined(__CUDA_ARCH__)
#endif
#endif
