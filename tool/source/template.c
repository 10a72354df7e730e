#include "source/template.h"

#include <glib.h>
#include <string.h>

TemplateKind template_kind(const char *path) {
  static const struct {
    const char *extension;
    TemplateKind kind;
  } kinds[] = {
      {".in", TEMPLATE_SUBSTITUTED},      {".cmake", TEMPLATE_SUBSTITUTED},
      {".cmakein", TEMPLATE_SUBSTITUTED}, {".j2", TEMPLATE_JINJA},
      {".jinja", TEMPLATE_JINJA},         {".jinja2", TEMPLATE_JINJA},
      {".template", TEMPLATE_UNKNOWN},    {".tmpl", TEMPLATE_UNKNOWN},
      {".tpl", TEMPLATE_UNKNOWN},
  };
  const char *extension = strrchr(path, '.');
  for (gsize i = 0; extension && i < G_N_ELEMENTS(kinds); i++)
    if (g_ascii_strcasecmp(extension, kinds[i].extension) == 0) return kinds[i].kind;
  return TEMPLATE_NONE;
}

char *template_mask_jinja(const char *text) {
  char *masked = g_strdup(text);
  for (char *at = masked; (at = strchr(at, '{')); at++) {
    if (!at[1] || !strchr("{%#", at[1])) continue;
    char *end = strstr(at + 2, at[1] == '{' ? "}}" : at[1] == '%' ? "%}" : "#}");
    if (!end) break; // Jinja itself would stop here.
    for (; at < end; at++)
      if (strchr("'\"/", *at)) *at = ' ';
  }
  return masked;
}
