#include "verify/compare/ptx_units.h"

#include "source/paths.h"
#include "verify/build/entries.h"
#include "verify/build/nvcc_edit.h"
#include "verify/build/record.h"

#include <string.h>

static void unit_free(void *data) {
  PtxUnit *unit = data;
  g_free(unit->directory);
  g_strfreev(unit->words);
  g_free(unit->source);
  g_free(unit->path);
  g_free(unit->name);
  g_free(unit->kept);
  g_free(unit);
}

static char *report_name(const Run *run, const char *path) {
  const char *root = run->request->scan_request->root;
  g_autofree char *restored = scratch_restore(run->scratch, path);
  const char *name = path_below(root, restored);
  return g_strdup(name ? name : restored);
}

// Build systems try the compiler out on sources of their own.
static bool is_projects(const Run *run, const char *path) {
  return path_is_within(path, run->scratch->tree) && g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
         !strstr(path, "/CMakeFiles/") && !strstr(path, "/meson-private/");
}

// `seen` holds each source's path, and each command apart from its outputs.
static void add_units(const Run *run, GPtrArray *units, GHashTable *seen, const char *directory,
                      const char *const *words, const char *kept) {
  g_auto(GStrv) sources = nvcc_cuda_sources(words);
  for (char **source = sources; *source; source++) {
    g_autofree char *joined = g_path_is_absolute(*source)
                                  ? g_strdup(*source)
                                  : g_build_filename(directory, *source, NULL);
    g_autofree char *real = path_resolve(joined);
    g_autofree char *path = scratch_is_in_top(run->scratch, real) && run->mounts
                                ? scratch_path(run->scratch, real)
                                : g_strdup(real);
    if (!is_projects(run, path) || (!kept && g_hash_table_contains(seen, path))) continue;
    g_auto(GStrv) command = nvcc_for_ptx(words, path, directory);
    if (!g_hash_table_add(seen, g_strjoinv("\n", command))) continue;
    if (kept) g_hash_table_add(seen, g_strdup(path));
    PtxUnit *unit = g_new(PtxUnit, 1);
    *unit = (PtxUnit){g_strdup(directory), g_strdupv((GStrv)words), g_strdup(*source),
                      g_strdup(path),      report_name(run, path),  g_strdup(kept)};
    g_ptr_array_add(units, unit);
  }
}

static int compare_units(const void *a, const void *b) {
  return strcmp((*(PtxUnit *const *)a)->name, (*(PtxUnit *const *)b)->name);
}

GPtrArray *ptx_units_collect(const Run *run) {
  GPtrArray *units = g_ptr_array_new_with_free_func(unit_free);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *records = run_path(run, "records");
  g_autoptr(GDir) folder = g_dir_open(records, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *record = g_build_filename(records, name, NULL);
    g_auto(GStrv) words = record_read(record);
    if (words) add_units(run, units, seen, words[0], (const char *const *)words + 1, record);
  }
  // Without a database these commands are guesses, which are no match for a build's own.
  if (run->request->scan_request->database || units->len == 0) {
    g_autoptr(GPtrArray) jobs = entries_as_jobs(run);
    for (guint i = 0; i < jobs->len; i++) {
      const Job *job = jobs->pdata[i];
      if (g_str_equal(job->arguments[0], "nvcc"))
        add_units(run, units, seen, job->directory, (const char *const *)job->arguments + 1, NULL);
    }
  }
  g_ptr_array_sort(units, compare_units);
  return units;
}
