/* The execution policies of <acc/thrust.h> on HIP, which are rocThrust's. */
#ifndef ACC_HIP_THRUST_H
#define ACC_HIP_THRUST_H

#include <thrust/detail/config.h>

#include <thrust/system/hip/detail/util.h>
#include <thrust/system/hip/execution_policy.h>

#define accThrustPar thrust::hip::par
#if THRUST_VERSION >= 101600
#define accThrustParNosync thrust::hip::par_nosync
#else
#define accThrustParNosync thrust::hip::par
#endif
#define accThrustStream thrust::hip_rocprim::stream

#endif
