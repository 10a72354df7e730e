// thrust::device has the type that this header defines. On CUDA it has on(stream), so here it gets
// a base with that function, which gives what accThrustPar.on(stream) does.
#pragma once

#include <thrust/detail/allocator_aware_execution_policy.h>
#include <thrust/system/cpp/detail/execution_policy.h>

namespace accDetail {
struct ThrustPolicy;
}

THRUST_NAMESPACE_BEGIN
namespace detail {
template <template <class> class Base_>
struct accStreamAwarePolicy_ : allocator_aware_execution_policy<Base_> {
  template <class Policy_ = accDetail::ThrustPolicy>
  Policy_ on(decltype(Policy_::stream) stream_) const {
    return Policy_().on(stream_);
  }
};
} // namespace detail
THRUST_NAMESPACE_END

#define allocator_aware_execution_policy accStreamAwarePolicy_
#include_next <thrust/system/cpp/detail/par.h>
#undef allocator_aware_execution_policy
