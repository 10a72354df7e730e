// The standard library's <climits>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_CLIMITS_H
#define ACC_CXX_STD_CLIMITS_H

#include <acc/detail/begin.h>

#include <acc/cxx.h>

#include ACC_BACKEND_PART_(cxx_std_climits)

#include <acc/detail/end.h>

#endif
