// The standard library's <limits>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_LIMITS_H
#define ACC_CXX_STD_LIMITS_H

#include <acc/detail/begin.h>

#include <acc/cxx.h>

#include ACC_BACKEND_PART_(cxx_std_limits)

#include <acc/detail/end.h>

#endif
