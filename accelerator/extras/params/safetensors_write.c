// Readers that map a file want each tensor aligned to its elements, and the format allows no gap.
// So the header is padded to 8 bytes and wider types come first.
#include "safetensors.h"

#include "failure.h"
#include "tensor_type.h"

#include <endian.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static int compare_widths(const void *a, const void *b) {
  const Storage *x = ((const SafetensorsEntry *)a)->storage;
  const Storage *y = ((const SafetensorsEntry *)b)->storage;
  size_t x_bits = tensor_type_bits(x->type), y_bits = tensor_type_bits(y->type);
  if (x_bits != y_bits) return x_bits > y_bits ? -1 : 1;
  return (x->first_name > y->first_name) - (x->first_name < y->first_name);
}

static bool add_tie(json_t *metadata, const char *name, const char *target) {
  char *key;
  if (asprintf(&key, SAFETENSORS_TIE_PREFIX "%s", name) < 0) return false;
  int result = json_object_set_new(metadata, key, json_string(target));
  free(key);
  return result == 0;
}

static bool add_metadata(json_t *header, const Model *model, size_t begin, size_t end) {
  // Hugging Face's loaders want a "format"; "pt" is the layout that the format itself defines.
  json_t *metadata =
      json_pack("{ssss}", "format", "pt", SAFETENSORS_VERSION_KEY, SAFETENSORS_VERSION);
  bool done = json_object_set_new(header, SAFETENSORS_METADATA, metadata) == 0 &&
              json_object_update(metadata, model->metadata) == 0;
  for (size_t i = begin; i < model->count && done; i++) {
    size_t first = model->tensors[i].storage->first_name;
    if (first != i && first >= begin && first < end)
      done = add_tie(metadata, model->tensors[i].name, model->tensors[first].name);
  }
  return done;
}

static bool add_entry(json_t *header, const SafetensorsEntry *entry, size_t offset) {
  const Storage *storage = entry->storage;
  json_t *shape = json_array();
  size_t end = offset + storage->bytes;
  json_t *json = json_pack("{sssos[II]}", "dtype", tensor_type_name(storage->type), "shape", shape,
                           "data_offsets", (json_int_t)offset, (json_int_t)end);
  bool done = json_object_set_new(header, entry->name, json) == 0;
  for (size_t i = 0; i < storage->rank && done; i++)
    done = json_array_append_new(shape, json_integer((json_int_t)storage->shape[i])) == 0;
  return done;
}

static char *header_text(const Model *model, size_t begin, size_t end,
                         const SafetensorsEntry *entries, size_t count) {
  json_t *header = json_object();
  bool done = add_metadata(header, model, begin, end);
  for (size_t i = 0, offset = 0; i < count && done; offset += entries[i++].storage->bytes)
    done = add_entry(header, &entries[i], offset);
  char *text = done ? json_dumps(header, JSON_COMPACT) : NULL;
  json_decref(header);
  return text;
}

static accError_t write_contents(const File *file, const char *text,
                                 const SafetensorsEntry *entries, size_t count) {
  size_t length = strlen(text), padded = (length + 7) / 8 * 8;
  if (padded > SAFETENSORS_MAX_HEADER)
    return FAIL_INVALID("%s: the header would be too large: use smaller shards", file->path);
  uint64_t stored = htole64(padded);
  TRY(file_write(file, 0, &stored, sizeof stored));
  TRY(file_write(file, sizeof stored, text, length));
  TRY(file_write(file, sizeof stored + length, "       ", padded - length));
  for (size_t i = 0, offset = sizeof stored + padded; i < count;
       offset += entries[i++].storage->bytes)
    TRY(storage_copy_to_file(entries[i].storage, file, offset));
  return file_sync(file);
}

accError_t safetensors_write(const Model *model, size_t begin, size_t end, const File *file) {
  SafetensorsEntry *entries = calloc(end - begin + 1, sizeof *entries);
  if (!entries) return FAIL_MEMORY();
  size_t count = 0;
  for (size_t i = begin; i < end; i++)
    if (model->tensors[i].storage->first_name == i)
      entries[count++] = (SafetensorsEntry){model->tensors[i].name, model->tensors[i].storage};
  qsort(entries, count, sizeof *entries, compare_widths);
  char *text = header_text(model, begin, end, entries, count);
  accError_t status = text ? write_contents(file, text, entries, count) : FAIL_MEMORY();
  free(text);
  free(entries);
  return status;
}
