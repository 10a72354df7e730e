// <acc/cxx.h>: the common part of libcu++, in acc::cxx. On CUDA that namespace is cuda itself, and
// acc::cxx::std is cuda::std.
//
// Include the parts that you use. Each brings in no more of libcu++ than its original does.
//
//   <acc/cxx/atomic.h>      thread scopes, atomic, atomic_ref, atomic_thread_fence
//   <acc/cxx/barrier.h>     barrier, memcpy_async, aligned_size_t
//   <acc/cxx/pipeline.h>    pipeline, make_pipeline
//   <acc/cxx/functional.h>  maximum, minimum, proclaim_return_type
//   <acc/cxx/iterator.h>    counting, constant, discard, strided and transform iterators
//   <acc/cxx/std/NAME.h>    the standard library's <NAME>, for host and device code
#ifndef ACC_CXX_H
#define ACC_CXX_H

#include <acc/detail/begin.h>

#include ACC_BACKEND_PART_(cxx)

#include <acc/detail/end.h>

#endif
