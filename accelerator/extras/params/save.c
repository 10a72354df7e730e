// A save never touches a file of the previous one. Its shards get names that are free, and renaming
// the new index over the old is the one step that switches. Only then do the old shards go, along
// with whatever a killed save left behind. A model that was opened from them reads on through its
// open files.
#include "failure.h"
#include "safetensors.h"

#include <acc/process.h>

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define UNFINISHED ".unfinished"
#define DIGITS "[0-9][0-9][0-9][0-9][0-9]"
enum { MAX_SHARDS = 99999, SHARD_NAME_SIZE = 96 };

typedef struct {
  const Model *model;
  const char *folder;
  int descriptor; // Of the folder. The listing owns it.
  DIR *listing;
  size_t limit, shards;
  unsigned generation; // Sets the shards' names apart from those in the folder.
} Save;

// The shard that starts at tensor `begin` ends before the tensor returned.
static size_t shard_end(const Save *save, size_t begin) {
  size_t end = begin, bytes = 0;
  for (; end < save->model->count; end++) {
    const Storage *storage = save->model->tensors[end].storage;
    if (storage->first_name != end) continue;
    bytes += storage->bytes;
    if (bytes > save->limit && end > begin) break;
  }
  return end;
}

static void shard_name(const Save *save, size_t shard, char *name) {
  char generation[16] = "";
  if (save->generation > 0) snprintf(generation, sizeof generation, ".%u", save->generation);
  snprintf(name, SHARD_NAME_SIZE, "model-%05zu-of-%05zu%s.safetensors", shard + 1, save->shards,
           generation);
}

static bool names_are_free(const Save *save) {
  for (size_t shard = 0; shard < save->shards; shard++) {
    char name[SHARD_NAME_SIZE];
    struct stat about;
    shard_name(save, shard, name);
    if (fstatat(save->descriptor, name, &about, AT_SYMLINK_NOFOLLOW) == 0) return false;
  }
  return true;
}

static accError_t write_tensors(const Model *model, size_t begin, size_t end, const char *path) {
  File *file;
  TRY(file_open(path, O_WRONLY | O_CREAT | O_EXCL, &file));
  accError_t status = safetensors_write(model, begin, end, file);
  file_close(file);
  return status;
}

static accError_t write_shards(const Save *save, json_t *weight_map, size_t *total) {
  for (size_t shard = 0, i = 0; shard < save->shards; shard++) {
    char name[SHARD_NAME_SIZE], path[PATH_MAX];
    size_t end = shard_end(save, i);
    shard_name(save, shard, name);
    TRY(path_join(path, save->folder, name));
    TRY(write_tensors(save->model, i, end, path));
    for (; i < end; i++) {
      const Tensor *tensor = &save->model->tensors[i];
      if (tensor->storage->first_name != i) continue;
      *total += tensor->storage->bytes;
      if (json_object_set_new(weight_map, tensor->name, json_string(name))) return FAIL_MEMORY();
    }
  }
  return accSuccess;
}

static accError_t write_index(const char *path, json_t *weight_map, size_t total) {
  json_t *index =
      json_pack("{s{sI}sO}", "metadata", "total_size", (json_int_t)total, "weight_map", weight_map);
  char *text = json_dumps(index, JSON_INDENT(2));
  json_decref(index);
  File *file = NULL;
  accError_t status = text ? file_open(path, O_WRONLY | O_CREAT | O_EXCL, &file) : FAIL_MEMORY();
  if (status == accSuccess) status = file_write(file, 0, text, strlen(text));
  if (status == accSuccess) status = file_sync(file);
  file_close(file);
  free(text);
  return status;
}

// Gives the unfinished file its name, or removes it if writing it has failed.
static accError_t commit(const Save *save, accError_t status, const char *unfinished,
                         const char *path) {
  fsync(save->descriptor); // The shards' names must reach the disk before the index does.
  if (status == accSuccess && rename(unfinished, path) != 0) status = fail_system(path, "replace");
  if (status != accSuccess) unlink(unfinished);
  fsync(save->descriptor);
  return status;
}

