// The standard library's <atomic>, for host and device code. See <acc/cxx.h>.
#ifndef ACC_CXX_STD_ATOMIC_H
#define ACC_CXX_STD_ATOMIC_H

#include <acc/detail/begin.h>

#include <acc/cxx.h>

#include ACC_BACKEND_PART_(cxx_std_atomic)

#include <acc/detail/end.h>

#endif
