// Stream-ordered allocation. The memory is allocated or freed, and the pool's counters change, in
// the call itself. The commands only tell the checker at which points of the stream its life begins
// and ends.
#include "allocation.h"
#include "capture.h"
#include "graph_memory.h"
#include "observer.h"
#include "pool.h"
#include "stream.h"

#include <stdatomic.h>
#include <stdlib.h>

static accError_t run_allocation(const void *operands) {
  if (observer) observer->set_live(operands, true);
  return accSuccess;
}

accError_t accMallocFromPoolAsync(void **pointer, size_t bytes, accMemPool_t pool,
                                  accStream_t stream) {
  Resource resource;
  Stream found;
  TRY(stream_open(stream, &found));
  if (capture_has_stream(stream) && bytes)
    return graph_memory_submit_allocation(pointer, bytes, found.device, stream);
  TRY(pool_allocate(pool, bytes, pointer));
  if (!registry_find_start(*pointer, RESOURCE_POOLED, &resource)) return accSuccess; // No bytes.
  accCpuCommand command = {
      .kind = accCpuCommandAllocate, .stream = stream, .run = run_allocation, OPERANDS(resource)};
  accError_t error = accCpuSubmit(&command);
  if (error != accSuccess && registry_take(*pointer, RESOURCE_POOLED, &resource)) {
    pool_release(&resource);
    allocation_destroy(resource);
    *pointer = NULL;
  }
  return error_record(error);
}

accError_t accMallocAsync(void **pointer, size_t bytes, accStream_t stream) {
  int device;
  accMemPool_t pool = NULL;
  TRY(accStreamGetDevice(stream, &device));
  TRY(accDeviceGetMemPool(&pool, device));
  return accMallocFromPoolAsync(pointer, bytes, pool, stream);
}

// Memory that the program has freed. Its bytes last while the command is kept, since the commands
// before it may yet run, or run again.
typedef struct {
  Resource resource;
  atomic_int holders;
} Freed;

static accError_t retain_freed(void *operands) {
  ++(*(Freed **)operands)->holders;
  return accSuccess;
}

static void release_freed(void *operands) {
  Freed *freed = *(Freed **)operands;
  if (--freed->holders > 0) return;
  allocation_destroy(freed->resource);
  free(freed);
}

static accError_t run_free(const void *operands) {
  if (observer) observer->set_live(&(*(Freed *const *)operands)->resource, false);
  return accSuccess;
}

static accError_t submit_free(void *pointer, Freed *freed, accStream_t stream) {
  REQUIRE(registry_take(pointer, RESOURCE_FREEABLE, &freed->resource), accErrorInvalidValue);
  accCpuCommand command = {.kind = accCpuCommandFree,
                           .stream = stream,
                           .run = run_free,
                           .operands = &freed,
                           .operandBytes = sizeof(Freed *),
                           .retain = retain_freed,
                           .release = release_freed};
  accError_t error = accCpuSubmit(&command);
  if (error != accSuccess) registry_add(freed->resource); // It is still the program's.
  return error_record(error);
}

accError_t accFreeAsync(void *pointer, accStream_t stream) {
  TRY(stream_check(stream));
  if (!pointer) return accSuccess;
  GraphMemory *of_graph = graph_memory_find(pointer);
  if (of_graph) return graph_memory_submit_free(of_graph, stream);
  REQUIRE(!capture_has_stream(stream), accErrorInvalidValue);
  Freed *freed = malloc(sizeof *freed);
  REQUIRE(freed, accErrorMemoryAllocation);
  freed->holders = 1;
  accError_t error = submit_free(pointer, freed, stream);
  if (error != accSuccess) {
    free(freed);
    return error;
  }
  pool_release(&freed->resource);
  release_freed(&freed);
  return accSuccess;
}
