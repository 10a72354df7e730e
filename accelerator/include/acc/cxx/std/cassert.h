// The standard library's <cassert>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_CASSERT_H
#define ACC_CXX_STD_CASSERT_H

#include <acc/cxx.h>

#ifdef ACC_BACKEND_CUDA
#include <cuda/std/cassert>
#endif

#endif
