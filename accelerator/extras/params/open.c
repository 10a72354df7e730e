// Opens a checkpoint: one safetensors file, or an index whose "weight_map" names the shard of each
// tensor. An index is untrusted, so it can name only files of its own folder.
#include "failure.h"
#include "safetensors.h"

#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
  Model *model;
  const char *path;
  const char *rival;  // A single file that is beside the index in the folder that was named.
  json_t *weight_map; // NULL for a single file.
  json_t *ties;       // Name to target.
} Opening;

static accError_t take_metadata(Opening *opening, json_t *metadata) {
  const char *key;
  json_t *value;
  size_t prefix = strlen(SAFETENSORS_TIE_PREFIX);
  json_object_foreach(metadata, key, value) {
    int result = strncmp(key, SAFETENSORS_TIE_PREFIX, prefix) == 0
                     ? json_object_set(opening->ties, key + prefix, value)
                     : json_object_set(opening->model->metadata, key, value);
    if (result != 0) return FAIL_MEMORY();
  }
  return accSuccess;
}

static accError_t take_tensors(Opening *opening, const char *shard, SafetensorsHeader *header) {
  for (SafetensorsEntry *e = header->entries; e < header->entries + header->count; e++) {
    if (shard) {
      const char *assigned = json_string_value(json_object_get(opening->weight_map, e->name));
      if (!assigned)
        return FAIL_INVALID("%s: shard '%s' has tensor '%s', which the index does not list",
                            opening->path, shard, e->name);
      if (strcmp(assigned, shard) != 0) continue;
    }
    e->storage->names++;
    TRY(model_append(opening->model, e->name, e->storage));
  }
  return take_metadata(opening, header->metadata);
}

// `shard` is the index's name for the file, if there is an index.
static accError_t add_file(Opening *opening, const char *path, const char *shard) {
  File *file;
  TRY(file_open(path, O_RDONLY, &file));
  file->next = opening->model->files;
  opening->model->files = file;
  SafetensorsHeader header;
  accError_t status = safetensors_read_header(file, &header);
  if (status == accSuccess) status = take_tensors(opening, shard, &header);
  safetensors_header_clear(&header);
  return status;
}

static bool climbs(const char *shard) {
  return shard[0] == '/' || strcmp(shard, "..") == 0 || strncmp(shard, "../", 3) == 0 ||
         strstr(shard, "/../") || path_ends_with(shard, "/..");
}

static bool is_below(const char *real_path, const char *folder) {
  char real_folder[PATH_MAX];
  if (!realpath(folder, real_folder)) return false;
  size_t length = strlen(real_folder);
  return length == 1 || (strncmp(real_path, real_folder, length) == 0 && real_path[length] == '/');
}

// Whether a shard's real path is in the index's folder. A download cache makes the index and its
// shards links into one store, so the folder of the index's real path counts too.
static bool is_beside_index(const char *real_path, const char *index) {
  char real_index[PATH_MAX], folder[PATH_MAX];
  path_folder(folder, index);
  if (is_below(real_path, folder)) return true;
  if (!realpath(index, real_index)) return false;
  path_folder(folder, real_index);
  return is_below(real_path, folder);
}

static accError_t add_shard(Opening *opening, const char *shard) {
  char folder[PATH_MAX], path[PATH_MAX], real_path[PATH_MAX];
  if (climbs(shard))
    return FAIL_INVALID("%s: shard '%s' is outside the index's folder", opening->path, shard);
  path_folder(folder, opening->path);
  TRY(path_join(path, folder, shard));
  if (!realpath(path, real_path))
    return errno != ENOENT
               ? fail_system(path, "open")
               : FAIL(accErrorFileNotFound, "%s: shard '%s' is missing", opening->path, shard);
  if (!is_beside_index(real_path, opening->path))
    return FAIL_INVALID("%s: shard '%s' is a link to outside the index's folder: copy it in",
                        opening->path, shard);
  return add_file(opening, path, shard);
}

