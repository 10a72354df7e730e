// The standard library's <limits>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_LIMITS_H
#define ACC_CXX_STD_LIMITS_H

#include <acc/cxx.h>

#ifdef ACC_BACKEND_CUDA
#include <cuda/std/limits>
#endif

#endif
