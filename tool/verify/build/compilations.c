#include "verify/build/compilations.h"

#include "source/paths.h"

#include <string.h>

enum { LISTED_LIMIT = 5 };

// A record, with its paths made those of the copy.
typedef struct {
  const Record *record;
  CommandParts parts;
  GStrv inputs;
  char *output; // Or NULL.
} Compilation;

static bool is_probes_path(const char *path) {
  return path && g_regex_match_simple("(^|/)(CMakeFiles/(CMakeScratch|CMakeTmp|[\\d.]+[^/]*)(/|$)|"
                                      "cmTC_\\w+|meson-private(/|$)|conftest\\b)",
                                      path, G_REGEX_RAW, 0);
}

bool compilation_is_probe(const Record *record, const CommandParts *parts) {
  return record->is_make_query || !parts->inputs[0] || is_probes_path(record->directory) ||
         is_probes_path(parts->output) || is_probes_path(parts->inputs[0]) ||
         g_strcmp0(parts->output, "/dev/null") == 0;
}

static void clear_compilation(void *data) {
  Compilation *compilation = data;
  command_parts_clear(&compilation->parts);
  g_strfreev(compilation->inputs);
  g_free(compilation->output);
}

// Leaves out the probes of build systems.
static GArray *read_compilations(const Run *run, const GPtrArray *records) {
  GArray *compilations = g_array_new(FALSE, FALSE, sizeof(Compilation));
  g_array_set_clear_func(compilations, clear_compilation);
  for (guint i = 0; i < records->len; i++) {
    const Record *record = records->pdata[i];
    Compilation each = {record, command_read((const char *const *)record->command), NULL, NULL};
    if (compilation_is_probe(record, &each.parts)) {
      clear_compilation(&each);
      continue;
    }
    each.inputs = g_new0(char *, g_strv_length(each.parts.inputs) + 1);
    for (guint k = 0; each.parts.inputs[k]; k++)
      each.inputs[k] = run_locate(run, record->directory, each.parts.inputs[k]);
    if (each.parts.output) each.output = run_locate(run, record->directory, each.parts.output);
    g_array_append_val(compilations, each);
  }
  return compilations;
}

static bool reads(const Compilation *compilation, const char *path) {
  return g_strv_contains((const char *const *)compilation->inputs, path);
}

