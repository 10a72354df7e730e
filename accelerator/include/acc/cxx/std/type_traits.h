// The standard library's <type_traits>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_TYPE_TRAITS_H
#define ACC_CXX_STD_TYPE_TRAITS_H

#include <acc/detail/begin.h>

#include <acc/cxx.h>

#include ACC_BACKEND_PART_(cxx_std_type_traits)

#include <acc/detail/end.h>

#endif
