#include "report/format.h"

const Format *report_format_find(const char *name, GError **error) {
  static const Format formats[] = {{"text", report_append_text, true},
                                   {"json", report_append_json, true},
                                   {"sarif", report_append_sarif, false},
                                   {"github", report_append_github, false},
                                   {"html", report_append_html, false}};
  for (gsize i = 0; i < G_N_ELEMENTS(formats); i++)
    if (g_str_equal(formats[i].name, name)) return &formats[i];
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
              "unknown format '%s'; choose text, json, sarif, github or html", name);
  return NULL;
}
