#pragma once
#if defined(__CUDACC__) || defined(ACC_KERNEL_SOURCE)
#define BOTH __host__ __device__
#else
#define BOTH
#endif
#if defined(__DRIVER_TYPES_H__) || defined(ACC_HAS_RUNTIME_TYPES)
#include <acc/runtime.h>
inline bool failed(accError_t error) { return error != accSuccess; }
#endif
#ifdef CUDNN_H_
inline bool failed(cudnnStatus_t result) { return result != CUDNN_STATUS_SUCCESS; }
#endif
