// The standard library's <type_traits>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_TYPE_TRAITS_H
#define ACC_CXX_STD_TYPE_TRAITS_H

#include <acc/cxx.h>

#ifdef ACC_BACKEND_CUDA
#include <cuda/std/type_traits>
#endif

#endif
