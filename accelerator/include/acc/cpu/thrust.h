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
#include <acc/neutral/cxx_version.h>

#include <thrust/execution_policy.h>

#include <stdio.h>

namespace accDetail {
/* The graph would lack the work, so this spoils the capture, as any wait for its stream does. */
inline void refuseCapture(accStream_t stream) {
  accStreamCaptureStatus status = accStreamCaptureStatusNone;
  if (!stream || accStreamIsCapturing(stream, &status) != accSuccess ||
      status != accStreamCaptureStatusActive)
    return;
  fputs("acc: Thrust cannot be captured into a graph on the CPU; use a kernel, or the device-wide "
        "functions of <acc/collectives.h>\n",
        stderr);
  accStreamSynchronize(stream);
}

/* Work runs at once, and its temporary memory comes from the host's heap. */
struct ThrustPolicy : thrust::device_execution_policy<ThrustPolicy> {
  accStream_t stream = nullptr;

  ThrustPolicy on(accStream_t chosen) const {
    refuseCapture(chosen);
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
