// Acquiring and releasing. An offloaded tensor has a working copy from its first acquisition to its
// last release; any other tensor is used where it lies.
#include "failure.h"
#include "model.h"

#include <malloc.h>
#include <stdlib.h>

enum { WORTH_TRIMMING = 1 << 20 };

accError_t accModelSetOffloadFolder(accModel_t model, const char *folder) {
  if (!model || !folder) return FAIL_NULL();
  if (model->offload_file && model->offload_file->size > 0)
    return FAIL(accErrorIllegalState, "%s: set the offload folder before the device map", folder);
  // Making the file now reports a bad folder here, and not at some later release.
  File *file;
  TRY(file_open_unnamed(folder, &file));
  file_close(model->offload_file);
  model->offload_file = file;
  return accSuccess;
}

accError_t model_spill(Model *model, Storage *storage) {
  if (!model->offload_file) {
    const char *folder = getenv("TMPDIR");
    TRY(file_open_unnamed(folder && *folder ? folder : "/var/tmp", &model->offload_file));
  }
  if (!storage->has_offload_slot) {
    storage->has_offload_slot = true;
    storage->offload_slot = model->offload_file->size;
    model->offload_file->size += storage->bytes;
  }
  TRY(storage_copy_to_file(storage, model->offload_file, storage->offload_slot));
  storage->file = model->offload_file;
  storage->in_file = (Runs){.start = storage->offload_slot, .run = storage->bytes};
  return accSuccess;
}

bool accHasOffloadedParams(accModel_t model, const char *subtree) {
  if (!model || !subtree) return false;
  Subtree range = model_subtree(model, subtree);
  for (const Tensor *tensor = range.begin; tensor < range.end; tensor++)
    if (storage_is_offloaded(tensor->storage)) return true;
  return false;
}

static accError_t hold(Tensor *tensor) {
  Storage *storage = tensor->storage;
  Memory *memory = storage_is_offloaded(storage) ? &storage->working : &storage->home;
  if (!memory->data) TRY(storage_load(storage, storage->device, memory));
  tensor->holds++;
  storage->holds++;
  return accSuccess;
}

static void drop(Tensor *tensor) {
  Storage *storage = tensor->storage;
  tensor->holds--;
  if (--storage->holds > 0) return;
  bool was_large = storage->working.data && storage->bytes >= WORTH_TRIMMING;
  memory_free(&storage->working);
  // The C heap, which is also the CPU backend's device memory, keeps freed blocks resident and may
  // not reuse them, so layer after layer would add up.
  if (was_large) malloc_trim(0);
  storage->written = false;
}

accError_t accModelAcquire(accModel_t model, const char *subtree, accParamsAccess access) {
  if (!model || !subtree) return FAIL_NULL();
  if (access != accParamsRead && access != accParamsReadWrite)
    return FAIL_INVALID("acquire '%s' with accParamsRead or accParamsReadWrite", subtree);
  Subtree range;
  TRY(model_require_subtree(model, subtree, &range));
  for (Tensor *tensor = range.begin; tensor < range.end; tensor++) {
    accError_t status = hold(tensor);
    if (status == accSuccess) continue;
    while (tensor > range.begin) drop(--tensor);
    return status;
  }
  for (Tensor *tensor = range.begin; tensor < range.end; tensor++)
    tensor->storage->written |= access == accParamsReadWrite;
  return accSuccess;
}

static accError_t write_back(Model *model, Storage *storage) {
  if (!storage->working.data || !storage->written) return memory_wait(&storage->working);
  if (storage->place == accPlaceDisk) return model_spill(model, storage);
  return storage_copy_to_memory(storage, &storage->home);
}

accError_t accModelRelease(accModel_t model, const char *subtree) {
  if (!model || !subtree) return FAIL_NULL();
  Subtree range;
  TRY(model_require_subtree(model, subtree, &range));
  for (const Tensor *tensor = range.begin; tensor < range.end; tensor++)
    if (tensor->holds == 0)
      return FAIL(accErrorIllegalState, "tensor '%s' is released more often than it was acquired",
                  tensor->name);
  for (Tensor *tensor = range.begin; tensor < range.end; tensor++)
    TRY(write_back(model, tensor->storage));
  for (Tensor *tensor = range.begin; tensor < range.end; tensor++) drop(tensor);
  return accSuccess;
}

size_t accModelBytesInUse(accModel_t model, int device) {
  if (!model) return 0;
  size_t bytes = 0;
  model_mark_first_names(model);
  for (size_t i = 0; i < model->count; i++) {
    const Storage *storage = model->tensors[i].storage;
    if (storage->first_name != i) continue;
    if (storage->home.data && storage->home.device == device) bytes += storage->bytes;
    if (storage->working.data && storage->working.device == device) bytes += storage->bytes;
  }
  return bytes;
}
