#include "memory.h"

#include "failure.h"

#include <stdlib.h>

static bool on_host(const Memory *memory) { return memory->device == ACC_HOST_DEVICE_ID; }

static accError_t enter(const Memory *memory, int *previous) {
  *previous = memory->device;
  accError_t status = accGetDevice(previous);
  return status == accSuccess ? accSetDevice(memory->device) : status;
}

static accError_t leave(const Memory *memory, int previous, accError_t status) {
  if (previous != memory->device) accSetDevice(previous);
  if (status == accSuccess) return status;
  return FAIL(status, "device %d: %s", memory->device, accGetErrorString(status));
}

accError_t memory_allocate(Memory *memory, int device, size_t bytes) {
  *memory = (Memory){.device = device};
  if (bytes == 0) bytes = 1; // An empty tensor still has an address.
  if (on_host(memory)) return (memory->data = malloc(bytes)) ? accSuccess : FAIL_MEMORY();
  int previous;
  void *data = NULL;
  accError_t status = enter(memory, &previous);
  if (status == accSuccess) status = accMalloc(&data, bytes);
  memory->data = data;
  return leave(memory, previous, status);
}

void memory_free(Memory *memory) {
  if (memory->data && !on_host(memory))
    accFree(memory->data);
  else
    free(memory->data);
  memory->data = NULL;
}

accError_t memory_wait(const Memory *memory) {
  if (!memory->data || on_host(memory)) return accSuccess;
  int previous;
  accError_t status = enter(memory, &previous);
  if (status == accSuccess) status = accDeviceSynchronize();
  return leave(memory, previous, status);
}

static accError_t copy(const Memory *memory, void *to, const void *from, size_t bytes,
                       enum accMemcpyKind kind) {
  if (bytes == 0) return accSuccess;
  if (on_host(memory)) {
    memcpy(to, from, bytes);
    return accSuccess;
  }
  int previous;
  accError_t status = enter(memory, &previous);
  if (status == accSuccess) status = accMemcpy(to, from, bytes, kind);
  // A copy from pageable memory may return early, and non-blocking streams would not wait for it.
  if (status == accSuccess) status = accStreamSynchronize(0);
  return leave(memory, previous, status);
}

accError_t memory_read(const Memory *memory, size_t offset, void *host, size_t bytes) {
  return copy(memory, host, memory->data + offset, bytes, accMemcpyDeviceToHost);
}

accError_t memory_write(const Memory *memory, size_t offset, const void *host, size_t bytes) {
  return copy(memory, memory->data + offset, host, bytes, accMemcpyHostToDevice);
}
