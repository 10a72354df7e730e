// Keeps the parser's results between runs. An entry is used only if its checksum holds, its key is
// the one asked for, no file that the parse read has changed, and no header that it looked for has
// appeared in a new place. It is written by rename, so runs can share a folder. Any trouble reading
// or writing one is just a miss. One thread uses it.
#pragma once

#include "scan/parse/protocol.h"

typedef struct Cache Cache;

// `folder` may be NULL, for a cache that keeps nothing.
Cache *cache_new(const char *folder);
void cache_free(Cache *cache);

// `slot` names the entry's file; a newer result for the same slot replaces the older. `folders`
// is the search path of the parse, NULL-terminated.
GVariant *cache_load(Cache *cache, const char *slot, const char *key, char *const *folders);
void cache_store(Cache *cache, const char *slot, const char *key, char *const *folders,
                 GVariant *result);

// Adds `text` to `key` so that no two sequences of texts give the same bytes.
void key_add(GChecksum *key, const char *text);
// Adds what changes when the file or folder at `path` does.
void key_add_stamp(GChecksum *key, const char *path);
