// Any text, read as a compile command. Nothing outside the allow-list may come out for libclang.
// Sources: tool/database/*.c
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "database/database.h"
#include "database/words.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_strndup((const char *)data, size);
  g_auto(GStrv) words = words_split(text, NULL);
  if (!words) return 0;
  // Options files have a target of their own, which keeps them in its own folder.
  for (char **word = words; *word; word++)
    if (**word == '@' || strstr(*word, "-opt")) return 0;
  g_autoptr(CompileEntry) entry =
      compile_entry_new("/nonexistent", "a.cu", (const char *const *)words, NULL);
  if (!entry) return 0;
  for (char **flag = entry->parse_flags; *flag; flag++)
    if (**flag != '-' || !(*flag)[1] || strchr("oxXMI", (*flag)[1])) abort();
  for (char **folder = entry->include_dirs; *folder; folder++)
    if (**folder != '/') abort();
  return 0;
}
