// Gathers a sharded model. Each process in turn sends its tensors, one at a time, to the first
// process, which puts them together.
#include "failure.h"
#include "split.h"

#include <stdlib.h>

enum { BUFFER_BYTES = 4 << 20 };

typedef struct {
  Model *model, *whole;
  accTransferCallback transfer;
  void *user_data;
  void *buffer; // In device memory, through which all that is sent goes.
} Gathering;

// The message for one name. After the shape come the name, the earlier name that it is tied to or
// "", and then, if it is not tied, the values.
typedef struct {
  accTensorType type;
  accShardAction split;
  int fused;
  size_t rank, shape[];
} Parcel;

static accError_t pack(const Model *model, const Tensor *tensor, Parcel **parcel, size_t *bytes) {
  const Storage *storage = tensor->storage;
  const Tensor *first = &model->tensors[storage->first_name];
  const char *target = first == tensor ? "" : first->name;
  size_t shape_bytes = storage->rank * sizeof *storage->shape;
  *bytes = sizeof **parcel + shape_bytes + strlen(tensor->name) + strlen(target) + 2 +
           (*target ? 0 : storage->bytes);
  *parcel = calloc(1, *bytes);
  if (!*parcel) return FAIL_MEMORY();
  **parcel = (Parcel){storage->type, storage->split, storage->fused, storage->rank};
  char *name = mempcpy((*parcel)->shape, storage->shape, shape_bytes);
  char *values = stpcpy(stpcpy(name, tensor->name) + 1, target) + 1;
  return *target ? accSuccess : storage_read(storage, values);
}

// Where several stages hold a tensor, the first one's values count.
static accError_t unpack(Gathering *gathering, Parcel *parcel, int process) {
  int parts = gathering->model->parts, part = process % parts;
  const char *name = (char *)(parcel->shape + parcel->rank), *target = strchr(name, '\0') + 1;
  bool is_new = !model_find(gathering->whole, name);
  if (*target) return is_new ? accModelTie(gathering->whole, name, target) : accSuccess;
  accShardRule rule = {.action = parcel->split, .fused = parcel->fused};
  split_whole_shape(&rule, parts, parcel->rank, parcel->shape);
  if (is_new)
    TRY(accModelAddTensor(gathering->whole, name, parcel->type, parcel->rank, parcel->shape, NULL));
  Storage *storage = model_find(gathering->whole, name)->storage;
  if (storage->type != parcel->type || storage->rank != parcel->rank ||
      memcmp(storage->shape, parcel->shape, parcel->rank * sizeof *parcel->shape) != 0)
    return FAIL_INVALID("tensor '%s' has another shape in process %d: shard the same model in the "
                        "same way everywhere",
                        name, process);
  size_t stage = (size_t)(process / parts);
  if (is_new) storage->gathered_stage = stage;
  if (storage->gathered_stage == stage) split_put_back(storage, &rule, part, parts, target + 1);
  return accSuccess;
}

static accError_t check_runtime(accError_t status, const char *action, int peer) {
  return status == accSuccess
             ? status
             : FAIL(status, "cannot %s process %d: %s", action, peer, accGetErrorString(status));
}

// Sends host memory to the first process, or there receives it from `peer`.
static accError_t move(const Gathering *gathering, void *host, size_t bytes, int peer) {
  bool sends = peer == 0;
  const char *action = sends ? "send to" : "receive from";
  for (size_t done = 0; done < bytes; done += BUFFER_BYTES) {
    size_t step = bytes - done < BUFFER_BYTES ? bytes - done : BUFFER_BYTES;
    char *at = (char *)host + done;
    if (sends)
      TRY(check_runtime(accMemcpy(gathering->buffer, at, step, accMemcpyHostToDevice), action,
                        peer));
    TRY(check_runtime(
        gathering->transfer(gathering->buffer, step, peer, sends, gathering->user_data), action,
        peer));
    if (!sends)
      TRY(check_runtime(accMemcpy(at, gathering->buffer, step, accMemcpyDeviceToHost), action,
                        peer));
  }
  return accSuccess;
}

