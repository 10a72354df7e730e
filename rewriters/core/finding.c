#include "rewriters/core/finding.h"

#include <string.h>

static void clear_edit(void *edit) { g_free(((Edit *)edit)->text); }

GArray *edits_new(void) {
  GArray *edits = g_array_new(FALSE, FALSE, sizeof(Edit));
  g_array_set_clear_func(edits, clear_edit);
  return edits;
}

int edit_compare(const void *left, const void *right) {
  const Edit *a = left, *b = right;
  if (a->offset != b->offset) return a->offset < b->offset ? -1 : 1;
  if (a->length != b->length) return a->length < b->length ? -1 : 1;
  if (a->order != b->order) return a->order < b->order ? -1 : 1;
  return strcmp(a->text, b->text);
}

Finding *finding_new(const Rule *rule, const SourceFile *file, gsize offset, gsize length,
                     const char *name, const char *library, const char *format, ...) {
  Finding *finding = g_new0(Finding, 1);
  *finding = (Finding){.file = file,
                       .offset = offset,
                       .length = length,
                       .position = source_file_position(file, offset),
                       .rule = rule,
                       .name = g_strdup(name),
                       .library = g_strdup(library),
                       .edits = edits_new()};
  va_list arguments;
  va_start(arguments, format);
  finding->message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return finding;
}

void finding_free(Finding *finding) {
  if (!finding) return;
  g_free(finding->name);
  g_free(finding->library);
  g_free(finding->message);
  g_array_unref(finding->edits);
  g_free(finding->header);
  g_free(finding->note);
  g_free(finding);
}

void finding_add_edit(Finding *finding, gsize offset, gsize length, const char *text, int order) {
  Edit edit = {offset, length, g_strdup(text), order};
  g_array_append_val(finding->edits, edit);
}

bool finding_is_automatic(const Finding *finding) { return finding->edits->len > 0; }

bool finding_is_of_any(const Finding *finding, GPtrArray *rules) {
  return g_ptr_array_find(rules, finding->rule, NULL) ||
         (finding->former_rule && g_ptr_array_find(rules, finding->former_rule, NULL));
}

GPtrArray *findings_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)finding_free);
}

static int compare_findings(const void *left, const void *right) {
  const Finding *a = *(Finding *const *)left, *b = *(Finding *const *)right;
  int order = a->file == b->file ? 0 : strcmp(a->file->name, b->file->name);
  if (order == 0) order = (a->offset > b->offset) - (a->offset < b->offset);
  if (order == 0) order = strcmp(a->rule->name, b->rule->name);
  return order ? order : strcmp(a->name, b->name);
}

void findings_sort(GPtrArray *findings) { g_ptr_array_sort(findings, compare_findings); }

void finding_make_manual(Finding *finding, const Rule *rule, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *old_message = finding->message;
  finding->message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  finding->rule = rule;
  g_array_set_size(finding->edits, 0);
  g_clear_pointer(&finding->header, g_free);
  g_clear_pointer(&finding->note, g_free);
}
