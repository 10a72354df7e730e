#include "locate/program.h"

#include <gio/gio.h>
#include <stdlib.h>
#include <string.h>

bool program_is_usable(const char *path) {
  g_autofree char *real = realpath(path, NULL);
  return real && !g_str_has_suffix(real, "/acc-cc") && g_file_test(real, G_FILE_TEST_IS_REGULAR) &&
         g_file_test(real, G_FILE_TEST_IS_EXECUTABLE);
}

char *program_find(const char *name) {
  if (strchr(name, '/')) return program_is_usable(name) ? g_strdup(name) : NULL;
  const char *search_path = g_getenv("PATH");
  g_auto(GStrv) folders = g_strsplit(search_path ? search_path : "/usr/bin:/bin", ":", -1);
  for (char **folder = folders; *folder; folder++) {
    g_autofree char *path = g_build_filename(**folder ? *folder : ".", name, NULL);
    if (program_is_usable(path)) return g_steal_pointer(&path);
  }
  return NULL;
}

bool program_is_clang(const char *compiler) {
  g_autofree char *real = realpath(compiler, NULL);
  g_autofree char *name = g_path_get_basename(compiler);
  return strstr(name, "clang") || (real && strstr(strrchr(real, '/'), "clang"));
}

void program_append_word(GString *command, const char *word) {
  bool is_plain = *word && !strpbrk(word, " \t\r\n\"'\\$`&|;<>()*?[]#~!{}^");
  g_autofree char *shown = is_plain ? g_strdup(word) : g_shell_quote(word);
  g_string_append_printf(command, " %s", shown);
}

char *program_output(const char *const *command) {
  g_autoptr(GSubprocess) child = g_subprocess_newv(
      command, G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);
  g_autofree char *text = NULL;
  bool has_run = child && g_subprocess_communicate_utf8(child, NULL, NULL, &text, NULL, NULL);
  return has_run && g_subprocess_get_successful(child) ? g_steal_pointer(&text) : NULL;
}