static bool is_own_shard(const Save *save, const char *name) {
  char own[SHARD_NAME_SIZE];
  size_t number = strtoul(name + strlen("model-"), NULL, 10);
  if (number < 1 || number > save->shards) return false;
  shard_name(save, number - 1, own);
  return strcmp(name, own) == 0;
}

// Removes either this save's shards or all others.
static void remove_shards(const Save *save, bool own) {
  for (const struct dirent *entry; (entry = readdir(save->listing));)
    if (fnmatch("model-" DIGITS "-of-" DIGITS "?(.+([0-9])).safetensors", entry->d_name,
                FNM_EXTMATCH) == 0 &&
        is_own_shard(save, entry->d_name) == own)
      unlinkat(save->descriptor, entry->d_name, 0);
}

static accError_t save_shards(Save *save) {
  for (size_t i = 0; i < save->model->count; i = shard_end(save, i)) save->shards++;
  if (save->shards > MAX_SHARDS)
    return FAIL_INVALID("%s: %zu shards are too many: make them larger", save->folder,
                        save->shards);
  while (!names_are_free(save)) save->generation++;
  char path[PATH_MAX], unfinished[PATH_MAX];
  TRY(path_join(path, save->folder, SAFETENSORS_INDEX));
  TRY(path_join(unfinished, save->folder, SAFETENSORS_INDEX UNFINISHED));
  unlink(unfinished);

  size_t total = 0;
  json_t *weight_map = json_object();
  accError_t status = write_shards(save, weight_map, &total);
  if (status == accSuccess) status = write_index(unfinished, weight_map, total);
  json_decref(weight_map);
  status = commit(save, status, unfinished, path);
  // Other loaders prefer a single file to an index, and would read the old values from it.
  if (status == accSuccess) unlinkat(save->descriptor, SAFETENSORS_FILE, 0);
  remove_shards(save, status != accSuccess);
  return status;
}

static accError_t save_single_file(const Save *save, const char *path) {
  char unfinished[PATH_MAX];
  if (snprintf(unfinished, sizeof unfinished, "%s" UNFINISHED, path) >= PATH_MAX)
    return FAIL_INVALID("%.200s: the path is too long", path);
  const char *slash = strrchr(path, '/');
  if (strcmp(slash ? slash + 1 : path, SAFETENSORS_FILE) == 0 &&
      faccessat(save->descriptor, SAFETENSORS_INDEX, F_OK, 0) == 0)
    return FAIL_INVALID("%s: the index beside it would hide it: save to the folder instead", path);
  unlink(unfinished);
  return commit(save, write_tensors(save->model, 0, save->model->count, unfinished), unfinished,
                path);
}

accError_t accModelSave(accModel_t model, const char *path, size_t maxShardBytes) {
  if (!model || !path) return FAIL_NULL();
  if (model->partial_name)
    return FAIL(accErrorIllegalState,
                "%s: this process does not hold all of tensor '%s': save what accModelGather "
                "gives, or save before accModelShard",
                path, model->partial_name);
  if (accProcessIndex() < 0) return FAIL_INVALID("%s: not saved: %s", path, accProcessError());
  if (!accIsMainProcess()) return accSuccess;

  char parent[PATH_MAX];
  path_folder(parent, path);
  bool single = path_ends_with(path, ".safetensors");
  if (!single && mkdir(path, 0777) != 0 && errno != EEXIST) return fail_system(path, "create");
  Save save = {.model = model, .folder = single ? parent : path};
  save.limit = maxShardBytes > 0 ? maxShardBytes : SIZE_MAX;
  save.descriptor = open(save.folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (save.descriptor < 0) return fail_system(save.folder, "open");
  save.listing = fdopendir(save.descriptor);
  if (!save.listing) {
    close(save.descriptor);
    return FAIL_MEMORY();
  }
  // Two runs that save to one folder take turns, where the file system has locks.
  flock(save.descriptor, LOCK_EX);
  model_mark_first_names(model);
  accError_t status = single ? save_single_file(&save, path) : save_shards(&save);
  closedir(save.listing);
  return status;
}
