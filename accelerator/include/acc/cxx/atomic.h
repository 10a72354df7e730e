// acc::cxx::atomic<T, scope> and atomic_ref<T, scope> are the standard's, with fetch_min and
// fetch_max, for the threads within a scope: thread_scope_thread, _block, _device or _system (the
// default). atomic_thread_fence(order, scope) takes one too. T has 1, 2, 4 or 8 bytes.
#ifndef ACC_CXX_ATOMIC_H
#define ACC_CXX_ATOMIC_H

#include <acc/detail/begin.h>

#include <acc/cxx.h>

#include ACC_BACKEND_PART_(cxx_atomic)

#include <acc/detail/end.h>

#endif
