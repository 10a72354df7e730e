// The kernel dialect on HIP: all that a .cu file may use with no #include. The math functions are
// clang's, and printf, malloc and assert are HIP's. The rest is the interface's own.
#ifndef ACC_HIP_KERNEL_H
#define ACC_HIP_KERNEL_H

// The standard headers that nvcc includes in every source, and that programs have come to rely on.
#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <time.h>

#include <acc/hip/engine.h>
#include <acc/hip/kernel/atomics.h>
#include <acc/hip/kernel/math.h>
#include <acc/hip/kernel/memory.h>

#include <acc/hip/for_device_begin.h>

#include <acc/neutral/kernel/control.h>
#include <acc/neutral/kernel/ordered_atomics.h>
#include <acc/neutral/kernel/warps.h>
#include <acc/neutral/math/conversions.h>
#include <acc/neutral/math/integers.h>
#include <acc/neutral/math/packed.h>

#include <acc/hip/kernel/directed.h>
#include <acc/hip/kernel/textures.h>

#include <acc/hip/for_device_end.h>

// Clang knows which side a lambda is for, but has no test for it.
#define __nv_is_extended_device_lambda_closure_type(...) __is_class(__VA_ARGS__)
#define __nv_is_extended_host_device_lambda_closure_type(...) __is_class(__VA_ARGS__)

#endif
