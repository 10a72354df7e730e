// acc::cxx::maximum<T> and minimum<T> give the greater and the lesser of two values.
// proclaim_return_type<T>(f) wraps a device lambda so that host code knows what it returns.
#ifndef ACC_CXX_FUNCTIONAL_H
#define ACC_CXX_FUNCTIONAL_H

#include <acc/detail/begin.h>

#include <acc/cxx.h>

#include ACC_BACKEND_PART_(cxx_functional)

#include <acc/detail/end.h>

#endif
