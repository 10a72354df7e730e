/* The execution policies of <acc/thrust.h> on the CPU. */
#ifndef ACC_CPU_THRUST_H
#define ACC_CPU_THRUST_H

#if !__has_include(<thrust/execution_policy.h>)
#error                                                                                             \
    "Thrust was not found: install libthrust-dev, or add the CUDA toolkit's include/cccl to the include path"
#endif
#ifndef THRUST_DEVICE_SYSTEM
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CPP
#endif
#include <acc/cpu/cxx_version.h>

#include <thrust/execution_policy.h>

namespace accDetail {
/* Work runs at once, and its temporary memory comes from the host's heap. */
struct ThrustPolicy : thrust::device_execution_policy<ThrustPolicy> {
  accStream_t stream = nullptr;

  ThrustPolicy on(accStream_t chosen) const {
    ThrustPolicy policy;
    policy.stream = chosen;
    return policy;
  }
  template <class Allocator_> ThrustPolicy operator()(Allocator_ &&) const { return *this; }
};
} // namespace accDetail

inline constexpr accDetail::ThrustPolicy accThrustPar{}, accThrustParNosync{};

inline accStream_t accThrustStream(const accDetail::ThrustPolicy &policy) { return policy.stream; }
template <class Policy_> accStream_t accThrustStream(const Policy_ &) { return nullptr; }

#endif
