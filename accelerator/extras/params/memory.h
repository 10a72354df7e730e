// Memory of the host or of one device. Calls leave the thread's current device as it was.
#pragma once

#include <acc/params.h>

typedef struct {
  char *data; // NULL for none.
  int device; // Or ACC_HOST_DEVICE_ID.
} Memory;

accError_t memory_allocate(Memory *memory, int device, size_t bytes);
void memory_free(Memory *memory);
// Waits for the kernels, on any stream, that may be using the memory.
accError_t memory_wait(const Memory *memory);
accError_t memory_read(const Memory *memory, size_t offset, void *host, size_t bytes);
accError_t memory_write(const Memory *memory, size_t offset, const void *host, size_t bytes);
