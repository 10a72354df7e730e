// device_malloc and its kin end here, as do the host system's temporary arrays. For the checker
// they get managed memory, which both sides may use.
#pragma once

#include_next <thrust/system/cpp/detail/malloc_and_free.h>

#if defined(ACC_CPU_CHECK) && !defined(ACC_CPU_DEVICE_PASS)

#include <acc/runtime_api.h>

#include <thrust/system/cpp/detail/execution_policy.h>

THRUST_NAMESPACE_BEGIN
namespace system::cpp::detail {

template <class Policy_> void *malloc(execution_policy<Policy_> &, std::size_t bytes) {
  void *start = nullptr;
  accMallocManaged(&start, bytes, accMemAttachGlobal);
  return start;
}

template <class Policy_, class Pointer_> void free(execution_policy<Policy_> &, Pointer_ start) {
  accFree(thrust::raw_pointer_cast(start));
}

} // namespace system::cpp::detail
THRUST_NAMESPACE_END

#endif
