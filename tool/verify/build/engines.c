#include "verify/build/engines.h"

#include "verify/build/compilations.h"
#include "verify/build/failure.h"

#include <string.h>
#include <unistd.h>

// The fields of a line. A kernel's ends with its name.
enum { VERSION, KIND, ENGINE, NAME, DIRECTORY, REASON, SOURCE_FIELDS };

void engines_start(Run *run) {
  run->engine_log = run_path(run, "engines");
  unlink(run->engine_log);
}

static void free_use(void *data) {
  EngineUse *use = data;
  g_free(use->name);
  g_free(use->reason);
  g_free(use);
}

static int compare_uses(const void *a, const void *b) {
  const EngineUse *first = *(EngineUse *const *)a, *second = *(EngineUse *const *)b;
  int by_name = strcmp(first->name, second->name);
  return by_name ? by_name : first->is_compiled - second->is_compiled;
}

// A source may be built several times, and a kernel may run in several processes.
static void sort_and_merge(GPtrArray *uses) {
  g_ptr_array_sort(uses, compare_uses);
  for (guint i = uses->len; i > 1; i--)
    if (compare_uses((const void *)&uses->pdata[i - 2], (const void *)&uses->pdata[i - 1]) == 0)
      g_ptr_array_remove_index(uses, i - 1);
}

static EngineUse *add_use(GPtrArray *uses, char **fields) {
  EngineUse *use = g_new0(EngineUse, 1);
  use->is_compiled = g_str_equal(fields[ENGINE], "compiled");
  g_ptr_array_add(uses, use);
  return use;
}

static void add_source(Run *run, char **fields) {
  if (compilation_path_is_probes(fields[DIRECTORY]) || compilation_path_is_probes(fields[NAME]))
    return;
  EngineUse *use = add_use(run->stage->sources, fields);
  g_autofree char *path = run_locate(run, fields[DIRECTORY], fields[NAME]);
  use->name = run_report_name(run, path);
  if (!use->is_compiled)
    use->reason = failure_in_users_terms(run, fields[DIRECTORY], fields[REASON], true);
}

static void read_line(Run *run, const char *line) {
  g_auto(GStrv) fields = g_strsplit(line, "\t", -1);
  guint count = g_strv_length(fields);
  if (count <= NAME || !g_str_equal(fields[VERSION], "1")) return;
  if (g_str_equal(fields[KIND], "kernel"))
    add_use(run->stage->kernels, fields)->name = g_strdup(fields[NAME]);
  else if (g_str_equal(fields[KIND], "source") && count >= SOURCE_FIELDS)
    add_source(run, fields);
}

void engines_finish(Run *run) {
  g_autofree char *path = g_steal_pointer(&run->engine_log);
  run->stage->sources = g_ptr_array_new_with_free_func(free_use);
  run->stage->kernels = g_ptr_array_new_with_free_func(free_use);
  g_autofree char *text = NULL;
  if (!g_file_get_contents(path, &text, NULL, NULL)) return;
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  for (char **line = lines; *line; line++) read_line(run, *line);
  sort_and_merge(run->stage->sources);
  sort_and_merge(run->stage->kernels);
}
