// The HTML format: report.html with the JSON report inside. The page puts that data on screen only
// as text nodes, so the one thing to guard here is the element that carries it.
#include "locate/installation.h"
#include "report/json.h"
#include "report/stats.h"

#include <string.h>

#define DATA_MARKER "@REPORT@"

static json_t *finding_on_page(const Finding *finding, const AdviceList *advice) {
  json_t *item = report_json_finding(finding, advice);
  g_autofree char *message = advice_list_shorten(advice, finding);
  json_object_set_new(item, "message", report_json_string(message));
  gsize before = 0;
  g_autofree char *line = report_excerpt(finding, &before);
  json_object_set_new(item, "source", report_json_string(g_strstrip(line)));
  return item;
}

static void append_data(const Report *report, GString *out) {
  g_autoptr(AdviceList) advice = advice_list_new(report);
  json_t *document = report_json_document(report, advice);
  g_autofree char *project = g_path_get_basename(report->root);
  json_object_set_new(document, "project", report_json_string(project));
  if (!report->with_stats) json_object_set_new(document, "stats", stats_json(report));
  JsonWriter writer = json_writer_begin(document, JSON_LAYOUT_IN_SCRIPT, out);
  for (guint i = 0; i < report->findings->len; i++)
    json_writer_add(&writer, finding_on_page(report->findings->pdata[i], advice));
  json_writer_end(&writer);
}

bool report_append_html(const Report *report, GString *out, GError **error) {
  g_autofree char *path = installation_path("share/acc-rewrite/report.html");
  g_autofree char *page = NULL;
  const char *marker =
      g_file_get_contents(path, &page, NULL, NULL) ? strstr(page, DATA_MARKER) : NULL;
  if (!marker) {
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                "%s is missing or damaged; install acc-rewrite again", path);
    return false;
  }
  g_string_append_len(out, page, marker - page);
  append_data(report, out);
  g_string_append(out, marker + strlen(DATA_MARKER));
  return true;
}
