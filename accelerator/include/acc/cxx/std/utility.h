// The standard library's <utility>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_UTILITY_H
#define ACC_CXX_STD_UTILITY_H

#include <acc/cxx.h>

#ifdef ACC_BACKEND_CUDA
#include <cuda/std/utility>
#endif

#endif
