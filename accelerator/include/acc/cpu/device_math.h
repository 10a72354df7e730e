// The arithmetic of the kernel dialect on the CPU: what nvcc lets a .cu file call with no #include.
//
// C++'s <math.h> and <stdlib.h> put the standard overloads in the global namespace, as nvcc does.
// The parts below add the rest. Every kernel source includes them, so they use no other header
// that is slow to compile.
#ifndef ACC_CPU_DEVICE_MATH_H
#define ACC_CPU_DEVICE_MATH_H

#include <math.h>
#include <stdlib.h>

extern "C++" {
#include <acc/cpu/math/arithmetic.h>
#include <acc/cpu/math/long_math.h>
#include <acc/neutral/math/conversions.h>
#include <acc/neutral/math/functions.h>
#include <acc/neutral/math/integers.h>
#include <acc/neutral/math/min_max.h>
#include <acc/neutral/math/packed.h>
}

#endif
