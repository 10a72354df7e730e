#include "verify/compare/repairs.h"

#include "locate/installation.h"

#include <string.h>

// The runtime's names only swap their prefix, except where CUDA has removed one and it maps to its
// successor. Returns that successor as CUDA spells it, which needs none of our headers; or NULL.
static char *successor_of(const Entry *entry) {
  if (!entry->to || !g_str_equal(entry->policy->library, "runtime") ||
      (entry->kind != ENTRY_FUNCTION && entry->kind != ENTRY_CONSTANT) ||
      !g_str_has_prefix(entry->name, "cuda") || !g_str_has_prefix(entry->to, "acc"))
    return NULL;
  g_autofree char *successor = g_strconcat("cuda", entry->to + strlen("acc"), NULL);
  return g_str_equal(successor, entry->name) ? NULL : g_steal_pointer(&successor);
}

static bool is_edit_of(const Finding *finding, const Edit *edit) {
  for (guint i = 0; i < finding->edits->len; i++) {
    const Edit *own = &g_array_index(finding->edits, Edit, i);
    if (own->offset == edit->offset && own->length == edit->length &&
        g_str_equal(own->text, edit->text))
      return true;
  }
  return false;
}

static void repair(Repairs *repairs, const Finding *finding, const Entry *entry,
                   const Change *change) {
  bool is_field = entry->kind == ENTRY_FIELD && entry->call;
  g_autofree char *successor = successor_of(entry);
  if (!is_field && !successor) return;
  for (guint i = 0; i < change->edits->len; i++) {
    Edit *edit = &g_array_index(change->edits, Edit, i);
    // A field becomes a call of one of our functions, which needs its header.
    if (is_field && (is_edit_of(finding, edit) || strstr(edit->text, "acc/")))
      g_hash_table_insert(repairs->texts, edit, g_strdup(edit->text));
    else if (successor && is_edit_of(finding, edit) && g_str_equal(edit->text, entry->to))
      g_hash_table_insert(repairs->texts, edit, g_strdup(successor));
  }
  g_ptr_array_add(repairs->lines, g_strdup_printf("%s:%u: %s becomes %s", finding->file->name,
                                                  finding->position.line, entry->name,
                                                  is_field ? entry->call : entry->to));
}

Repairs repairs_find(const Run *run) {
  const VerifyRequest *request = run->request;
  Repairs repairs = {g_hash_table_new_full(NULL, NULL, NULL, g_free),
                     g_ptr_array_new_with_free_func(g_free)};
  g_autoptr(GPtrArray) findings = request->find(request->scan, request->find_data);
  for (guint i = 0; i < findings->len; i++) {
    const Finding *finding = findings->pdata[i];
    const Entry *entry =
        policy_set_name(request->scan_request->policies, finding->name, finding->file->name);
    if (!entry || !entry->policy->built_in || !finding_is_automatic(finding)) continue;
    const Change *change = run_find_change(run, finding->file->path);
    if (change) repair(&repairs, finding, entry, change);
  }
  return repairs;
}

GStrv repairs_add_overloads(const char *const *command) {
  g_autofree char *header = installation_path("include/acc/cuda/removed_overloads.h");
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_strv_builder_add_many(words, command[0], "-include", header, NULL);
  g_strv_builder_addv(words, (const char **)command + 1);
  return g_strv_builder_end(words);
}

void repairs_note_overloads(Repairs *repairs, const char *name) {
  g_ptr_array_add(repairs->lines,
                  g_strdup_printf("%s: a device number for cudaMemAdvise or cudaMemPrefetchAsync "
                                  "becomes a location",
                                  name));
}

void repairs_clear(Repairs *repairs) {
  g_hash_table_unref(repairs->texts);
  g_ptr_array_unref(repairs->lines);
}
