#include "driver/engine_log.h"

#include <errno.h>

#include "driver/driver.h"
#include "locate/files.h"

#define LOG_VARIABLE "ACC_CPU_ENGINE_LOG"

bool engine_log_is_on(void) {
  const char *path = g_getenv(LOG_VARIABLE);
  return path && *path;
}

static void add_field(GString *line, const char *text) {
  g_autofree char *plain = g_strdelimit(g_strdup(text), "\t\n", ' ');
  g_string_append_printf(line, "\t%s", plain);
}

bool engine_log_append(const char *const *sources, const char *why_fibers, GError **error) {
  g_autofree char *directory = g_get_current_dir();
  g_autoptr(GString) lines = g_string_new(NULL);
  for (; *sources; sources++) {
    g_string_append_printf(lines, "1\tsource\t%s", why_fibers ? "fibers" : "compiled");
    add_field(lines, *sources);
    add_field(lines, directory);
    add_field(lines, why_fibers ? why_fibers : "");
    g_string_append_c(lines, '\n');
  }

  const char *path = g_getenv(LOG_VARIABLE);
  if (file_append(path, lines)) return true;
  g_set_error(error, DRIVER_ERROR, 0, "cannot write to %s: %s; correct " LOG_VARIABLE, path,
              g_strerror(errno));
  return false;
}
