// The kernel dialect on the CPU: all that a .cu file may use with no #include.
// <acc/runtime.h> includes this in kernel sources, and only there: host sources often define their
// own min, max or rsqrtf. Every kernel source pays for what is included here, so keep it light.
#ifndef ACC_CPU_KERNEL_H
#define ACC_CPU_KERNEL_H

extern "C++" {

// The standard headers that nvcc includes in every source, and that programs have come to rely on.
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <limits>
#include <new>
#include <utility>

#include <acc/cpu/device_math.h>
#include <acc/cpu/kernel/address_spaces.h>
#include <acc/cpu/kernel/atomics.h>
#include <acc/cpu/kernel/closures.h>
#include <acc/cpu/kernel/memory.h>
#include <acc/cpu/kernel/textures.h>
#include <acc/neutral/kernel/barriers.h>
#include <acc/neutral/kernel/control.h>
#include <acc/neutral/kernel/ordered_atomics.h>
#include <acc/neutral/kernel/warps.h>
}

#endif
