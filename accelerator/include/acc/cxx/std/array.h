// The standard library's <array>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_ARRAY_H
#define ACC_CXX_STD_ARRAY_H

#include <acc/cxx.h>

#ifdef ACC_BACKEND_CUDA
#include <cuda/std/array>
#endif

#endif
