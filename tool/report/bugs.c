#include "report/bugs.h"

#include "report/printable.h"

const GPtrArray *bugs_of(const Report *report) {
  static const GPtrArray none;
  const Verification *verification = report->verification;
  const GPtrArray *bugs = verification ? verification->stages[STAGE_CPU_CHECKS].bugs : NULL;
  return bugs ? bugs : &none;
}

// All that follows the error's own line.
static void append_rest(const Bug *bug, const char *indent, GString *out) {
  for (guint i = 0; i < bug->remarks->len; i++) {
    const Remark *remark = &g_array_index(bug->remarks, Remark, i);
    if (i > 0 && remark->file)
      printable_append_line(out, "%s%s:%u:%u: note: %s", indent, remark->file, remark->line,
                            remark->column, remark->text);
    else if (i > 0)
      printable_append_line(out, "%s  %s", indent, remark->text);
    if (remark->who) printable_append_line(out, "%s  %s", indent, remark->who);
  }
  printable_append_line(out, "%s  It happened %" G_GUINT64_FORMAT " time%s.", indent, bug->count,
                        bug->count == 1 ? "" : "s");
}

void bug_append_text(const Bug *bug, const char *indent, GString *out) {
  const Remark *error = bug_error(bug);
  printable_append_line(out, "%s%s:%u:%u: error: %s [%s]", indent, error->file, error->line,
                        error->column, error->text, bug->kind);
  append_rest(bug, indent, out);
}

char *bug_message(const Bug *bug) {
  GString *text = g_string_new(NULL);
  printable_append_line(text, "%s", bug_error(bug)->text);
  append_rest(bug, "", text);
  g_string_append(text, "This is the project's own bug, not the rewrite's.");
  return g_string_free(text, FALSE);
}

static json_t *remark_json(const Remark *remark) {
  json_t *object = json_pack("{so so*}", "message", report_json_string(remark->text), "thread",
                             remark->who ? report_json_string(remark->who) : NULL);
  if (remark->file)
    json_object_update_new(object, json_pack("{so si si}", "file", report_json_string(remark->file),
                                             "line", remark->line, "column", remark->column));
  return object;
}

json_t *bug_json(const Bug *bug) {
  json_t *object = remark_json(bug_error(bug)), *notes = json_array();
  for (guint i = 1; i < bug->remarks->len; i++)
    json_array_append_new(notes, remark_json(&g_array_index(bug->remarks, Remark, i)));
  json_object_update_new(object, json_pack("{so sI so}", "kind", report_json_string(bug->kind),
                                           "count", (json_int_t)bug->count, "notes", notes));
  return object;
}
