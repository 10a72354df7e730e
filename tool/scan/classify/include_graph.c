#include "scan/classify/include_graph.h"

bool include_is_directive(const FileUses *file, const IncludeUse *use) {
  return tokens_is_any(file->tokens, file->tokens->items[use->token].directive + 1,
                       "include include_next import");
}

bool include_brings_cuda(const FileUses *file, const IncludeUse *use) {
  bool declares_nothing =
      g_str_equal(use->name, "acc/target.h") || g_str_equal(use->name, "acc/cuda_names.h");
  bool of_interface = g_str_has_prefix(use->name, "acc/") && !use->target && !declares_nothing;
  bool of_toolkit = use->vendor && (!use->entry || use->entry->policy->built_in);
  return (of_toolkit || of_interface) && include_is_directive(file, use);
}

bool token_is_unconditional(const FileUses *file, int token) {
  return outline_is_unconditional(file->outline, file->outline->branch_of[token]);
}

bool branch_is_within(const Outline *outline, int inner, int outer) {
  while (inner > outer) inner = outline_branch(outline, inner)->parent;
  return inner == outer;
}

static void add_once(GPtrArray *files, GHashTable *seen, const FileUses *file) {
  if (file && g_hash_table_add(seen, (void *)file)) g_ptr_array_add(files, (void *)file);
}

bool file_is_optional(const FileUses *file) {
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  add_once(files, seen, file);
  for (guint next = 0; next < files->len; next++) {
    const GArray *includers = ((FileUses *)files->pdata[next])->includers;
    if (includers->len == 0) return false;
    for (guint i = 0; i < includers->len; i++) {
      Spot includer = g_array_index(includers, Spot, i);
      if (token_is_unconditional(includer.file, includer.token))
        add_once(files, seen, includer.file);
    }
  }
  return true;
}

bool file_always_includes_cuda(const FileUses *file) {
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  add_once(files, seen, file);
  for (guint next = 0; next < files->len; next++) {
    const FileUses *reached = files->pdata[next];
    for (guint i = 0; i < reached->includes->len; i++) {
      const IncludeUse *use = file_include(reached, i);
      if (!token_is_unconditional(reached, use->token)) continue;
      if (include_brings_cuda(reached, use)) return true;
      if (include_is_directive(reached, use)) add_once(files, seen, use->target);
    }
  }
  return false;
}

GHashTable *files_leading_to(const FileUses *file) {
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  GHashTable *seen = g_hash_table_new(NULL, NULL);
  add_once(files, seen, file);
  for (guint next = 0; next < files->len; next++) {
    const GArray *includers = ((FileUses *)files->pdata[next])->includers;
    for (guint i = 0; i < includers->len; i++)
      add_once(files, seen, g_array_index(includers, Spot, i).file);
  }
  return seen;
}

static void add_targets(GPtrArray *files, GHashTable *seen, const FileUses *file, int branch) {
  for (guint i = 0; i < file->includes->len; i++) {
    const IncludeUse *use = file_include(file, i);
    if (use->target && include_is_directive(file, use) &&
        branch_is_within(file->outline, file->outline->branch_of[use->token], branch))
      add_once(files, seen, use->target);
  }
}

GPtrArray *files_reached_from(const FileUses *file, int branch) {
  GPtrArray *files = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_hash_table_add(seen, (void *)file);
  add_targets(files, seen, file, branch);
  for (guint next = 0; next < files->len; next++) add_targets(files, seen, files->pdata[next], 0);
  return files;
}
