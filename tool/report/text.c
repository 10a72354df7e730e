// The text format: findings as a compiler prints warnings, then a summary.
#include "report/advice.h"
#include "report/printable.h"
#include "report/stats.h"
#include "report/verify_report.h"

#include <string.h>

enum { PAID_OFF_SHOWN = 20, SCAN_NOTES_SHOWN = 10 };

static void append_excerpt(const Finding *finding, GString *out) {
  gsize before = 0, start = out->len;
  g_autofree char *line = report_excerpt(finding, &before);
  gsize marked = MIN(finding->length, strlen(line + before));
  g_string_append_printf(out, "%5u", finding->position.line);
  int gutter = (int)(out->len - start);
  g_string_append(out, " | ");
  gsize indent = printable_append(out, line, (gssize)before);
  gsize width = printable_append(out, line + before, (gssize)marked);
  printable_append(out, line + before + marked, -1);
  g_string_append_printf(out, "\n%*s | %*s^", gutter, "", (int)indent, "");
  for (; width > 1; width--) g_string_append_c(out, '~');
  g_string_append_c(out, '\n');
}

static void append_finding(const Finding *finding, const AdviceList *advice, GString *out) {
  g_autofree char *message = advice_list_shorten(advice, finding);
  const char *name = finding->file->name;
  Position at = finding->position;
  printable_append_line(out, "%s:%u:%u: warning: %s [%s]", name, at.line, at.column, message,
                        finding->rule->name);
  append_excerpt(finding, out);
  if (finding->note)
    printable_append_line(out, "%s:%u:%u: note: %s", name, at.line, at.column, finding->note);
}

static void append_counts(const Report *report, GString *out) {
  guint total = report->findings->len, automatic = report_count_automatic(report);
  if (report->fixed)
    g_string_append_printf(out, "Rewrote %u use%s in %u file%s.\n", report->fixed,
                           plural(report->fixed), report->fixed_files, plural(report->fixed_files));
  g_string_append_printf(out, "Checked %u file%s: ", report->files, plural(report->files));
  const char *left = report->fixed ? " left" : "";
  if (total)
    g_string_append_printf(out, "%u finding%s%s, %u automatic%s and %u manual.\n", total,
                           plural(total), left, automatic, automatic ? " (--fix)" : "",
                           total - automatic);
  else
    g_string_append_printf(out, "no findings%s.\n", left);
  if (report->failures->len)
    g_string_append_printf(out, "The check is incomplete: see the %u error%s.\n",
                           report->failures->len, plural(report->failures->len));
}

static void append_hidden(const Report *report, GString *out) {
  const struct {
    guint count;
    const char *reason;
  } kinds[] = {{report->baselined, "in the baseline"},
               {report->hidden.waived, "waived"},
               {report->hidden.allowed, "in allowed paths"},
               {report->hidden.switched_off, "of rules that are off"}};
  gsize start = out->len;
  for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
    if (kinds[i].count)
      g_string_append_printf(out, "%s %u %s",
                             out->len > start ? "," : "Not reported:", kinds[i].count,
                             kinds[i].reason);
  if (out->len > start) g_string_append(out, ".\n");
}

static void append_notes(const GPtrArray *notes, guint shown, GString *out) {
  for (guint i = 0; i < MIN(notes->len, shown); i++)
    printable_append_line(out, "note: %s", (const char *)notes->pdata[i]);
  if (notes->len > shown)
    g_string_append_printf(out, "note: and %u more, which --format json lists\n",
                           notes->len - shown);
}

static void append_paid_off(const GPtrArray *list, GString *out) {
  if (list->len == 0) return;
  g_string_append_printf(out, "%u baseline %s paid off; run --write-baseline to remove %s:\n",
                         list->len, list->len == 1 ? "entry was" : "entries were",
                         list->len == 1 ? "it" : "them");
  for (guint i = 0; i < MIN(list->len, PAID_OFF_SHOWN); i++) {
    const PaidOff *paid = list->pdata[i];
    printable_append_line(out, "  %s: %s [%s]", paid->file, paid->name, paid->rule);
  }
  if (list->len > PAID_OFF_SHOWN)
    g_string_append_printf(out, "  and %u more, which --format json lists\n",
                           list->len - PAID_OFF_SHOWN);
}

void report_append_unpatched(const Report *report, GString *out) {
  g_autoptr(AdviceList) advice = advice_list_new(report);
  for (guint i = 0; i < report->findings->len; i++) {
    const Finding *finding = report->findings->pdata[i];
    if (!finding_is_automatic(finding) || finding->note) append_finding(finding, advice, out);
  }
  advice_list_append_text(advice, out);
}

void report_append_summary(const Report *report, GString *out) {
  if (report->with_stats) stats_append_text(report, out);
  if (report->verification) verify_report_append_text(report->verification, out);
  append_notes(report->scan_notes, SCAN_NOTES_SHOWN, out);
  append_notes(report->notes, G_MAXUINT, out);
  append_paid_off(report->paid_off, out);
  append_counts(report, out);
  append_hidden(report, out);
}

bool report_append_text(const Report *report, GString *out, GError **error) {
  (void)error;
  g_autoptr(AdviceList) advice = advice_list_new(report);
  for (guint i = 0; i < report->findings->len; i++)
    append_finding(report->findings->pdata[i], advice, out);
  if (report->findings->len) g_string_append_c(out, '\n');
  advice_list_append_text(advice, out);
  report_append_summary(report, out);
  return true;
}
