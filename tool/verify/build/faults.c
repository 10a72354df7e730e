#include "verify/build/faults.h"

#include <string.h>
#include <unistd.h>

enum { LISTED_LIMIT = 20 };

void faults_start(Run *run) {
  run->fault_log = run_path(run, "faults");
  unlink(run->fault_log);
}

// A line is the version of its format, a tab, and the message.
GStrv faults_finish(Run *run) {
  g_autofree char *path = g_steal_pointer(&run->fault_log);
  g_autofree char *text = NULL;
  g_autoptr(GStrvBuilder) faults = g_strv_builder_new();
  if (!g_file_get_contents(path, &text, NULL, NULL)) return g_strv_builder_end(faults);
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  for (char **line = lines; *line; line++) {
    const char *tab = strchr(*line, '\t');
    g_autofree char *message = tab ? scratch_restore(run->scratch, tab + 1) : NULL;
    if (message && g_hash_table_add(seen, *line)) g_strv_builder_add(faults, message);
  }
  return g_strv_builder_end(faults);
}

char *faults_count(GStrv faults) {
  guint count = g_strv_length(faults);
  return g_strdup_printf("%u kernel fault%s", count, plural(count));
}

void faults_list(Stage *stage, GStrv faults) {
  for (guint i = 0; faults && faults[i] && i < LISTED_LIMIT; i++)
    stage_add_detail(stage, "%s", faults[i]);
}
