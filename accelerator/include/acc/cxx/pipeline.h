// acc::cxx::pipeline<scope> is a queue of stages. A producer calls producer_acquire,
// memcpy_async([group,] to, from, bytes, pipeline) and producer_commit; a consumer calls
// consumer_wait and consumer_release.
//
//   make_pipeline()                       for the calling thread alone
//   make_pipeline(group, &state)          each thread of the group both produces and consumes
//   make_pipeline(group, &state, role)    each does one, by its pipeline_role
//   make_pipeline(group, &state, count)   the first `count` produce, and the others consume
//
// `state` is a pipeline_shared_state<scope, stages>. A thread's own pipeline also has
// pipeline_consumer_wait_prior<N>(pipeline) and pipeline_producer_commit(pipeline, barrier).
#ifndef ACC_CXX_PIPELINE_H
#define ACC_CXX_PIPELINE_H

#include <acc/detail/begin.h>

#include <acc/cxx.h>

#include ACC_BACKEND_PART_(cxx_pipeline)

#include <acc/detail/end.h>

#endif
