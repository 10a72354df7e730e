// The GitHub format: workflow commands, which Actions turns into annotations on a pull request.
#include "report/printable.h"
#include "report/report.h"

#include <string.h>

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

bool report_append_github(const Report *report, GString *out, GError **error) {
  (void)error;
  g_autofree char *prefix = report_repository_prefix(report);
  for (guint i = 0; i < report->failures->len; i++) {
    g_string_append(out, "::error title=acc-rewrite");
    append_message(out, report->failures->pdata[i]);
  }
  for (guint i = 0; i < report->findings->len; i++)
    append_finding(out, prefix, report->findings->pdata[i]);
  return true;
}
