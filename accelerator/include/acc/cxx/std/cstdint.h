// The standard library's <cstdint>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_CSTDINT_H
#define ACC_CXX_STD_CSTDINT_H

#include <acc/cxx.h>

#ifdef ACC_BACKEND_CUDA
#include <cuda/std/cstdint>
#endif

#endif
