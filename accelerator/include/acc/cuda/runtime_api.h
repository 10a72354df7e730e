/* What <acc/runtime_api.h> needs on CUDA beside the macros for its names. CUDA's functions are
 * named in parentheses, so that a program's macro of the same name does not expand. */
#ifndef ACC_CUDA_RUNTIME_API_H
#define ACC_CUDA_RUNTIME_API_H

#if CUDART_VERSION < 12020
#error "The CUDA backend of <acc/runtime.h> needs CUDA 12.2 or later"
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* These make it a link error to mix CPU and CUDA objects: see acc/cpu/backend.h. They have sections
 * of their own, so that the program's variables keep their offsets. */
extern char accCpuAndCudaObjectsCannotBeLinkedTogether;
__attribute__((weak, section(".bss.acc_backend"))) char accCpuAndCudaObjectsCannotBeLinkedTogether;
extern __thread char accCpuAndCudaObjectsCannotBeLinkedTogether2;
__attribute__((
    weak, section(".tbss.acc_backend"))) __thread char accCpuAndCudaObjectsCannotBeLinkedTogether2;

/* <cuda_profiler_api.h> is in a separate package, which many installations lack. */
extern cudaError_t(cudaProfilerStart)(void);
extern cudaError_t(cudaProfilerStop)(void);

#ifdef __cplusplus
}
#endif

/* Before CUDA 13 the forms that take a location were overloads, and had other names in C. */
#if CUDART_VERSION < 13000 && !defined(__cplusplus)
#undef accMemAdvise
#define accMemAdvise cudaMemAdvise_v2
#undef accMemPrefetchAsync
#define accMemPrefetchAsync cudaMemPrefetchAsync_v2
#endif

#if CUDART_VERSION < 12080
#undef accStreamGetDevice
static __inline__ cudaError_t accStreamGetDevice(cudaStream_t stream, int *device) {
  return (void)stream, (void)device, cudaErrorNotSupported;
}
#endif

#endif
