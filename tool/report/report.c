#include "report/report.h"

#include "gate/git.h"

#include <string.h>

enum { EXCERPT_BEFORE = 120, EXCERPT_AFTER = 160 };

guint report_count_automatic(const Report *report) {
  guint count = 0;
  for (guint i = 0; i < report->findings->len; i++)
    count += finding_is_automatic(report->findings->pdata[i]);
  return count;
}

const char *report_library_of(const Finding *finding) {
  return finding->library ? finding->library : "other";
}

bool *report_choose_findings(const Report *report, guint limit) {
  guint count = report->findings->len;
  guint manual_room = MIN(limit, count - report_count_automatic(report));
  guint automatic_room = limit - manual_room;
  bool *chosen = g_new(bool, count);
  for (guint i = 0; i < count; i++) {
    guint *room = finding_is_automatic(report->findings->pdata[i]) ? &automatic_room : &manual_room;
    chosen[i] = *room > 0;
    *room -= chosen[i];
  }
  return chosen;
}

char *report_repository_prefix(const Report *report) {
  g_autofree char *top = git_top_level(report->root);
  const char *below = top ? path_below(top, report->root) : "";
  return g_strconcat(below, *below ? "/" : "", NULL);
}

static bool is_continuation(char byte) { return ((guchar)byte & 0xC0) == 0x80; }

char *report_excerpt(const Finding *finding, gsize *before) {
  const char *at = finding->file->text + finding->offset;
  *before = MIN(finding->position.column - 1, EXCERPT_BEFORE);
  while (*before > 0 && is_continuation(*(at - *before))) --*before;
  gsize after = 0;
  while (at[after] && !strchr("\r\n", at[after]) &&
         (after < EXCERPT_AFTER || (after < EXCERPT_AFTER + 3 && is_continuation(at[after]))))
    after++;
  return g_strndup(at - *before, *before + after);
}

json_t *report_json_string(const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  return json_string(valid);
}

json_t *report_json_lines(const GPtrArray *lines) {
  json_t *list = json_array();
  for (guint i = 0; lines && i < lines->len; i++)
    json_array_append_new(list, report_json_string(lines->pdata[i]));
  return list;
}
