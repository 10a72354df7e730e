#pragma once
#ifdef __CUDACC__
#define BOTH __host__ __device__
#else
#define BOTH
#endif
#ifdef __DRIVER_TYPES_H__
inline bool failed(cudaError_t error) { return error != cudaSuccess; }
#endif
#ifdef CUDNN_H_
inline bool failed(cudnnStatus_t result) { return result != CUDNN_STATUS_SUCCESS; }
#endif
