// The standard library's <atomic>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_ATOMIC_H
#define ACC_CXX_STD_ATOMIC_H

#include <acc/cxx.h>

#ifdef ACC_BACKEND_CUDA
#include <cuda/std/atomic>
#endif

#endif
