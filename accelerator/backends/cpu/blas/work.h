// How a routine becomes a command on a stream. The public function checks the arguments that the
// host can see, and submits a record of them. A second function, the work, later computes from that
// record alone. Only the work may read device memory, because earlier commands of the stream may
// still be writing it when the public function is called.
#pragma once

#include "arguments.h"
#include "context.h"
#include "operands/factor.h"

#include <stdint.h>

typedef accError_t Work(const void *record);

accblasStatus_t work_submit(accStream_t stream, bool blocking, Work *work, const void *record,
                            size_t bytes);

#define SUBMIT(handle, work, record)                                                               \
  work_submit((handle)->stream, (handle)->blocking, work, &(record), sizeof(record))

// For a routine that gives a number. One that goes to the host is there when the call returns.
#define SUBMIT_FOR_RESULT(handle, work, record)                                                    \
  work_submit((handle)->stream, has_host_scalars(handle), work, &(record), sizeof(record))

static inline bool has_host_scalars(accblasHandle_t handle) {
  return handle->pointer_mode == ACCBLAS_POINTER_MODE_HOST;
}

#define FACTOR(handle, scalar) factor_make(has_host_scalars(handle), scalar, sizeof *(scalar))

// One operand of every problem in a batch.
typedef struct {
  const void *data;
  bool has_pointers; // Whether `data` is a device array of pointers.
  int64_t stride;    // If not, the elements from each operand to the next.
  int64_t element_bytes;
} Batch;

static inline Batch batch_of_one(const void *data) { return (Batch){.data = data}; }

static inline Batch batch_of_pointers(const void *array) {
  return (Batch){.data = array, .has_pointers = true};
}

static inline Batch batch_strided(const void *first, int64_t stride, int64_t element_bytes) {
  return (Batch){.data = first, .stride = stride, .element_bytes = element_bytes};
}

// NULL if the program gave none.
void *batch_at(const Batch *batch, int64_t index);
