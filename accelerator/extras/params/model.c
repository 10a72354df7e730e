#include "model.h"

#include "failure.h"
#include "name.h"
#include "tensor_type.h"

#include <stdlib.h>

accError_t accModelCreate(accModel_t *model) {
  if (!model) return FAIL_NULL();
  *model = NULL;
  Model created = {.capacity = 16, .metadata = json_object()};
  created.tensors = calloc(created.capacity, sizeof *created.tensors);
  if (created.tensors && created.metadata) *model = malloc(sizeof **model);
  if (!*model) {
    free(created.tensors);
    json_decref(created.metadata);
    return FAIL_MEMORY();
  }
  **model = created;
  return accSuccess;
}

void model_free_stage_ties(Model *model) {
  for (size_t i = 0; i < model->stage_tie_count; i++) {
    free((char *)model->stage_ties[i].name);
    free((char *)model->stage_ties[i].otherName);
  }
  free(model->stage_ties);
  model->stage_ties = NULL;
  model->stage_tie_count = 0;
}

void accModelDestroy(accModel_t model) {
  if (!model) return;
  while (model->count > 0) model_remove(model, &model->tensors[model->count - 1]);
  for (File *file = model->files, *next; file; file = next) {
    next = file->next;
    file_close(file);
  }
  file_close(model->offload_file);
  model_free_stage_ties(model);
  json_decref(model->metadata);
  free(model->partial_name);
  free(model->tensors);
  free(model);
}

static bool make_room(Model *model) {
  if (model->count < model->capacity) return true;
  Tensor *grown = reallocarray(model->tensors, 2 * model->capacity, sizeof *grown);
  if (!grown) return false;
  model->tensors = grown;
  model->capacity *= 2;
  return true;
}

accError_t model_append(Model *model, const char *name, Storage *storage) {
  char *copy = storage && make_room(model) ? strdup(name) : NULL;
  if (!copy) {
    storage_unref(storage);
    return FAIL_MEMORY();
  }
  model->tensors[model->count++] = (Tensor){.name = copy, .storage = storage};
  return accSuccess;
}

static int compare_tensors(const void *a, const void *b) {
  return name_compare(((const Tensor *)a)->name, ((const Tensor *)b)->name);
}

void model_sort(Model *model) {
  qsort(model->tensors, model->count, sizeof *model->tensors, compare_tensors);
}

void model_remove(Model *model, Tensor *tensor) {
  free(tensor->name);
  storage_unref(tensor->storage);
  model->count--;
  memmove(tensor, tensor + 1, (size_t)(model->tensors + model->count - tensor) * sizeof *tensor);
}

// The first tensor that is not before `name`.
static Tensor *lower_bound(const Model *model, const char *name) {
  size_t low = 0, high = model->count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (name_compare(model->tensors[middle].name, name) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return model->tensors + low;
}

Tensor *model_find(const Model *model, const char *name) {
  Tensor *tensor = lower_bound(model, name);
  return tensor < model->tensors + model->count && strcmp(tensor->name, name) == 0 ? tensor : NULL;
}

Subtree model_subtree(const Model *model, const char *name) {
  Subtree subtree = {lower_bound(model, name), NULL};
  subtree.end = subtree.begin;
  while (subtree.end < model->tensors + model->count && name_is_in(subtree.end->name, name))
    subtree.end++;
  return subtree;
}

static accError_t no_such(const Model *model, const char *kind, const char *name) {
  return FAIL_INVALID("the model has no %s '%s'%s", kind, name,
                      model->partial_name ? " in this process: another stage may hold it"
                                          : ": accModelTensorName lists the names");
}

accError_t model_require_subtree(const Model *model, const char *name, Subtree *subtree) {
  *subtree = model_subtree(model, name);
  return subtree->begin < subtree->end || !*name ? accSuccess : no_such(model, "subtree", name);
}

accError_t model_require_released(const Model *model, const char *action) {
  for (size_t i = 0; i < model->count; i++)
    if (model->tensors[i].holds > 0)
      return FAIL(accErrorIllegalState, "tensor '%s' is acquired: release it before %s",
                  model->tensors[i].name, action);
  return accSuccess;
}

void model_mark_first_names(const Model *model) {
  for (size_t i = model->count; i-- > 0;) model->tensors[i].storage->first_name = i;
}

static accError_t check_new_name(const Model *model, const char *name) {
  if (model->has_map || model->sharded)
    return FAIL(accErrorIllegalState, "add '%s' before sharding and before a device map", name);
  if (model_find(model, name)) return FAIL_INVALID("the model already has a tensor '%s'", name);
  json_t *text = json_string(name);
  bool storable = text && *name && strcmp(name, "__metadata__") != 0;
  json_decref(text);
  if (storable) return accSuccess;
  return FAIL_INVALID("'%s' cannot name a tensor: it is empty, reserved or not UTF-8", name);
}

static accError_t insert(Model *model, const char *name, Storage *storage) {
  size_t index = (size_t)(lower_bound(model, name) - model->tensors);
  TRY(model_append(model, name, storage));
  Tensor added = model->tensors[model->count - 1], *place = model->tensors + index;
  memmove(place + 1, place, (model->count - 1 - index) * sizeof added);
  *place = added;
  return accSuccess;
}

accError_t accModelAddTensor(accModel_t model, const char *name, accTensorType type, size_t rank,
                             const size_t *shape, const void *values) {
  if (!model || !name || (rank > 0 && !shape)) return FAIL_NULL();
  TRY(check_new_name(model, name));
  size_t bytes;
  if (!tensor_type_is_valid(type)) return FAIL_INVALID("tensor '%s' has an unknown type", name);
  if (!tensor_bytes(type, rank, shape, &bytes))
    return FAIL_INVALID("tensor '%s' is too large, or not a whole number of bytes", name);
  Storage *storage = storage_new(type, rank, shape);
  if (!storage || memory_allocate(&storage->home, ACC_HOST_DEVICE_ID, bytes) != accSuccess) {
    storage_unref(storage);
    return FAIL_MEMORY();
  }
  if (values)
    memcpy(storage->home.data, values, bytes);
  else
    memset(storage->home.data, 0, bytes);
  return insert(model, name, storage);
}

accError_t accModelTie(accModel_t model, const char *name, const char *target) {
  if (!model || !name || !target) return FAIL_NULL();
  TRY(check_new_name(model, name));
  const Tensor *tensor = model_find(model, target);
  if (!tensor) return no_such(model, "tensor", target);
  tensor->storage->names++;
  return insert(model, name, tensor->storage);
}

size_t accModelTensorCount(accModel_t model) { return model ? model->count : 0; }

const char *accModelTensorName(accModel_t model, size_t index) {
  return model && index < model->count ? model->tensors[index].name : NULL;
}

accError_t accModelGetTensor(accModel_t model, const char *name, accTensor *tensor) {
  if (!model || !name || !tensor) return FAIL_NULL();
  const Tensor *found = model_find(model, name);
  if (!found) return no_such(model, "tensor", name);
  *tensor = storage_view(found->storage, found->name);
  return accSuccess;
}

accError_t accModelReadTensor(accModel_t model, const char *name, void *values, size_t bytes) {
  if (!model || !name || (bytes > 0 && !values)) return FAIL_NULL();
  const Tensor *found = model_find(model, name);
  if (!found) return no_such(model, "tensor", name);
  if (bytes != found->storage->bytes)
    return FAIL_INVALID("tensor '%s' has %zu bytes, not %zu", name, found->storage->bytes, bytes);
  return storage_read(found->storage, values);
}
