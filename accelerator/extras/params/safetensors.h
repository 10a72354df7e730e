// One safetensors file: 8 bytes that give the header's length, a JSON header that gives each
// tensor's type, shape and range of bytes, and then the values, with no gap and no overlap.
#pragma once

#include "model.h"

#define SAFETENSORS_METADATA "__metadata__"
#define SAFETENSORS_FILE "model.safetensors"
#define SAFETENSORS_INDEX "model.safetensors.index.json"
enum { SAFETENSORS_MAX_HEADER = 100000000 };

// What we add to a header's metadata: its version, and "acc.tied.NAME": "TARGET" for each tie.
#define SAFETENSORS_VERSION_KEY "acc.format"
#define SAFETENSORS_VERSION "1"
#define SAFETENSORS_TIE_PREFIX "acc.tied."

typedef struct {
  const char *name;
  Storage *storage;
} SafetensorsEntry;

typedef struct {
  json_t *json;     // Owns the names and the metadata.
  json_t *metadata; // An object of strings, or NULL.
  SafetensorsEntry *entries;
  size_t count;
} SafetensorsHeader;

// Reads and checks a header. Call safetensors_header_clear after a failure too.
accError_t safetensors_read_header(const File *file, SafetensorsHeader *header);
void safetensors_header_clear(SafetensorsHeader *header);

// Writes, and syncs, the tensors `begin` to `end` of the model that are first names (see
// model_mark_first_names), with their ties.
accError_t safetensors_write(const Model *model, size_t begin, size_t end, const File *file);
