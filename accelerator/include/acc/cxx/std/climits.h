// The standard library's <climits>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_CLIMITS_H
#define ACC_CXX_STD_CLIMITS_H

#include <acc/cxx.h>

#ifdef ACC_BACKEND_CUDA
#include <cuda/std/climits>
#endif

#endif
