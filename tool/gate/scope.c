#include "gate/scope.h"

#include "gate/gate.h"
#include "gate/git.h"

#include <stdlib.h>
#include <string.h>

bool scope_set_shard(ReportScope *scope, const char *text, GError **error) {
  g_auto(GStrv) parts = g_strsplit(text, "/", 2);
  guint64 shard = 0, shards = 0;
  if (g_strv_length(parts) != 2 ||
      !g_ascii_string_to_unsigned(parts[1], 10, 1, G_MAXINT, &shards, NULL) ||
      !g_ascii_string_to_unsigned(parts[0], 10, 1, shards, &shard, NULL)) {
    g_set_error(error, GATE_ERROR, 0, "--shard takes I/N with I from 1 to N, such as 2/4, not '%s'",
                text);
    return false;
  }
  scope->shard = (guint)shard;
  scope->shards = (guint)shards;
  return true;
}

// A file is reported under its real name, so a link that has changed stands for its target.
static void add_link_target(ReportScope *scope, const char *root, const char *name) {
  g_autofree char *path = g_build_filename(root, name, NULL);
  g_autofree char *real = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? realpath(path, NULL) : NULL;
  const char *target = real ? path_below(root, real) : NULL;
  if (target && *target) g_hash_table_add(scope->changed, g_strdup(target));
}

bool scope_set_changed_since(ReportScope *scope, const char *root, const char *ref,
                             GError **error) {
  g_autoptr(GPtrArray) names = git_changed_files(root, ref, error);
  if (!names) return false;
  scope->changed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < names->len; i++) {
    const char *name = names->pdata[i];
    g_hash_table_add(scope->changed, g_strndup(name, strlen(name) - g_str_has_suffix(name, "/")));
    add_link_target(scope, root, name);
  }
  return true;
}

void scope_clear(ReportScope *scope) { g_clear_pointer(&scope->changed, g_hash_table_unref); }

bool scope_is_partial(const ReportScope *scope) { return scope->changed || scope->shards > 1; }

static bool has_changed(GHashTable *changed, const char *name) {
  g_autofree char *prefix = g_strdup(name);
  while (!g_hash_table_contains(changed, prefix)) {
    char *slash = strrchr(prefix, '/');
    if (!slash) return false;
    *slash = '\0';
  }
  return true;
}

// Without the extension, so that a source and its header go together and are parsed once.
static guint shard_of(const char *name, guint shards) {
  const char *dot = strrchr(name, '.');
  gsize length = dot && !strchr(dot, '/') ? (gsize)(dot - name) : strlen(name);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, name, (gssize)length);
  digest[8] = '\0';
  return 1 + (guint)(g_ascii_strtoull(digest, NULL, 16) % shards);
}

bool scope_holds(const ReportScope *scope, const char *name) {
  return (!scope->changed || has_changed(scope->changed, name)) &&
         (scope->shards <= 1 || shard_of(name, scope->shards) == scope->shard);
}
