// Every Thrust header starts with this one. rocThrust's kernels are rocPRIM's, and were written for
// HIP's own warp calls. So this reads them first, as acc/hip/vendor.h describes.
#ifndef ACC_HIP_BEFORE_THRUST_
#define ACC_HIP_BEFORE_THRUST_

#if !__has_include(<thrust/system/hip/execution_policy.h>)
#include <rocThrust, which Thrust needs on HIP: install it from ROCm>
#endif

#include <acc/runtime.h>
#ifdef __HIP__
#include <acc/hip/vendor_begin.h>

#include <hip/hip_fp16.h>
#include <rocprim/rocprim.hpp>

#include <acc/hip/vendor_end.h>
#elif !defined(THRUST_DEVICE_SYSTEM)
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_HIP
#endif

#endif

#include_next <thrust/detail/config.h>
