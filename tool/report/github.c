// The GitHub format: workflow commands, which Actions turns into annotations on a pull request.
#include "report/advice.h"
#include "report/bugs.h"
#include "report/printable.h"

#include <string.h>

// GitHub shows this many annotations of each level for a step, and drops the rest in silence.
enum { ANNOTATION_LIMIT = 10 };

// The runner undoes these escapes and no others. It reads `:` and `,` as syntax only in properties.
static void append_escaped(GString *out, const char *text, const char *special) {
  while (*text) {
    gsize plain = strcspn(text, special);
    printable_append(out, text, (gssize)plain);
    text += plain;
    if (*text) g_string_append_printf(out, "%%%02X", *text++);
  }
}

static void append_message(GString *out, const char *text) {
  g_string_append(out, "::");
  append_escaped(out, text, "%\r\n");
  g_string_append_c(out, '\n');
}

static void append_finding(GString *out, const char *prefix, const Finding *finding) {
  g_autofree char *path = g_strconcat(prefix, finding->file->name, NULL);
  Position start = finding->position;
  Position end = source_file_position(finding->file, finding->offset + finding->length);
  g_string_append(out, "::warning file=");
  append_escaped(out, path, "%\r\n:,");
  g_string_append_printf(out, ",line=%u,endLine=%u", start.line, end.line);
  // GitHub refuses columns on an annotation of several lines.
  if (start.line == end.line)
    g_string_append_printf(out, ",col=%u,endColumn=%u", start.column, end.column);
  g_string_append_printf(out, ",title=acc-rewrite (%s)", finding->rule->name);
  g_autofree char *text = g_strjoin("\n", finding->message, finding->note, NULL);
  append_message(out, text);
}

static void append_bug(GString *out, const char *prefix, const Bug *bug) {
  const Remark *error = bug_error(bug);
  g_autofree char *path =
      g_strconcat(g_path_is_absolute(error->file) ? "" : prefix, error->file, NULL);
  g_string_append(out, "::error file=");
  append_escaped(out, path, "%\r\n:,");
  g_string_append_printf(out, ",line=%u,title=acc-rewrite (", MAX(error->line, 1));
  append_escaped(out, bug->kind, "%\r\n:,");
  g_string_append_c(out, ')');
  g_autofree char *text = bug_message(bug);
  append_message(out, text);
}

// Lists in a folded part of the log what has no annotation. The runner looks for "::" at the start
// of a line and for "##[" anywhere in it, so the lines hold neither.
static void append_rest(const Report *report, const char *prefix, const bool *annotated,
                        GString *out) {
  g_autoptr(AdviceList) advice = advice_list_new(report);
  g_autoptr(GString) lines = g_string_new(NULL);
  for (guint i = 0; i < report->findings->len; i++) {
    if (annotated[i]) continue;
    const Finding *finding = report->findings->pdata[i];
    g_autofree char *message = advice_list_shorten(advice, finding);
    printable_append_line(lines, "- %s%s:%u:%u: %s [%s]", prefix, finding->file->name,
                          finding->position.line, finding->position.column, message,
                          finding->rule->name);
  }
  for (guint i = 0; i < advice->shared->len; i++)
    printable_append_line(lines, "Advice %u: %s", i + 1,
                          ((const Advice *)advice->shared->pdata[i])->text);
  g_string_replace(lines, "##[", "## [", 0);
  g_string_append_printf(out, "::group::The other findings\n%s::endgroup::\n", lines->str);
}

static void append_notice(guint count, const char *things, const char *where, GString *out) {
  g_string_append_printf(out,
                         "::notice title=acc-rewrite::GitHub shows %d annotations of a kind for a "
                         "step, so %u of the %u %s have none. %s\n",
                         ANNOTATION_LIMIT, count - ANNOTATION_LIMIT, count, things, where);
}

bool report_append_github(const Report *report, GString *out, GError **error) {
  (void)error;
  for (guint i = 0; i < MIN(report->failures->len, ANNOTATION_LIMIT); i++) {
    g_string_append(out, "::error title=acc-rewrite");
    append_message(out, report->failures->pdata[i]);
  }
  if (report->failures->len > ANNOTATION_LIMIT)
    append_notice(report->failures->len, "errors", "The step's log lists them.", out);

  g_autofree char *prefix = report_repository_prefix(report);
  const GPtrArray *bugs = bugs_of(report);
  for (guint i = 0; i < MIN(bugs->len, ANNOTATION_LIMIT); i++)
    append_bug(out, prefix, bugs->pdata[i]);
  if (bugs->len > ANNOTATION_LIMIT)
    append_notice(bugs->len, "reports of the checker", "The step's log lists them.", out);

  g_autofree bool *annotated = report_choose_findings(report, ANNOTATION_LIMIT);
  for (guint i = 0; i < report->findings->len; i++)
    if (annotated[i]) append_finding(out, prefix, report->findings->pdata[i]);
  if (report->findings->len > ANNOTATION_LIMIT) {
    append_notice(report->findings->len, "findings",
                  "The step's log lists them, and --format sarif shows them in the code.", out);
    append_rest(report, prefix, annotated, out);
  }
  return true;
}
