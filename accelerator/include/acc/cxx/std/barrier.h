// The standard library's <barrier>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_BARRIER_H
#define ACC_CXX_STD_BARRIER_H

#include <acc/cxx.h>

#ifdef ACC_BACKEND_CUDA
#include <cuda/std/barrier>
#endif

#endif
