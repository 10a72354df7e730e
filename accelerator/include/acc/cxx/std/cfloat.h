// The standard library's <cfloat>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_CFLOAT_H
#define ACC_CXX_STD_CFLOAT_H

#include <acc/cxx.h>

#ifdef ACC_BACKEND_CUDA
#include <cuda/std/cfloat>
#endif

#endif