static accError_t add_shards(Opening *opening, json_t *opened) {
  if (!json_is_object(opening->weight_map))
    return FAIL_INVALID("%s: the index has no \"weight_map\" object", opening->path);
  const char *name;
  json_t *value;
  json_object_foreach(opening->weight_map, name, value) {
    if (json_string_length(value) == 0)
      return FAIL_INVALID("%s: the shard of tensor '%s' is not a file name", opening->path, name);
  }
  json_object_foreach(opening->weight_map, name, value) {
    const char *shard = json_string_value(value);
    if (json_object_get(opened, shard)) continue;
    if (json_object_set(opened, shard, json_true()) != 0) return FAIL_MEMORY();
    TRY(add_shard(opening, shard));
  }
  // Some writers leave the index of an earlier save behind, and some its single file.
  if (opening->rival && !json_object_get(opened, SAFETENSORS_FILE))
    return FAIL_INVALID("%s: this is from another save than the index beside it: name the one to "
                        "open, or remove the other",
                        opening->rival);
  model_sort(opening->model);
  json_object_foreach(opening->weight_map, name, value) {
    if (!model_find(opening->model, name))
      return FAIL_INVALID("%s: shard '%s' lacks tensor '%s'", opening->path,
                          json_string_value(value), name);
  }
  return accSuccess;
}

static accError_t add_index(Opening *opening) {
  File *file;
  TRY(file_open(opening->path, O_RDONLY, &file));
  size_t size = file->size;
  char *text = size <= SAFETENSORS_MAX_HEADER ? malloc(size + 1) : NULL;
  accError_t status = text ? file_read(file, 0, text, size)
                           : FAIL_INVALID("%s: too large for an index", opening->path);
  file_close(file);
  json_error_t error;
  json_t *index = NULL, *opened = json_object();
  if (status == accSuccess) index = json_loadb(text, size, JSON_REJECT_DUPLICATES, &error);
  if (status == accSuccess && !index)
    status = FAIL_INVALID("%s: the index is not valid JSON: %s", opening->path, error.text);
  free(text);
  opening->weight_map = json_object_get(index, "weight_map");
  if (status == accSuccess) status = add_shards(opening, opened);
  json_decref(opened);
  json_decref(index);
  return status;
}

static accError_t add_contents(Opening *opening) {
  if (!opening->ties) return FAIL_MEMORY();
  TRY(path_ends_with(opening->path, ".json") ? add_index(opening)
                                             : add_file(opening, opening->path, NULL));
  model_sort(opening->model);
  const char *name;
  json_t *target;
  json_object_foreach(opening->ties, name, target) {
    if (accModelTie(opening->model, name, json_string_value(target)) != accSuccess)
      return FAIL_INVALID(
          "%s: cannot tie '%s' to '%s': the first is taken or the second is missing", opening->path,
          name, json_string_value(target));
  }
  return accSuccess;
}

// `index` and `single` get the two paths.
static accError_t find_in_folder(const char *folder, char *index, char *single, Opening *opening) {
  TRY(path_join(index, folder, SAFETENSORS_INDEX));
  TRY(path_join(single, folder, SAFETENSORS_FILE));
  bool has_index = access(index, F_OK) == 0, has_single = access(single, F_OK) == 0;
  opening->path = has_index ? index : single;
  opening->rival = has_index && has_single ? single : NULL;
  if (has_index || has_single) return accSuccess;
  if (errno != ENOENT) return fail_system(single, "open");
  return FAIL(accErrorFileNotFound,
              "%s: has neither " SAFETENSORS_INDEX " nor " SAFETENSORS_FILE ": name the file",
              folder);
}

accError_t accModelOpen(accModel_t *model, const char *path) {
  if (!model || !path) return FAIL_NULL();
  *model = NULL;
  char index[PATH_MAX], single[PATH_MAX];
  struct stat about;
  bool is_folder = stat(path, &about) == 0 && S_ISDIR(about.st_mode);
  Opening opening = {.path = path};
  if (is_folder) TRY(find_in_folder(path, index, single, &opening));
  TRY(accModelCreate(&opening.model));
  opening.ties = json_object();
  accError_t status = add_contents(&opening);
  json_decref(opening.ties);
  if (status == accSuccess)
    *model = opening.model;
  else
    accModelDestroy(opening.model);
  return status;
}
