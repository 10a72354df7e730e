// The standard library's <optional>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_OPTIONAL_H
#define ACC_CXX_STD_OPTIONAL_H

#include <acc/detail/begin.h>

#include <acc/cxx.h>

#include ACC_BACKEND_PART_(cxx_std_optional)

#include <acc/detail/end.h>

#endif
