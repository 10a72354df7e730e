/* HIP's own header. Many of its names are CUDA's, with another meaning: `warpSize` may be 64, and
 * `float4` has operators that clash with a program's. So each header of ROCm's is read between
 * vendor_begin.h and vendor_end.h, where such a name becomes accHip_NAME. */
#ifndef ACC_HIP_VENDOR_H
#define ACC_HIP_VENDOR_H

#if defined(HIP_INCLUDE_HIP_HIP_RUNTIME_API_H) || defined(HIP_INCLUDE_HIP_HIP_VECTOR_TYPES_H)
#error "HIP's headers must come after <acc/runtime.h>: compile with -include acc/runtime.h"
#endif
#if !__has_include(<hip/hip_runtime_api.h>)
#include <HIP, which the HIP backend needs: install ROCm or libamdhip64-dev>
#endif

#include <acc/hip/qualifiers.h>

#include <limits.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__ 1
#endif

#include <acc/hip/vendor_begin.h>
#ifdef __HIP__
/* acc/hip/launches.h has the one that launches call. */
#define __hipPushCallConfiguration accHipUnusedPush_
#include <hip/hip_runtime.h>
#undef __hipPushCallConfiguration
#else
#include <hip/hip_runtime_api.h>
#endif
#include <hip/hip_version.h>
#include <hip/library_types.h>

#include <acc/hip/vendor_end.h>

/* HIP's second argument counts wavefronts, where CUDA's counts blocks. */
#undef __launch_bounds__
#ifdef __HIP__
#define ACC_HIP_BOUND_(threads, ...) __attribute__((__amdgpu_flat_work_group_size__(1, threads)))
#define __launch_bounds__(...) ACC_HIP_BOUND_(__VA_ARGS__, 0)
#else
#define __launch_bounds__(...)
#endif
/* Code that was not rewritten must not build. */
#undef CUDA_SUCCESS

#define ACC_HIP_SINCE_(major, minor)                                                               \
  (HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR >= (major) * 100 + (minor))
#if defined(HIP_VERSION) && !ACC_HIP_SINCE_(5, 2)
#error "The HIP backend needs ROCm 5.2 or later"
#endif

#endif
