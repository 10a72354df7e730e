#include "verify/compare/dependencies.h"

#include "database/words.h"
#include "verify/record/command.h"

static char *rule_path(const Unit *unit) {
  return g_build_filename(unit->folders[SIDE_ORIGINAL], "dependencies.d", NULL);
}

// A rule that cannot be read counts as a yes, so that no source is passed over.
static bool reads_any(const Run *run, const Unit *unit, GHashTable *paths) {
  g_autofree char *path = rule_path(unit);
  g_autofree char *text = NULL;
  if (!g_file_get_contents(path, &text, NULL, NULL) || !*text) return true;
  g_autoptr(GString) rule = g_string_new(text);
  g_string_replace(rule, "\\\n", " ", 0);
  g_string_replace(rule, "$$", "$", 0);
  g_string_replace(rule, "'", "\\'", 0); // Quotes mean nothing to make.
  g_string_replace(rule, "\"", "\\\"", 0);
  g_auto(GStrv) files = words_split(rule->str, NULL);
  for (char **file = files; file && *file; file++) {
    g_autofree char *located = run_locate(run, unit->directory, *file);
    if (g_hash_table_contains(paths, located)) return true;
  }
  return !files;
}

// One that the ptx stage has compiled already costs nothing more to compare.
static bool needs_asking(const Unit *unit, GHashTable *rewritten) {
  return !unit->jobs[SIDE_ORIGINAL] && !g_hash_table_contains(rewritten, unit->path);
}

GPtrArray *dependencies_select_affected(Run *run, const GPtrArray *units) {
  g_autoptr(GHashTable) rewritten = copy_list_rewritten(run->copy);
  g_autoptr(GPtrArray) jobs = g_ptr_array_new_with_free_func((GDestroyNotify)job_free);
  for (guint i = 0; i < units->len; i++) {
    const Unit *unit = units->pdata[i];
    if (!unit->has_host_code || !needs_asking(unit, rewritten)) continue;
    g_mkdir_with_parents(unit->folders[SIDE_ORIGINAL], 0700);
    g_autofree char *rule = rule_path(unit);
    g_ptr_array_add(jobs,
                    unit_job(unit, command_for_dependencies((const char *const *)unit->command,
                                                            unit->source, rule)));
  }
  if (jobs->len > 0) run_step(run, "finding the sources that include a rewritten header");
  if (!units_run_jobs(run, jobs, SIDE_ORIGINAL)) return NULL;
  GPtrArray *affected = g_ptr_array_new();
  for (guint i = 0; i < units->len; i++) {
    Unit *unit = units->pdata[i];
    if (unit->has_host_code && (!needs_asking(unit, rewritten) || reads_any(run, unit, rewritten)))
      g_ptr_array_add(affected, unit);
  }
  return affected;
}
