// The standard library's <functional>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_FUNCTIONAL_H
#define ACC_CXX_STD_FUNCTIONAL_H

#include <acc/cxx.h>

#ifdef ACC_BACKEND_CUDA
#include <cuda/std/functional>
#endif

#endif
