/* <acc/thrust.h>: Thrust's execution policies that take a stream or an allocator.
 *
 * The rest of Thrust is portable as it is: on the CPU it uses its own host back end.
 *
 *   accThrustPar         thrust::cuda::par
 *   accThrustParNosync   thrust::cuda::par_nosync
 *
 * Each may be used alone, or as policy.on(stream), policy(allocator) or both. */
#ifndef ACC_THRUST_H
#define ACC_THRUST_H

#include <acc/runtime.h>

#ifdef ACC_BACKEND_CPU

#if !__has_include(<thrust/execution_policy.h>)
#error                                                                                             \
    "Thrust was not found: install libthrust-dev, or add the CUDA toolkit's include/cccl to the include path"
#endif
#ifndef THRUST_DEVICE_SYSTEM
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CPP
#endif
#include <thrust/execution_policy.h>

namespace accDetail {
/* Work runs at once, and its temporary memory comes from the host's heap. */
struct ThrustPolicy : thrust::device_execution_policy<ThrustPolicy> {
  ThrustPolicy on(accStream_t) const { return *this; }
  template <class Allocator_> ThrustPolicy operator()(Allocator_ &&) const { return *this; }
};
} // namespace accDetail

inline constexpr accDetail::ThrustPolicy accThrustPar{}, accThrustParNosync{};

#else

#include <thrust/system/cuda/execution_policy.h>
#define accThrustPar thrust::cuda::par
#define accThrustParNosync thrust::cuda::par_nosync

#endif

#include <acc/target.h>

#endif
