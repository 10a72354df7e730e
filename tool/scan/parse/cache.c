// An entry is the hex checksum of the rest, then the result. The checksum also covers the key and
// the stamps of the files that were read, so one comparison catches damage and staleness alike.
#include "scan/parse/cache.h"

#include <string.h>
#include <sys/stat.h>

enum { SEAL_LENGTH = 32 };

struct Cache {
  char *folder;
  GHashTable *stamps; // By path: most units read the same few hundred system headers.
};

Cache *cache_new(const char *folder) {
  Cache *cache = g_new0(Cache, 1);
  cache->folder = g_strdup(folder);
  cache->stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  return cache;
}

void cache_free(Cache *cache) {
  if (!cache) return;
  g_free(cache->folder);
  g_hash_table_unref(cache->stamps);
  g_free(cache);
}

void key_add(GChecksum *key, const char *text) {
  g_checksum_update(key, (const guchar *)text, (gssize)strlen(text) + 1);
}

// Empty if there is no such file.
static char *stamp_of(const char *path) {
  struct stat status;
  if (stat(path, &status) != 0) return g_strdup("");
  return g_strdup_printf("%lld %lld.%ld", (long long)status.st_size,
                         (long long)status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

void key_add_stamp(GChecksum *key, const char *path) {
  g_autofree char *stamp = stamp_of(path);
  key_add(key, stamp);
}

static const char *known_stamp(Cache *cache, const char *path) {
  char *stamp = g_hash_table_lookup(cache->stamps, path);
  if (stamp) return stamp;
  stamp = stamp_of(path);
  g_hash_table_insert(cache->stamps, g_strdup(path), stamp);
  return stamp;
}

static void add_if_present(Cache *cache, GChecksum *seal, const char *path) {
  if (*known_stamp(cache, path)) key_add(seal, path);
}

static char *seal_of(Cache *cache, const char *key, char *const *folders, GVariant *result) {
  g_autoptr(GChecksum) seal = g_checksum_new(G_CHECKSUM_MD5);
  key_add(seal, key);
  g_checksum_update(seal, g_variant_get_data(result), (gssize)g_variant_get_size(result));
  g_autofree const char **paths = NULL, **sought = NULL;
  g_variant_get_child(result, RESULT_DEPENDENCIES, "^a&ay", &paths);
  for (const char **path = paths; *path; path++) key_add(seal, known_stamp(cache, *path));
  g_variant_get_child(result, RESULT_SOUGHT, "^a&ay", &sought);
  for (const char **name = sought; *name; name++) {
    if (g_path_is_absolute(*name)) add_if_present(cache, seal, *name);
    for (char *const *folder = folders; *folder && !g_path_is_absolute(*name); folder++) {
      g_autofree char *path = g_strconcat(*folder, "/", *name, NULL);
      add_if_present(cache, seal, path);
    }
  }
  return g_strdup(g_checksum_get_string(seal));
}

GVariant *cache_load(Cache *cache, const char *slot, const char *key, char *const *folders) {
  if (!cache->folder) return NULL;
  g_autofree char *path = g_build_filename(cache->folder, slot, NULL);
  char *content = NULL;
  gsize length = 0;
  if (!g_file_get_contents(path, &content, &length, NULL)) return NULL;
  g_autoptr(GBytes) whole = g_bytes_new_take(content, length);
  if (length <= SEAL_LENGTH) return NULL;

  g_autoptr(GBytes) bytes = g_bytes_new_from_bytes(whole, SEAL_LENGTH, length - SEAL_LENGTH);
  g_autoptr(GVariant) result =
      g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(PARSE_RESULT_TYPE), bytes, FALSE));
  g_autofree char *seal = seal_of(cache, key, folders, result);
  return memcmp(seal, content, SEAL_LENGTH) == 0 ? g_steal_pointer(&result) : NULL;
}

void cache_store(Cache *cache, const char *slot, const char *key, char *const *folders,
                 GVariant *result) {
  if (parse_result_has(result, FLAW_UNKNOWN_SEARCH)) return;
  if (!cache->folder || g_mkdir_with_parents(cache->folder, 0700) != 0) return;
  g_autofree char *seal = seal_of(cache, key, folders, result);
  g_autoptr(GString) content = g_string_new(seal);
  g_string_append_len(content, g_variant_get_data(result), (gssize)g_variant_get_size(result));
  g_autofree char *path = g_build_filename(cache->folder, slot, NULL);
  g_file_set_contents_full(path, content->str, (gssize)content->len,
                           G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600,
                           NULL);
}
