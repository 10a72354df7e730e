// Every number in a header is checked before it is used, so that a storage made here can be read
// without further checks.
#include "safetensors.h"

#include "failure.h"
#include "tensor_type.h"

#include <endian.h>
#include <stdint.h>
#include <stdlib.h>

static accError_t read_length(const File *file, size_t *length) {
  uint64_t stored;
  if (file->size < sizeof stored)
    return FAIL_INVALID("%s: truncated: %zu bytes cannot hold a safetensors header", file->path,
                        file->size);
  TRY(file_read(file, 0, &stored, sizeof stored));
  *length = le64toh(stored);
  if (*length > SAFETENSORS_MAX_HEADER)
    return FAIL_INVALID("%s: the header is too large (%zu bytes; the limit is %d): is this a "
                        "safetensors file?",
                        file->path, *length, SAFETENSORS_MAX_HEADER);
  if (*length > file->size - sizeof stored)
    return FAIL_INVALID("%s: truncated: the header needs %zu bytes, and %zu are left", file->path,
                        *length, file->size - sizeof stored);
  return accSuccess;
}

static accError_t read_json(const File *file, size_t length, json_t **json) {
  char *text = calloc(length + 1, 1);
  if (!text) return FAIL_MEMORY();
  json_error_t error;
  accError_t status = file_read(file, sizeof(uint64_t), text, length);
  if (status == accSuccess && text[0] != '{')
    status = FAIL_INVALID("%s: the header does not start with '{'", file->path);
  if (status == accSuccess) *json = json_loadb(text, length, JSON_REJECT_DUPLICATES, &error);
  if (status == accSuccess && !*json)
    status = FAIL_INVALID("%s: the header is not valid JSON: %s", file->path, error.text);
  free(text);
  return status;
}

static bool read_sizes(const json_t *array, size_t *sizes) {
  for (size_t i = 0; i < json_array_size(array); i++) {
    const json_t *number = json_array_get(array, i);
    if (!json_is_integer(number) || json_integer_value(number) < 0) return false;
    sizes[i] = (size_t)json_integer_value(number);
  }
  return json_is_array(array);
}

static accError_t read_type_and_shape(const File *file, const json_t *json,
                                      SafetensorsEntry *entry) {
  const char *type_name = json_string_value(json_object_get(json, "dtype"));
  accTensorType type;
  if (!type_name) return FAIL_INVALID("%s: tensor '%s' has no dtype", file->path, entry->name);
  if (!tensor_type_from_name(type_name, &type))
    return FAIL_INVALID("%s: tensor '%s' has the unknown type '%s'", file->path, entry->name,
                        type_name);

  const json_t *dimensions = json_object_get(json, "shape");
  size_t rank = json_array_size(dimensions), bytes;
  size_t *shape = calloc(rank + 1, sizeof *shape);
  if (!shape) return FAIL_MEMORY();
  bool valid = read_sizes(dimensions, shape) && tensor_bytes(type, rank, shape, &bytes);
  if (valid) entry->storage = storage_new(type, rank, shape);
  free(shape);
  if (!valid)
    return FAIL_INVALID("%s: the shape of tensor '%s' is malformed, too large, or not a whole "
                        "number of bytes",
                        file->path, entry->name);
  return entry->storage ? accSuccess : FAIL_MEMORY();
}

static accError_t read_offsets(const File *file, size_t data_start, const json_t *json,
                               SafetensorsEntry *entry) {
  const json_t *offsets = json_object_get(json, "data_offsets");
  size_t range[2] = {0}, bytes = entry->storage->bytes;
  if (json_array_size(offsets) != 2 || !read_sizes(offsets, range) || range[0] > range[1])
    return FAIL_INVALID("%s: the data_offsets of tensor '%s' are not two rising numbers from 0 up",
                        file->path, entry->name);
  if (range[1] > file->size - data_start)
    return FAIL_INVALID("%s: truncated, or the offsets are out of range: tensor '%s' ends at %zu, "
                        "and the data at %zu",
                        file->path, entry->name, range[1], file->size - data_start);
  if (range[1] - range[0] != bytes)
    return FAIL_INVALID("%s: the shape of tensor '%s' needs %zu bytes, but its offsets span %zu",
                        file->path, entry->name, bytes, range[1] - range[0]);
  entry->storage->file = file;
  entry->storage->in_file = (Runs){.start = data_start + range[0], .run = bytes};
  return accSuccess;
}

static int compare_ranges(const void *a, const void *b) {
  const Runs *x = &((const SafetensorsEntry *)a)->storage->in_file;
  const Runs *y = &((const SafetensorsEntry *)b)->storage->in_file;
  if (x->start != y->start) return x->start < y->start ? -1 : 1;
  return (x->run > y->run) - (x->run < y->run);
}

static accError_t check_coverage(const File *file, size_t data_start, SafetensorsHeader *header) {
  qsort(header->entries, header->count, sizeof *header->entries, compare_ranges);
  size_t covered = data_start;
  const char *previous = "";
  for (const SafetensorsEntry *e = header->entries; e < header->entries + header->count; e++) {
    const Runs *range = &e->storage->in_file;
    if (range->start < covered)
      return FAIL_INVALID("%s: tensors '%s' and '%s' overlap", file->path, previous, e->name);
    if (range->start > covered)
      return FAIL_INVALID("%s: there is a gap before tensor '%s'", file->path, e->name);
    covered += range->run;
    previous = e->name;
  }
  if (covered == file->size) return accSuccess;
  return FAIL_INVALID("%s: the last %zu bytes belong to no tensor", file->path,
                      file->size - covered);
}

static accError_t read_metadata(const File *file, json_t *json, SafetensorsHeader *header) {
  if (json_is_null(json)) return accSuccess;
  bool valid = json_is_object(json);
  const char *key;
  json_t *value;
  json_object_foreach(json, key, value) valid &= json_is_string(value);
  if (!valid)
    return FAIL_INVALID("%s: " SAFETENSORS_METADATA " is not a map of strings", file->path);
  const char *version = json_string_value(json_object_get(json, SAFETENSORS_VERSION_KEY));
  if (version && strcmp(version, SAFETENSORS_VERSION) != 0)
    return FAIL_INVALID("%s: saved in format '%s', which needs a newer version of this library",
                        file->path, version);
  header->metadata = json;
  return accSuccess;
}

accError_t safetensors_read_header(const File *file, SafetensorsHeader *header) {
  *header = (SafetensorsHeader){0};
  size_t length;
  TRY(read_length(file, &length));
  TRY(read_json(file, length, &header->json));
  header->entries = calloc(json_object_size(header->json) + 1, sizeof *header->entries);
  if (!header->entries) return FAIL_MEMORY();

  size_t data_start = sizeof(uint64_t) + length;
  const char *name;
  json_t *json;
  json_object_foreach(header->json, name, json) {
    if (strcmp(name, SAFETENSORS_METADATA) == 0) {
      TRY(read_metadata(file, json, header));
      continue;
    }
    SafetensorsEntry *entry = &header->entries[header->count++];
    entry->name = name;
    TRY(read_type_and_shape(file, json, entry));
    TRY(read_offsets(file, data_start, json, entry));
  }
  return check_coverage(file, data_start, header);
}

void safetensors_header_clear(SafetensorsHeader *header) {
  for (size_t i = 0; i < header->count; i++) storage_unref(header->entries[i].storage);
  free(header->entries);
  json_decref(header->json);
}
