#include "verify/compare/restored_strings.h"

#include "verify/record/command.h"
#include "verify/record/record.h"

static char *work_folder(const Unit *unit, Side side) {
  return g_strconcat(unit->folders[side], "-text", NULL);
}

static char *text_path(const Unit *unit, Side side) {
  g_autofree char *folder = work_folder(unit, side);
  return g_build_filename(folder, unit->language == LANGUAGE_C ? "text.i" : "text.ii", NULL);
}

static bool preprocess(Run *run, const GPtrArray *units, Side side) {
  g_autoptr(GPtrArray) jobs = g_ptr_array_new_with_free_func((GDestroyNotify)job_free);
  for (guint i = 0; i < units->len; i++) {
    const Unit *unit = units->pdata[i];
    g_autofree char *folder = work_folder(unit, side);
    g_autofree char *text = text_path(unit, side);
    g_mkdir_with_parents(folder, 0700);
    g_ptr_array_add(jobs, unit_job(unit, command_for_host_text((const char *const *)unit->command,
                                                               unit->source, text, folder)));
  }
  return units_run_jobs(run, jobs, side);
}

// Returns whether the rewritten side's text has changed.
static bool restore(Restoration *restoration, const Renames *renames) {
  g_autofree char *before_path = text_path(restoration->unit, SIDE_ORIGINAL);
  g_autofree char *after_path = text_path(restoration->unit, SIDE_REWRITTEN);
  g_autofree char *before = NULL, *after = NULL;
  if (!g_file_get_contents(before_path, &before, NULL, NULL) ||
      !g_file_get_contents(after_path, &after, NULL, NULL))
    return false;
  g_autoptr(GString) text = renames_restore_strings(renames, before, after, restoration->strings);
  return g_hash_table_size(restoration->strings) > 0 &&
         g_file_set_contents(after_path, text->str, (gssize)text->len, NULL);
}

static void clear_restoration(void *data) {
  g_hash_table_unref(((Restoration *)data)->strings);
  g_free(((Restoration *)data)->folder);
}

GArray *restored_strings_compile(Run *run, const GPtrArray *units, const Renames *renames) {
  if (units->len > 0) run_step(run, "compiling with the original's strings");
  if (!preprocess(run, units, SIDE_ORIGINAL) || !preprocess(run, units, SIDE_REWRITTEN))
    return NULL;
  g_autoptr(GArray) restorations = g_array_new(FALSE, FALSE, sizeof(Restoration));
  g_array_set_clear_func(restorations, clear_restoration);
  g_autoptr(GPtrArray) jobs = g_ptr_array_new_with_free_func((GDestroyNotify)job_free);
  for (guint i = 0; i < units->len; i++) {
    const Unit *unit = units->pdata[i];
    Restoration restoration = {unit, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                               NULL};
    if (restore(&restoration, renames)) {
      g_autofree char *text = text_path(unit, SIDE_REWRITTEN);
      restoration.folder = work_folder(unit, SIDE_REWRITTEN);
      g_ptr_array_add(jobs,
                      unit_job(unit, command_for_object_of_text((const char *const *)unit->command,
                                                                text, restoration.folder)));
    }
    g_array_append_val(restorations, restoration);
    g_autofree char *originals = work_folder(unit, SIDE_ORIGINAL);
    path_remove(originals);
  }
  if (!units_run_jobs(run, jobs, SIDE_REWRITTEN)) return NULL;
  for (guint i = 0, next = 0; i < restorations->len; i++) {
    Restoration *restoration = &g_array_index(restorations, Restoration, i);
    if (!restoration->folder) continue;
    record_tidy(restoration->folder, restoration->unit->source);
    if (((const Job *)jobs->pdata[next++])->outcome != JOB_PASSED)
      g_clear_pointer(&restoration->folder, g_free);
  }
  return g_steal_pointer(&restorations);
}
