#include "verify/compare/host_text.h"

#include "verify/compare/line_markers.h"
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

static void write_text(Restoration *restoration, Side side, const char *text) {
  const Unit *unit = restoration->unit;
  g_autoptr(GString) with_columns = unit->has_device_code ? line_markers_keep_columns(text) : NULL;
  g_autofree char *path = text_path(unit, side);
  if (g_file_set_contents(path, with_columns ? with_columns->str : text, -1, NULL))
    restoration->folders[side] = work_folder(unit, side);
}

// Sets the folder of each side whose text has changed.
static void restore(Restoration *restoration, const Renames *renames) {
  const Unit *unit = restoration->unit;
  g_autofree char *before_path = text_path(unit, SIDE_ORIGINAL);
  g_autofree char *after_path = text_path(unit, SIDE_REWRITTEN);
  g_autofree char *before = NULL, *after = NULL;
  if (!g_file_get_contents(before_path, &before, NULL, NULL) ||
      !g_file_get_contents(after_path, &after, NULL, NULL))
    return;
  g_autoptr(GString) text = renames_restore_strings(renames, before, after, restoration->strings);
  if (unit->has_device_code) write_text(restoration, SIDE_ORIGINAL, before);
  if (unit->has_device_code || g_hash_table_size(restoration->strings) > 0)
    write_text(restoration, SIDE_REWRITTEN, text->str);
}

static bool compile(Run *run, GArray *restorations, Side side) {
  g_autoptr(GPtrArray) jobs = g_ptr_array_new_with_free_func((GDestroyNotify)job_free);
  for (guint i = 0; i < restorations->len; i++) {
    const Restoration *restoration = &g_array_index(restorations, Restoration, i);
    if (!restoration->folders[side]) continue;
    const Unit *unit = restoration->unit;
    g_autofree char *text = text_path(unit, side);
    g_ptr_array_add(jobs,
                    unit_job(unit, command_for_object_of_text((const char *const *)unit->command,
                                                              text, restoration->folders[side])));
  }
  if (!units_run_jobs(run, jobs, side)) return false;
  for (guint i = 0, next = 0; i < restorations->len; i++) {
    Restoration *restoration = &g_array_index(restorations, Restoration, i);
    g_autofree char *folder = work_folder(restoration->unit, side);
    record_tidy(folder, restoration->unit->source);
    if (restoration->folders[side] && ((const Job *)jobs->pdata[next++])->outcome != JOB_PASSED)
      g_clear_pointer(&restoration->folders[side], g_free);
  }
  return true;
}

static void clear_restoration(void *data) {
  Restoration *restoration = data;
  g_hash_table_unref(restoration->strings);
  for (Side side = 0; side < SIDE_COUNT; side++) g_free(restoration->folders[side]);
}

GArray *host_text_compile(Run *run, const GPtrArray *units, const Renames *renames) {
  if (units->len > 0) run_step(run, "compiling with the original's strings");
  if (!preprocess(run, units, SIDE_ORIGINAL) || !preprocess(run, units, SIDE_REWRITTEN))
    return NULL;
  g_autoptr(GArray) restorations = g_array_new(FALSE, FALSE, sizeof(Restoration));
  g_array_set_clear_func(restorations, clear_restoration);
  for (guint i = 0; i < units->len; i++) {
    Restoration restoration = {.unit = units->pdata[i],
                               .strings =
                                   g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    restore(&restoration, renames);
    g_array_append_val(restorations, restoration);
  }
  if (!compile(run, restorations, SIDE_ORIGINAL) || !compile(run, restorations, SIDE_REWRITTEN))
    return NULL;
  return g_steal_pointer(&restorations);
}
