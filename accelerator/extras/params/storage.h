// The values of one tensor, which tied names share. They can be in three places, and the first of
// these that exists is the truth:
//   working  the copy of an offloaded tensor on its device, while it is acquired
//   home     host or device memory that it keeps
//   file     the file that it was opened from, or the model's offload file
#pragma once

#include "file.h"
#include "memory.h"

// Equal runs of bytes at equal distances: what a split along any dimension leaves of a tensor.
typedef struct {
  size_t start, run, stride;
} Runs;

typedef struct {
  accTensorType type;
  size_t rank, bytes;

  Memory working, home;
  const File *file;
  Runs in_file;
  bool has_offload_slot;
  size_t offload_slot;

  accPlace place;
  int device;
  size_t holds; // Acquisitions, through any of its names.
  bool written; // Whether one of them may change the working copy.

  accShardAction split; // How sharding made it from a larger one.
  int fused;

  size_t names;          // The reference count.
  size_t first_name;     // An index into the model, valid after model_mark_first_names.
  size_t gathered_stage; // During a gather: the pipeline stage that the values came from.
  size_t shape[];
} Storage;

// The shape must have passed tensor_bytes. NULL if memory is short.
Storage *storage_new(accTensorType type, size_t rank, const size_t *shape);
// Drops one name, and frees the storage with its last.
void storage_unref(Storage *storage);

bool storage_is_offloaded(const Storage *storage);
accTensor storage_view(const Storage *storage, const char *name);

// Each of these waits for the device first, and moves values through a buffer of bounded size.
accError_t storage_read(const Storage *storage, void *host);
accError_t storage_copy_to_memory(const Storage *storage, const Memory *memory);
accError_t storage_copy_to_file(const Storage *storage, const File *file, size_t offset);
// Allocates *memory on `device`, with the present values.
accError_t storage_load(const Storage *storage, int device, Memory *memory);
