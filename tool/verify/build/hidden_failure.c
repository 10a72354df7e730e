#include "verify/build/hidden_failure.h"

#include "source/paths.h"
#include "verify/build/compilations.h"

#include <string.h>

// Whether a later command did the failed one's job, as in `cc -fopenmp a.c || cc a.c`. Listing a
// source's dependencies may also fail at first, before a header has been generated.
static bool was_made_good(const GArray *compilations, guint index) {
  const Compilation *failed = &g_array_index(compilations, Compilation, index);
  for (guint i = index + 1; i < compilations->len; i++) {
    const Compilation *later = &g_array_index(compilations, Compilation, i);
    bool same_job =
        failed->parts.product == MAKES_TEXT || (later->parts.product == failed->parts.product &&
                                                g_strcmp0(later->output, failed->output) == 0);
    for (char **input = failed->inputs; *input && same_job; input++)
      same_job = compilation_reads(later, *input) || g_str_has_suffix(*input, ".a") ||
                 strstr(*input, ".so");
    if (same_job && later->record->status == 0) return true;
  }
  return false;
}

// The paths in the copy that are known to be the project's own code: the rewritten files, the
// database's sources, and what the build has made of those.
static GHashTable *list_known_code(const Run *run, const GArray *compilations) {
  GHashTable *known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  const GPtrArray *changes = run->request->changes;
  const Database *database = run->request->scan_request->database;
  for (guint i = 0; i < changes->len; i++)
    g_hash_table_add(known, scratch_path(run->scratch, ((Change *)changes->pdata[i])->file->path));
  for (guint i = 0; database && i < database->entries->len; i++) {
    const CompileEntry *entry = database->entries->pdata[i];
    g_hash_table_add(known, scratch_path(run->scratch, entry->file));
  }
  for (guint i = 0; i < compilations->len; i++) {
    const Compilation *each = &g_array_index(compilations, Compilation, i);
    for (char **input = each->inputs; *input && each->output; input++)
      if (g_hash_table_contains(known, *input)) g_hash_table_add(known, g_strdup(each->output));
  }
  return known;
}

static Job *as_job(const Record *record) {
  Job *job = job_new(record->directory, (const char *const *)record->command);
  job->outcome = JOB_FAILED;
  job->code = record->status;
  job->output = g_build_filename(record->folder, RECORD_ERRORS, NULL);
  return job;
}

static bool errors_are_in_log(const Run *run, const Job *job) {
  g_autofree char *errors = job_read_output(job);
  errors[strcspn(errors, "\n")] = '\0';
  g_autofree char *first_line = scratch_restore(run->scratch, errors);
  g_autoptr(GMappedFile) log = g_mapped_file_new(run->stage->log, FALSE, NULL);
  return !log || memmem(g_mapped_file_get_contents(log), g_mapped_file_get_length(log), first_line,
                        strlen(first_line));
}

// Whether the failure was a probe by the project's own configure script. That is so if it read no
// known code of the project, and either its source is gone or the build hid its errors.
static bool is_own_probe(Run *run, const Compilation *failed, GHashTable *known, const Job *job) {
  const char *in_project = NULL;
  for (char **input = failed->inputs; *input; input++) {
    if (g_hash_table_contains(known, *input)) return false;
    if (!in_project && path_is_within(*input, run->scratch->tree) &&
        g_file_test(*input, G_FILE_TEST_EXISTS))
      in_project = *input;
  }
  if (!in_project) return true;
  if (errors_are_in_log(run, job)) return false;
  g_autofree char *name = run_report_name(run, in_project);
  stage_add_detail(run->stage, "taken for a probe, since the build hid its errors: %s", name);
  return true;
}

Job *hidden_failure_of_compiler(Run *run) {
  g_autoptr(GPtrArray) records = records_read(run->records);
  g_autoptr(GArray) compilations = compilations_read(run, records);
  g_autoptr(GHashTable) known = list_known_code(run, compilations);
  for (guint i = 0; i < compilations->len; i++) {
    const Compilation *each = &g_array_index(compilations, Compilation, i);
    if (each->record->status == 0 || was_made_good(compilations, i)) continue;
    g_autoptr(Job) job = as_job(each->record);
    if (!is_own_probe(run, each, known, job)) return g_steal_pointer(&job);
  }
  return NULL;
}

static bool has_line(const Job *job, const char *pattern) {
  g_autofree char *output = job_read_output(job);
  return g_regex_match_simple(pattern, output, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

// The brackets hold the recipe's target. What follows is its status, or the signal that ended it.
bool hidden_failure_of_make(const Job *job) {
  return has_line(job, "^g?make(\\[\\d+\\])?: \\*\\*\\* \\[");
}

bool hidden_failure_of_unrecorded_compiler(const Run *run, const Job *job) {
  if (!hidden_failure_of_make(job) ||
      !has_line(job,
                "[\\d)]: (fatal )?error\\b|^(Fatal )?Error: |undefined reference|cannot find -l"))
    return false;
  g_autoptr(GPtrArray) records = records_read(run->records);
  g_autoptr(GArray) compilations = compilations_read(run, records);
  for (guint i = 0; i < compilations->len; i++)
    if (g_array_index(compilations, Compilation, i).record->status != 0) return false;
  return true;
}
