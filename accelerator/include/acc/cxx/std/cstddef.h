// The standard library's <cstddef>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_CSTDDEF_H
#define ACC_CXX_STD_CSTDDEF_H

#include <acc/cxx.h>

#ifdef ACC_BACKEND_CUDA
#include <cuda/std/cstddef>
#endif

#endif