// As in `cc -fopenmp a.c || cc a.c`, or where dependencies are listed before a header is generated.
static bool was_made_good(const GArray *compilations, guint index) {
  const Compilation *failed = &g_array_index(compilations, Compilation, index);
  for (guint i = index + 1; i < compilations->len; i++) {
    const Compilation *later = &g_array_index(compilations, Compilation, i);
    bool same_job =
        failed->parts.product == MAKES_TEXT || (later->parts.product == failed->parts.product &&
                                                g_strcmp0(later->output, failed->output) == 0);
    for (char **input = failed->inputs; *input && same_job; input++)
      same_job = reads(later, *input) || g_str_has_suffix(*input, ".a") || strstr(*input, ".so");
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

// The probe of a project's own configure script reads a source that it makes for the purpose; or
// else one that is not known as code, and then it keeps the errors to itself.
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

Job *compilations_find_failure(Run *run) {
  g_autoptr(GPtrArray) records = records_read(run->records);
  g_autoptr(GArray) compilations = read_compilations(run, records);
  g_autoptr(GHashTable) known = list_known_code(run, compilations);
  for (guint i = 0; i < compilations->len; i++) {
    const Compilation *each = &g_array_index(compilations, Compilation, i);
    if (each->record->status == 0 || was_made_good(compilations, i)) continue;
    g_autoptr(Job) job = as_job(each->record);
    if (!is_own_probe(run, each, known, job)) return g_steal_pointer(&job);
  }
  return NULL;
}

static bool made_code(const Compilation *compilation) {
  return compilation->record->status == 0 && compilation->parts.product != MAKES_TEXT;
}

static const Compilation *find_compilation(const GArray *compilations, const char *path) {
  for (guint i = 0; i < compilations->len; i++) {
    const Compilation *each = &g_array_index(compilations, Compilation, i);
    if (made_code(each) && reads(each, path)) return each;
  }
  return NULL;
}

// A file that no command names may still be compiled: in a unity build, from a staged copy, or by
// a compiler that acc-cc does not see. Then it has to do that the build has opened it.
static bool may_compile_kernels_unseen(const GArray *compilations) {
  for (guint i = 0; i < compilations->len; i++) {
    const Compilation *each = &g_array_index(compilations, Compilation, i);
    if (made_code(each) && each->parts.has_kernels) return true;
  }
  return compilations->len == 0;
}

// From a file's path to its first entry.
static GHashTable *index_entries(const Database *database) {
  GHashTable *entries = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = database ? database->entries->len : 0; i-- > 0;) {
    CompileEntry *entry = database->entries->pdata[i];
    g_hash_table_insert(entries, entry->file, entry);
  }
  return entries;
}

// What became of the rewritten sources in one build.
typedef struct {
  GPtrArray *missed_kernels; // The names of the kernel sources that it did not compile.
  guint compiled_kernels;
  guint as_in_database, otherwise; // How many it compiled with the database's macros, and without.
  GPtrArray *missing_macros;       // As -DNAME.
} Coverage;

static void coverage_clear(Coverage *coverage) {
  g_ptr_array_unref(coverage->missed_kernels);
  g_ptr_array_unref(coverage->missing_macros);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Coverage, coverage_clear)

static bool defines(const CompileEntry *entry, const char *option) {
  gsize length = strlen(option);
  for (char **flag = entry->parse_flags; *flag; flag++)
    if (strncmp(*flag, option, length) == 0 && strchr("=", (*flag)[length])) return true;
  return false;
}

static bool is_tested_by_rewritten_file(const Run *run, const char *macro) {
  g_autofree char *escaped = g_regex_escape_string(macro, -1);
  g_autofree char *pattern = g_strdup_printf("^\\s*#\\s*(if|elif).*\\b%s\\b", escaped);
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  for (guint i = 0; i < run->request->changes->len; i++)
    if (g_regex_match(regex, ((Change *)run->request->changes->pdata[i])->text->str, 0, NULL))
      return true;
  return false;
}

static void compare_macros(const Run *run, const CompileEntry *entry, const Record *record,
                           Coverage *coverage) {
  g_autoptr(CompileEntry) built =
      compile_entry_new(record->directory, entry->file, (const char *const *)record->command, NULL);
  bool lacks = false;
  for (char **flag = entry->parse_flags; built && *flag; flag++) {
    g_autofree char *option = g_strndup(*flag, strcspn(*flag, "="));
    // Those with two underscores are the compiler's own.
    if (!g_str_has_prefix(option, "-D") || g_str_has_prefix(option, "-D__") ||
        defines(built, option))
      continue;
    bool is_listed =
        g_ptr_array_find_with_equal_func(coverage->missing_macros, option, g_str_equal, NULL);
    if (!is_listed && !is_tested_by_rewritten_file(run, option + strlen("-D"))) continue;
    if (!is_listed) g_ptr_array_add(coverage->missing_macros, g_steal_pointer(&option));
    lacks = true;
  }
  (*(lacks ? &coverage->otherwise : &coverage->as_in_database))++;
}

static Coverage measure_coverage(const Run *run, const GArray *compilations, const bool *opened) {
  const Database *database = run->request->scan_request->database;
  g_autoptr(GHashTable) entries = index_entries(database);
  bool trusts_opening = may_compile_kernels_unseen(compilations);
  Coverage coverage = {.missed_kernels = g_ptr_array_new(),
                       .missing_macros = g_ptr_array_new_with_free_func(g_free)};
  for (guint i = 0; i < run->request->changes->len; i++) {
    const SourceFile *file = ((const Change *)run->request->changes->pdata[i])->file;
    const CompileEntry *entry = g_hash_table_lookup(entries, file->path);
    g_autofree char *path = scratch_path(run->scratch, file->path);
    const Compilation *compilation = find_compilation(compilations, path);
    if (entry && compilation) compare_macros(run, entry, compilation->record, &coverage);
    Language language = entry      ? entry->language
                        : database ? LANGUAGE_OTHER
                                   : language_of_source(file->path);
    if (language != LANGUAGE_CUDA) continue;
    if (compilation || (trusts_opening && (!opened || opened[i])))
      coverage.compiled_kernels++;
    else
      g_ptr_array_add(coverage.missed_kernels, file->name);
  }
  return coverage;
}

static char *list_some(const GPtrArray *items) {
  GString *list = g_string_new(NULL);
  for (guint i = 0; i < MIN(items->len, LISTED_LIMIT); i++)
    g_string_append_printf(list, "%s%s", i ? ", " : "", (const char *)items->pdata[i]);
  if (items->len > LISTED_LIMIT)
    g_string_append_printf(list, " and %u more", items->len - LISTED_LIMIT);
  return g_string_free(list, FALSE);
}

char *compilations_why_nothing_shown(Run *run, const bool *opened) {
  g_autoptr(GPtrArray) records = records_read(run->records);
  g_autoptr(GArray) compilations = read_compilations(run, records);
  g_auto(Coverage) coverage = measure_coverage(run, compilations, opened);
  g_autofree char *macros = list_some(coverage.missing_macros);
  g_autofree char *kernels = list_some(coverage.missed_kernels);
  if (coverage.otherwise > 0)
    stage_add_detail(run->stage, "it compiled %u rewritten source%s without the database's %s",
                     coverage.otherwise, plural(coverage.otherwise), macros);
  if (coverage.compiled_kernels == 0 && coverage.missed_kernels->len > 0)
    return g_strdup_printf("compiled none of the %srewritten kernel sources (%s)",
                           run->request->scan_request->database ? "database's " : "", kernels);
  // With --build-cmd, the user has chosen this configuration.
  if (coverage.otherwise > 0 && coverage.as_in_database == 0 &&
      run->project->system != BUILD_BY_COMMAND)
    return g_strdup_printf("compiled no rewritten source with the database's %s", macros);
  return NULL;
}
