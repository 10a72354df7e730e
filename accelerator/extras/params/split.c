// Along any dimension, a row-major tensor splits into a series of equal runs of bytes. With 4
// parts, part 1 keeps the runs 1, 5, 9 and so on. A fused tensor, such as Q, K and V in one matrix,
// just has more and shorter runs.
#include "split.h"

#include "failure.h"
#include "tensor_type.h"

#include <stdlib.h>

static size_t dimension_of(const Storage *storage, const accShardRule *rule) {
  return rule->action == accShardRows ? 0 : storage->rank - 1;
}

static size_t pieces_of(const accShardRule *rule, int parts) {
  return (size_t)parts * (size_t)(rule->fused > 1 ? rule->fused : 1);
}

static size_t run_bits(const Storage *storage, const accShardRule *rule, int parts) {
  size_t bits = tensor_type_bits(storage->type);
  for (size_t i = dimension_of(storage, rule); i < storage->rank; i++) bits *= storage->shape[i];
  return bits / pieces_of(rule, parts);
}

accError_t split_check(const Tensor *tensor, const accShardRule *rule, int parts) {
  if (rule->action != accShardRows && rule->action != accShardColumns) return accSuccess;
  const Storage *storage = tensor->storage;
  if (storage->rank == 0)
    return FAIL_INVALID("tensor '%s' is a scalar and cannot be split: replicate it", tensor->name);
  size_t size = storage->shape[dimension_of(storage, rule)];
  if (size % pieces_of(rule, parts) != 0)
    return FAIL_INVALID("tensor '%s' has %zu %s, which do not divide into %zu: replicate it, or "
                        "change the number of processes",
                        tensor->name, size, rule->action == accShardRows ? "rows" : "columns",
                        pieces_of(rule, parts));
  if (run_bits(storage, rule, parts) % 8 != 0)
    return FAIL_INVALID("tensor '%s' would be split inside a byte: replicate it", tensor->name);
  return accSuccess;
}

static accError_t take_runs(const Storage *whole, const accShardRule *rule, int part, int parts,
                            Storage *result) {
  result->shape[dimension_of(whole, rule)] /= (size_t)parts;
  result->bytes /= (size_t)parts;
  size_t run = run_bits(whole, rule, parts) / 8;
  Runs runs = {.start = run * (size_t)part, .run = run, .stride = run * (size_t)parts};
  if (!whole->home.data) {
    runs.start += whole->in_file.start;
    result->file = whole->file;
    result->in_file = runs;
    return accSuccess;
  }
  TRY(memory_allocate(&result->home, ACC_HOST_DEVICE_ID, result->bytes));
  for (size_t to = 0, from = runs.start; to < result->bytes; to += run, from += runs.stride)
    memcpy(result->home.data + to, whole->home.data + from, run);
  return accSuccess;
}

static accError_t take_custom(const Tensor *tensor, const accShardRule *rule, int part, int parts,
                              Storage *result) {
  accTensor whole = storage_view(tensor->storage, tensor->name);
  Memory values;
  TRY(memory_allocate(&result->home, ACC_HOST_DEVICE_ID, whole.bytes));
  TRY(storage_load(tensor->storage, ACC_HOST_DEVICE_ID, &values));
  whole.data = values.data;
  accError_t status =
      rule->callback(&whole, part, parts, result->shape, result->home.data, rule->userData);
  memory_free(&values);
  if (status != accSuccess)
    return FAIL(status, "the callback for tensor '%s' failed: %s", tensor->name,
                accGetErrorString(status));
  if (!tensor_bytes(result->type, result->rank, result->shape, &result->bytes) ||
      result->bytes > whole.bytes)
    return FAIL_INVALID("the callback for tensor '%s' gave a shape that is larger than the whole, "
                        "or not a whole number of bytes",
                        tensor->name);
  char *shrunk = realloc(result->home.data, result->bytes + 1);
  if (shrunk) result->home.data = shrunk;
  return accSuccess;
}

accError_t split_take(const Tensor *tensor, const accShardRule *rule, int part, int parts,
                      Storage **result) {
  const Storage *whole = tensor->storage;
  *result = storage_new(whole->type, whole->rank, whole->shape);
  if (!*result) return FAIL_MEMORY();
  (*result)->split = parts > 1 ? rule->action : accShardReplicate;
  (*result)->fused = rule->fused;
  return rule->action == accShardCustom ? take_custom(tensor, rule, part, parts, *result)
                                        : take_runs(whole, rule, part, parts, *result);
}

void split_whole_shape(const accShardRule *rule, int parts, size_t rank, size_t *shape) {
  if (rule->action != accShardReplicate)
    shape[rule->action == accShardRows ? 0 : rank - 1] *= (size_t)parts;
}

void split_put_back(Storage *whole, const accShardRule *rule, int part, int parts,
                    const char *values) {
  if (rule->action == accShardReplicate) {
    memcpy(whole->home.data, values, whole->bytes);
    return;
  }
  size_t run = run_bits(whole, rule, parts) / 8;
  for (size_t to = run * (size_t)part; to < whole->bytes; to += run * (size_t)parts, values += run)
    memcpy(whole->home.data + to, values, run);
}
