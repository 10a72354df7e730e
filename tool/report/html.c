// The HTML format: report.html with the JSON report inside. The page puts that data on screen only
// as text nodes, so the one thing to guard here is the element that carries it.
#include "locate/installation.h"
#include "report/report.h"

#include <string.h>

#define DATA_MARKER "@REPORT@"

static json_t *page_data(const Report *report) {
  json_t *data = report_json(report);
  g_autofree char *project = g_path_get_basename(report->root);
  json_object_set_new(data, "project", report_json_string(project));
  for (guint i = 0; i < report->findings->len; i++) {
    gsize before = 0;
    g_autofree char *line = report_excerpt(report->findings->pdata[i], &before);
    json_object_set_new(json_array_get(json_object_get(data, "findings"), i), "source",
                        report_json_string(g_strstrip(line)));
  }
  return data;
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
  g_autoptr(GString) data = g_string_new(NULL);
  report_json_append(page_data(report), JSON_COMPACT, data);
  g_string_append_len(out, page, marker - page);
  for (const char *c = data->str; *c; c++) {
    if (*c == '<')
      g_string_append(out, "\\u003c");
    else
      g_string_append_c(out, *c);
  }
  g_string_append(out, marker + strlen(DATA_MARKER));
  return true;
}
