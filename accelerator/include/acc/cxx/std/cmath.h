// The standard library's <cmath>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_CMATH_H
#define ACC_CXX_STD_CMATH_H

#include <acc/detail/begin.h>

#include <acc/cxx.h>

#include ACC_BACKEND_PART_(cxx_std_cmath)

#include <acc/detail/end.h>

#endif
