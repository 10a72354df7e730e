// Any text, as a compile_commands.json. It is read whole or refused with a cause.
// Sources: tool/database/*.c
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "database/database.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_strndup((const char *)data, size);
  // Options files have a target of their own, which keeps them in its own folder.
  if (strchr(text, '@') || strstr(text, "-opt")) return 0;
  g_autoptr(GError) error = NULL;
  g_autoptr(Database) database = database_parse(text, "/nonexistent/compile_commands.json", &error);
  if (!database == !error) abort();
  for (guint i = 0; database && i < database->entries->len; i++) {
    const CompileEntry *entry = database->entries->pdata[i];
    if (entry->file[0] != '/' || entry->directory[0] != '/' || !entry->arguments[0]) abort();
  }
  return 0;
}
