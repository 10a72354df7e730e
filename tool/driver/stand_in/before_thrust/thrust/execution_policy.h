// For thrust::device.on(stream): see system/cpp/detail/par.h.
#pragma once
#include_next <thrust/execution_policy.h>

#ifdef ACC_KERNEL_SOURCE
#include <acc/thrust.h>
#endif
