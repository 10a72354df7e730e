// The standard library's <cmath>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_CMATH_H
#define ACC_CXX_STD_CMATH_H

#include <acc/cxx.h>

#ifdef ACC_BACKEND_CUDA
#include <cuda/std/cmath>
#endif

#endif
