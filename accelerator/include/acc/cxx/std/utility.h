// The standard library's <utility>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_UTILITY_H
#define ACC_CXX_STD_UTILITY_H

#include <acc/detail/begin.h>

#include <acc/cxx.h>

#include ACC_BACKEND_PART_(cxx_std_utility)

#include <acc/detail/end.h>

#endif
