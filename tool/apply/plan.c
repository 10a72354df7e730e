// The edit engine. A file's edits are sorted by a total order, so that the result cannot depend on
// the order of the findings; then one pass drops repeats, finds overlaps and builds the new text.
#include "apply/change.h"

#include <string.h>

G_DEFINE_QUARK(acc_apply_error, apply_error)

typedef struct {
  const Finding *finding;
  const Edit *edit;
} Proposal;

static int compare_files(const SourceFile *a, const SourceFile *b) {
  return a == b ? 0 : strcmp(a->name, b->name);
}

static int compare_proposals(const void *left, const void *right) {
  const Proposal *a = left, *b = right;
  int order = compare_files(a->finding->file, b->finding->file);
  return order ? order : edit_compare(a->edit, b->edit);
}

static GArray *sorted_proposals(const GPtrArray *findings) {
  GArray *proposals = g_array_new(FALSE, FALSE, sizeof(Proposal));
  for (guint i = 0; i < findings->len; i++) {
    const Finding *finding = findings->pdata[i];
    for (guint j = 0; finding->edits && j < finding->edits->len; j++) {
      Proposal proposal = {finding, &g_array_index(finding->edits, Edit, j)};
      g_array_append_val(proposals, proposal);
    }
  }
  g_array_sort(proposals, compare_proposals);
  return proposals;
}

// Insertions of one text with different orders are two edits, as for two closing brackets.
static bool is_repeat(const Edit *a, const Edit *b) {
  return a->offset == b->offset && a->length == b->length && (a->length || a->order == b->order) &&
         g_str_equal(a->text, b->text);
}

static Change *change_new(const SourceFile *file) {
  Change *change = g_new(Change, 1);
  *change = (Change){file, g_string_sized_new(file->length), edits_new()};
  return change;
}

static void change_free(Change *change) {
  g_string_free(change->text, TRUE);
  g_array_unref(change->edits);
  g_free(change);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Change, change_free)

static void refuse(const Proposal *proposal, const char *problem, const char *other,
                   GError **error) {
  const SourceFile *file = proposal->finding->file;
  Position position = source_file_position(file, MIN(proposal->edit->offset, file->length));
  g_set_error(error, APPLY_ERROR, 0,
              "%s:%u:%u: the rewrite of %s %s%s; rewrite that line by hand, or mark it with "
              "ignore-cuda",
              file->name, position.line, position.column, proposal->finding->name, problem, other);
}

static Change *plan_file(const Proposal *proposals, guint count, GError **error) {
  const SourceFile *file = proposals->finding->file;
  g_autoptr(Change) change = change_new(file);
  gsize done = 0;
  for (guint i = 0; i < count; i++) {
    const Edit *edit = proposals[i].edit;
    if (i > 0 && is_repeat(proposals[i - 1].edit, edit)) continue;
    if (edit->offset > file->length || edit->length > file->length - edit->offset) {
      refuse(&proposals[i], "lies past the end of the file", "", error);
      return NULL;
    }
    if (i > 0 && edit->offset < done) {
      refuse(&proposals[i], "overlaps that of ", proposals[i - 1].finding->name, error);
      return NULL;
    }
    g_string_append_len(change->text, file->text + done, (gssize)(edit->offset - done));
    g_string_append(change->text, edit->text);
    done = edit->offset + edit->length;
    Edit copy = {edit->offset, edit->length, g_strdup(edit->text), edit->order};
    g_array_append_val(change->edits, copy);
  }
  g_string_append_len(change->text, file->text + done, (gssize)(file->length - done));
  return g_steal_pointer(&change);
}

GPtrArray *changes_plan(const GPtrArray *findings, GError **error) {
  g_autoptr(GArray) sorted = sorted_proposals(findings);
  const Proposal *proposals = (const Proposal *)sorted->data;
  g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func((GDestroyNotify)change_free);
  for (guint first = 0, end = 0; first < sorted->len; first = end) {
    const SourceFile *file = proposals[first].finding->file;
    while (end < sorted->len && compare_files(proposals[end].finding->file, file) == 0) end++;
    g_autoptr(Change) change = plan_file(proposals + first, end - first, error);
    if (!change) return NULL;
    if (change->text->len != file->length ||
        memcmp(change->text->str, file->text, file->length) != 0)
      g_ptr_array_add(changes, g_steal_pointer(&change));
  }
  return g_steal_pointer(&changes);
}
