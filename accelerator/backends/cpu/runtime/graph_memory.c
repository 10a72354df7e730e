#include "graph_memory.h"

#include "allocation.h"
#include "device.h"
#include "observer.h"

#include <stdatomic.h>
#include <stdlib.h>

struct GraphMemory {
  Resource resource;
  atomic_bool in_use;
  atomic_int holders; // Each kept command, and the program while it is in use.
};

// Nothing is kept in reserve, so these serve for the reserved memory too.
static _Atomic uint64_t used_bytes[MAX_DEVICES], most_used_bytes[MAX_DEVICES];

GraphMemory *graph_memory_find(const void *pointer) {
  Resource resource;
  return registry_find_start(pointer, RESOURCE_GRAPH_MEMORY, &resource) ? resource.graph_memory
                                                                        : NULL;
}

GraphMemory *graph_memory_of(const accCpuCommand *command) {
  return *(GraphMemory *const *)command->operands;
}

bool graph_memory_is_in_use(const GraphMemory *memory) { return memory->in_use; }

void graph_memory_describe(const GraphMemory *memory, struct accMemAllocNodeParams *parameters) {
  *parameters = (struct accMemAllocNodeParams){
      .poolProps = {.allocType = accMemAllocationTypePinned,
                    .location = {accMemLocationTypeDevice, memory->resource.device}},
      .bytesize = memory->resource.size,
      .dptr = memory->resource.base};
}

static accError_t retain(void *operands) {
  ++(*(GraphMemory **)operands)->holders;
  return accSuccess;
}

static void release(void *operands) {
  GraphMemory *memory = *(GraphMemory **)operands;
  if (--memory->holders > 0) return;
  registry_forget(memory->resource.base, RESOURCE_GRAPH_MEMORY);
  allocation_destroy(memory->resource);
  free(memory);
}

static accError_t run_allocation(const void *operands) {
  GraphMemory *memory = *(GraphMemory *const *)operands;
  if (observer) observer->set_live(&memory->resource, true);
  if (atomic_exchange(&memory->in_use, true)) return accSuccess;
  memory->holders++;
  int device = memory->resource.device;
  uint64_t used = used_bytes[device] += memory->resource.size;
  if (used > most_used_bytes[device]) most_used_bytes[device] = used;
  return accSuccess;
}

accError_t graph_memory_free(GraphMemory *memory) {
  if (!atomic_exchange(&memory->in_use, false)) return accErrorInvalidValue;
  if (observer) observer->set_live(&memory->resource, false);
  used_bytes[memory->resource.device] -= memory->resource.size;
  release((void *)&memory);
  return accSuccess;
}

static accError_t run_free(const void *operands) {
  return graph_memory_free(*(GraphMemory *const *)operands);
}

static accError_t submit(accCpuCommandKind kind, GraphMemory *memory, accStream_t stream) {
  accCpuCommand command = {.kind = kind,
                           .stream = stream,
                           .run = kind == accCpuCommandAllocate ? run_allocation : run_free,
                           .operands = (const void *)&memory,
                           .operandBytes = sizeof(GraphMemory *),
                           .retain = retain,
                           .release = release};
  return error_record(accCpuSubmit(&command));
}

accError_t graph_memory_submit_free(GraphMemory *memory, accStream_t stream) {
  return submit(accCpuCommandFree, memory, stream);
}

accError_t graph_memory_submit_allocation(void **pointer, size_t bytes, int device,
                                          accStream_t stream) {
  GraphMemory *memory = calloc(1, sizeof *memory);
  REQUIRE(memory, accErrorMemoryAllocation);
  memory->holders = 1;
  memory->resource = (Resource){
      .size = bytes, .kind = RESOURCE_GRAPH_MEMORY, .device = device, .graph_memory = memory};
  accError_t error = allocation_create(memory->resource, pointer);
  if (error != accSuccess) {
    free(memory);
    return error;
  }
  memory->resource.base = *pointer;
  error = submit(accCpuCommandAllocate, memory, stream);
  if (error != accSuccess) *pointer = NULL;
  release((void *)&memory);
  return error;
}

// ---- Accounts ----

static bool is_high_mark(enum accGraphMemAttributeType attribute) {
  return attribute == accGraphMemAttrUsedMemHigh || attribute == accGraphMemAttrReservedMemHigh;
}

accError_t accDeviceGetGraphMemAttribute(int device, enum accGraphMemAttributeType attribute,
                                         void *value) {
  TRY(device_check(device));
  REQUIRE(value && (unsigned)attribute <= accGraphMemAttrReservedMemHigh, accErrorInvalidValue);
  *(uint64_t *)value = is_high_mark(attribute) ? most_used_bytes[device] : used_bytes[device];
  return accSuccess;
}

accError_t accDeviceSetGraphMemAttribute(int device, enum accGraphMemAttributeType attribute,
                                         void *value) {
  TRY(device_check(device));
  REQUIRE(value && is_high_mark(attribute) && *(uint64_t *)value == 0, accErrorInvalidValue);
  most_used_bytes[device] = used_bytes[device];
  return accSuccess;
}

accError_t accDeviceGraphMemTrim(int device) { return error_record(device_check(device)); }