// Sends the size and then the parcel. A size of 0, with no parcel, marks the end.
static accError_t send_parcel(const Gathering *gathering, Parcel *parcel, size_t bytes) {
  TRY(move(gathering, &bytes, sizeof bytes, 0));
  return parcel ? move(gathering, parcel, bytes, 0) : accSuccess;
}

static accError_t give_own(Gathering *gathering) {
  const Model *model = gathering->model;
  bool is_first = model->process_index == 0;
  model_mark_first_names(model);
  for (const Tensor *tensor = model->tensors; tensor < model->tensors + model->count; tensor++) {
    if (tensor->storage->split == accShardReplicate && model->process_index % model->parts != 0)
      continue;
    Parcel *parcel;
    size_t bytes;
    accError_t status = pack(model, tensor, &parcel, &bytes);
    if (status == accSuccess)
      status = is_first ? unpack(gathering, parcel, 0) : send_parcel(gathering, parcel, bytes);
    free(parcel);
    TRY(status);
  }
  return is_first ? accSuccess : send_parcel(gathering, NULL, 0);
}

static accError_t take_from(Gathering *gathering, int process) {
  for (;;) {
    size_t bytes = 0;
    TRY(move(gathering, &bytes, sizeof bytes, process));
    if (!bytes) return accSuccess;
    Parcel *parcel = calloc(1, bytes);
    accError_t status = parcel ? move(gathering, parcel, bytes, process) : FAIL_MEMORY();
    if (status == accSuccess) status = unpack(gathering, parcel, process);
    free(parcel);
    TRY(status);
  }
}

// Tied names that were on different stages have arrived as two copies. They share one again: that
// of the earlier stage.
static void join_stage_ties(const Model *model, Model *whole) {
  for (const accStageTie *tie = model->stage_ties; tie < model->stage_ties + model->stage_tie_count;
       tie++) {
    const Tensor *one = model_find(whole, tie->name), *other = model_find(whole, tie->otherName);
    if (!one || !other) continue;
    bool is_first = one->storage->gathered_stage <= other->storage->gathered_stage;
    Storage *kept = (is_first ? one : other)->storage, *copy = (is_first ? other : one)->storage;
    copy->names++; // Keeps it alive until the loop has ended.
    for (Tensor *tensor = whole->tensors; tensor < whole->tensors + whole->count; tensor++) {
      if (tensor->storage != copy) continue;
      tensor->storage = kept;
      kept->names++;
      storage_unref(copy);
    }
    storage_unref(copy);
  }
}

static accError_t gather(Gathering *gathering) {
  const Model *model = gathering->model;
  TRY(check_runtime(accMalloc(&gathering->buffer, BUFFER_BYTES), "allocate device memory in",
                    model->process_index));
  TRY(give_own(gathering));
  if (model->process_index != 0) return accSuccess;
  for (int process = 1; process < model->process_count; process++)
    TRY(take_from(gathering, process));
  join_stage_ties(model, gathering->whole);
  Tensor *added = model->added_head ? model_find(gathering->whole, model->added_head) : NULL;
  if (added) model_remove(gathering->whole, added);
  return json_object_update(gathering->whole->metadata, model->metadata) == 0 ? accSuccess
                                                                              : FAIL_MEMORY();
}

accError_t accModelGatherWith(accModel_t model, accModel_t *whole, accTransferCallback transfer,
                              void *userData) {
  if (!model || !whole || !transfer) return FAIL_NULL();
  *whole = NULL;
  if (!model->sharded)
    return FAIL(accErrorIllegalState, "the model is not sharded: save it as it is");
  if (model->has_custom_parts)
    return FAIL(accErrorIllegalState, "a callback has split some tensors, and that cannot be "
                                      "undone: join what accModelReadTensor gives yourself");
  Gathering gathering = {.model = model, .transfer = transfer, .user_data = userData};
  TRY(accModelCreate(&gathering.whole));
  accError_t status = gather(&gathering);
  accFree(gathering.buffer);
  if (status == accSuccess)
    *whole = gathering.whole;
  else
    accModelDestroy(gathering.whole);
  return status;
}
