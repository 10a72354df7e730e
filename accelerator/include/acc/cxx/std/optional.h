// The standard library's <optional>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_OPTIONAL_H
#define ACC_CXX_STD_OPTIONAL_H

#include <acc/cxx.h>

#ifdef ACC_BACKEND_CUDA
#include <cuda/std/optional>
#endif

#endif
