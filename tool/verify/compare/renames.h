// The texts that the rewrite has replaced, to recognise a string that was made from one: with
// #call, CHECK(cudaFree(p)) prints "cudaFree(p)" before the rewrite and "accFree(p)" after it.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Renames Renames;

Renames *renames_new(void);
void renames_free(Renames *renames);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Renames, renames_free)

// `before` is empty for an insertion, and `after` for a deletion.
void renames_add(Renames *renames, const char *before, const char *after);

// The file is JSON: a list of [before, after].
bool renames_save(const Renames *renames, const char *path);
// NULL if it cannot be read.
Renames *renames_load(const char *path);

// Whether renames, of which at least one has a name in it, turn `before` into `after`.
bool renames_explain(const Renames *renames, const char *before, const char *after);

// Takes a source's preprocessed text from both sides, and returns `after` with each string that was
// made from a rewritten name put back as it is in `before`. Adds each pair, with its quotes, to
// `restored`, which maps the new string to the old.
GString *renames_restore_strings(const Renames *renames, const char *before, const char *after,
                                 GHashTable *restored);
