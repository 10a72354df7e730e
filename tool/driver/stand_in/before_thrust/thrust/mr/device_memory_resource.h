// For the checker, a device_vector holds device memory: see system/cpp/memory_resource.h.
#pragma once

#ifndef ACC_CPU_CHECK
#include_next <thrust/mr/device_memory_resource.h>
#else

#include <thrust/system/cpp/memory_resource.h>

THRUST_NAMESPACE_BEGIN
using device_memory_resource =
    mr::fancy_pointer_resource<accDetail::ThrustMemory<false>, cpp::pointer<void>>;
using system::cpp::universal_host_pinned_memory_resource;
using system::cpp::universal_memory_resource;
THRUST_NAMESPACE_END

#endif
