// acc::cxx::maximum<T> and minimum<T> give the greater and the lesser of two values.
// proclaim_return_type<T>(f) wraps a device lambda so that host code knows what it returns.
#ifndef ACC_CXX_FUNCTIONAL_H
#define ACC_CXX_FUNCTIONAL_H

#include <acc/cxx.h>

#ifdef ACC_BACKEND_CUDA
#include <cuda/functional>
#endif

#endif
