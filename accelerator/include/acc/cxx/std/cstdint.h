// The standard library's <cstdint>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_CSTDINT_H
#define ACC_CXX_STD_CSTDINT_H

#include <acc/detail/begin.h>

#include <acc/cxx.h>

#include ACC_BACKEND_PART_(cxx_std_cstdint)

#include <acc/detail/end.h>

#endif
