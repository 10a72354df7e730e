// Any bytes, as an options file that may name itself and its neighbour.
// Sources: tool/database/words.c
#include <glib/gstdio.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "database/words.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static char *folder, *fuzzed, *neighbour;

static void remove_files(void) {
  g_remove(fuzzed);
  g_remove(neighbour);
  g_rmdir(folder);
}

static void put(const char *path, const void *data, size_t size) {
  if (!g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL))
    abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (!folder) {
    folder = g_dir_make_tmp("acc-fuzz-XXXXXX", NULL);
    fuzzed = g_build_filename(folder, "a", NULL);
    neighbour = g_build_filename(folder, "b", NULL);
    put(neighbour, "-DB", strlen("-DB"));
    atexit(remove_files);
  }
  // With no separator, no name leads out of the folder.
  if (memchr(data, '/', size) || memchr(data, '\\', size)) return 0;
  put(fuzzed, data, size);
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) words = words_expand_files((const char *[]){"@a", NULL}, folder, size % 2, &error);
  if (!words == !error) abort();
  return 0;
}
