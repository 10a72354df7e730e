/* What <acc/runtime.h> needs from the CUDA backend before it declares the functions. */
#ifndef ACC_CUDA_BACKEND_H
#define ACC_CUDA_BACKEND_H

#ifdef __cplusplus
extern "C++" {
#endif
#include <cuda_runtime.h>

#include <acc/library_types.h>
#ifdef __cplusplus
}
#endif

#include <acc/cuda/errors.h>
#include <acc/cuda/types.h>

#if CUDART_VERSION < 12020
#error "The CUDA backend of <acc/runtime.h> needs CUDA 12.2 or later"
#endif

/* Static, because what a call means depends on the source's --default-stream. */
#define ACC_HOST_DEVICE_ __host__ __device__
#define ACC_API_ static __inline__
#define ACC_DEVICE_API_ static __inline__ ACC_HOST_DEVICE_

#ifdef __cplusplus
extern "C" {
#endif

/* See acc/cpu/backend.h. */
extern char accCpuAndCudaObjectsCannotBeLinkedTogether;
__attribute__((weak)) char accCpuAndCudaObjectsCannotBeLinkedTogether;
extern __thread char accCpuAndCudaObjectsCannotBeLinkedTogether2;
__attribute__((weak)) __thread char accCpuAndCudaObjectsCannotBeLinkedTogether2;

/* Their header is a package of its own, which many installations lack. */
extern cudaError_t CUDARTAPI cudaProfilerStart(void);
extern cudaError_t CUDARTAPI cudaProfilerStop(void);

#ifdef __cplusplus
}
#endif

#endif
