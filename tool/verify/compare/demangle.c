#include "verify/compare/demangle.h"

#include <gio/gio.h>
#include <stdbool.h>
#include <string.h>

char *demangle(const char *text) {
  const char *mangled = strstr(text, "_Z");
  if (!mangled) return g_strdup(text);
  g_autoptr(GSubprocess) process =
      g_subprocess_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                           G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                       NULL, "c++filt", NULL);
  const char *input = g_str_has_prefix(text, "__nv_static_") ? mangled : text;
  g_autofree char *output = NULL;
  bool ran = process && g_subprocess_communicate_utf8(process, input, NULL, &output, NULL, NULL);
  return g_strdup(ran && *output ? g_strchomp(output) : text);
}
