#include "verify/build/record.h"

#include <string.h>
#include <unistd.h>

char *record_write(const char *parent, const char *directory, const char *const *words) {
  g_autofree char *folder = g_build_filename(parent, "XXXXXX", NULL);
  if (!g_mkdtemp(folder)) return NULL;
  g_autoptr(GString) text = g_string_new_len(directory, (gssize)strlen(directory) + 1);
  for (; *words; words++) g_string_append_len(text, *words, (gssize)strlen(*words) + 1);
  g_autofree char *path = g_build_filename(folder, "command", NULL);
  if (!g_file_set_contents(path, text->str, (gssize)text->len, NULL)) return NULL;
  return g_steal_pointer(&folder);
}

GStrv record_read(const char *folder) {
  g_autofree char *path = g_build_filename(folder, "command", NULL);
  g_autofree char *text = NULL;
  gsize length = 0;
  if (!g_file_get_contents(path, &text, &length, NULL) || length == 0) return NULL;
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  for (gsize at = 0; at < length; at += strlen(text + at) + 1) g_strv_builder_add(words, text + at);
  return g_strv_builder_end(words);
}

void record_prune(const char *folder, bool keep_ptx) {
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
  for (const char *name; files && (name = g_dir_read_name(files));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (!g_str_equal(name, "command") && !(keep_ptx && g_str_has_suffix(name, ".ptx")))
      unlink(path);
  }
}
