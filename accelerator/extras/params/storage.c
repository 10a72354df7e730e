#include "storage.h"

#include "failure.h"
#include "tensor_type.h"

#include <stdlib.h>

enum { STAGING_BYTES = 4 << 20 };

Storage *storage_new(accTensorType type, size_t rank, const size_t *shape) {
  Storage *storage = malloc(sizeof *storage + rank * sizeof *shape);
  if (!storage) return NULL;
  *storage = (Storage){.type = type, .rank = rank, .device = ACC_HOST_DEVICE_ID, .names = 1};
  for (size_t i = 0; i < rank; i++) storage->shape[i] = shape[i];
  tensor_bytes(type, rank, shape, &storage->bytes);
  return storage;
}

void storage_unref(Storage *storage) {
  if (!storage || --storage->names > 0) return;
  memory_free(&storage->working);
  memory_free(&storage->home);
  free(storage);
}

bool storage_is_offloaded(const Storage *storage) {
  return storage->place == accPlaceDisk ||
         (storage->place == accPlaceHost && storage->device != ACC_HOST_DEVICE_ID);
}

accTensor storage_view(const Storage *storage, const char *name) {
  return (accTensor){
      .name = name,
      .type = storage->type,
      .rank = storage->rank,
      .shape = storage->shape,
      .bytes = storage->bytes,
      .place = storage->place,
      .device = storage->device,
      .data = storage_is_offloaded(storage) ? storage->working.data : storage->home.data,
  };
}

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

static const Memory *newest_memory(const Storage *storage) {
  return storage->working.data ? &storage->working : &storage->home;
}

static accError_t read_range(const Storage *storage, size_t offset, char *host, size_t bytes) {
  const Memory *memory = newest_memory(storage);
  if (memory->data) return memory_read(memory, offset, host, bytes);
  const Runs *runs = &storage->in_file;
  for (size_t done = 0; done < bytes;) {
    size_t run = (offset + done) / runs->run, within = (offset + done) % runs->run;
    size_t size = smaller(runs->run - within, bytes - done);
    TRY(file_read(storage->file, runs->start + run * runs->stride + within, host + done, size));
    done += size;
  }
  return accSuccess;
}

accError_t storage_read(const Storage *storage, void *host) {
  TRY(memory_wait(newest_memory(storage)));
  return read_range(storage, 0, host, storage->bytes);
}

// Copies to `memory`, or if that is NULL to `file` at `start`.
static accError_t stage(const Storage *storage, const Memory *memory, const File *file,
                        size_t start) {
  if (storage->bytes == 0) return accSuccess;
  TRY(memory_wait(newest_memory(storage)));
  char *buffer = malloc(smaller(storage->bytes, STAGING_BYTES));
  if (!buffer) return FAIL_MEMORY();
  accError_t status = accSuccess;
  for (size_t offset = 0; offset < storage->bytes && !status; offset += STAGING_BYTES) {
    size_t size = smaller(storage->bytes - offset, STAGING_BYTES);
    status = read_range(storage, offset, buffer, size);
    if (status != accSuccess) break;
    status = memory ? memory_write(memory, offset, buffer, size)
                    : file_write(file, start + offset, buffer, size);
  }
  free(buffer);
  return status;
}

static const char *host_values(const Storage *storage) {
  const Memory *memory = newest_memory(storage);
  return memory->device == ACC_HOST_DEVICE_ID ? memory->data : NULL;
}

accError_t storage_copy_to_memory(const Storage *storage, const Memory *memory) {
  if (memory->device == ACC_HOST_DEVICE_ID) return storage_read(storage, memory->data);
  if (host_values(storage)) return memory_write(memory, 0, host_values(storage), storage->bytes);
  return stage(storage, memory, NULL, 0);
}

accError_t storage_copy_to_file(const Storage *storage, const File *file, size_t offset) {
  if (host_values(storage)) return file_write(file, offset, host_values(storage), storage->bytes);
  return stage(storage, NULL, file, offset);
}

accError_t storage_load(const Storage *storage, int device, Memory *memory) {
  Memory loaded;
  TRY(memory_allocate(&loaded, device, storage->bytes));
  accError_t status = storage_copy_to_memory(storage, &loaded);
  if (status == accSuccess)
    *memory = loaded;
  else
    memory_free(&loaded);
  return status;
}
