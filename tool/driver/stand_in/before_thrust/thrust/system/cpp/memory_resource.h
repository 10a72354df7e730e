// Thrust's host back end takes its memory from the heap, where the checker would not let a kernel
// use it. So for the checker its containers hold the interface's memory, as they do on a GPU.
#pragma once

#ifndef ACC_CPU_CHECK
#include_next <thrust/system/cpp/memory_resource.h>
#else

#define universal_memory_resource accUniversalOnHeap_
#define universal_host_pinned_memory_resource accPinnedOnHeap_
#include_next <thrust/system/cpp/memory_resource.h>
#undef universal_memory_resource
#undef universal_host_pinned_memory_resource

#include <acc/runtime_api.h>

#include <new>

namespace accDetail {

template <bool isManaged_> class ThrustMemory final : public thrust::mr::memory_resource<> {
public:
  void *do_allocate(std::size_t bytes, std::size_t = 0) override {
    void *start = nullptr;
    if ((isManaged_ ? accMallocManaged(&start, bytes, accMemAttachGlobal)
                    : accMalloc(&start, bytes)) != accSuccess)
      throw std::bad_alloc();
    return start;
  }

  void do_deallocate(void *start, std::size_t, std::size_t = 0) override { accFree(start); }
};

} // namespace accDetail

THRUST_NAMESPACE_BEGIN
namespace system::cpp {
using universal_memory_resource =
    mr::fancy_pointer_resource<accDetail::ThrustMemory<true>, universal_pointer<void>>;
using universal_host_pinned_memory_resource = universal_memory_resource;
} // namespace system::cpp
THRUST_NAMESPACE_END

#endif
