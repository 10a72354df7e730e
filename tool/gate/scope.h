// The share of the project that one run reports on: --changed-since and --shard.
//
// A scope narrows what is reported, never what a file is read with. A header's findings depend on
// the sources that include it, so those stay in the scan whichever shard they belong to.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  GHashTable *changed; // The names of changed files and folders, or NULL for all.
  guint shard, shards; // From 1, or both 0.
} ReportScope;

// Reads "I/N".
bool scope_set_shard(ReportScope *scope, const char *text, GError **error);
bool scope_set_changed_since(ReportScope *scope, const char *root, const char *ref, GError **error);
void scope_clear(ReportScope *scope);

bool scope_is_partial(const ReportScope *scope);
// `name` is relative to the root. Exactly one shard holds it, on every machine.
bool scope_holds(const ReportScope *scope, const char *name);
