#include "cli/check.h"

#include "apply/change.h"
#include "cli/progress.h"
#include "locate/installation.h"
#include "rewriters/core/registry.h"
#include "rewriters/edits/run_time_sources.h"
#include "rewriters/python/python.h"
#include "scan/files/thread.h"

#include <string.h>

static bool set_accelerator_module(Config *config, const char *module, GError **error) {
  if (!config_set_accelerator_module(config, module, error)) return false;
  if (!config->torch)
    g_set_error(error, GATE_ERROR, 0,
                "--accelerator-module has no effect without --policy torch; add that option");
  return config->torch;
}

static bool configure(Check *check, const Options *options, GError **error) {
  Config *config = check->config = config_load(options->root, options->config, error);
  if (!config) return false;
  for (char **policy = options->policies; policy && *policy; policy++)
    config_add_policy(config, NULL, *policy);
  for (char **pattern = options->excludes; pattern && *pattern; pattern++)
    config_add_pattern(config, config->exclude, *pattern);
  if (options->backends) config->backends = 0;
  return (!options->backends || backend_set_parse(options->backends, &config->backends, error)) &&
         (!options->accelerator_module ||
          set_accelerator_module(config, options->accelerator_module, error)) &&
         (!options->shard || scope_set_shard(&check->scope, options->shard, error)) &&
         (!options->changed_since ||
          scope_set_changed_since(&check->scope, config->root, options->changed_since, error));
}

// Returns the error, if there is one.
static void *load_policies(void *data) {
  Check *check = data;
  GError *error = NULL;
  g_autofree char *builtin = installation_path("share/acc-rewrite/policies");
  check->policies =
      policy_set_load(builtin, (const char *const *)check->config->policies->pdata, &error);
  return error;
}

// Everything that can be wrong with the input is found here, before the slow part.
static bool load(Check *check, const Options *options, GError **error) {
  const Config *config = check->config;
  const char *baseline = options->baseline ? options->baseline : config->baseline;
  if (baseline && !options->no_baseline && !options->write_baseline) {
    check->baseline = baseline_read(baseline, error);
    if (!check->baseline) return false;
  }
  if (options->database) {
    check->database = database_load(options->database, error);
    if (!check->database) return false;
  }
  if (backend_set_has(config->backends, BACKEND_HIP)) {
    g_autofree char *path = installation_path("share/acc-rewrite/gaps/hip.yml");
    check->hip_gaps = gaps_load(path, error);
    if (!check->hip_gaps) return false;
  }
  if (!options->no_toolkit && !toolkit_find(options->cuda_path, &check->toolkit, error))
    return false;
  // GLib sets up its number parser on first use. A thread that has to wait for that setup is left
  // with errno set, and then refuses a good number. So the setup is done before the thread starts.
  g_ascii_strtoll("0", NULL, 10);
  // Reading the policies takes about as long as listing 4,000 files, so the two overlap.
  GThread *loader = thread_start("policies", load_policies, check);
  check->selection = selection_new(config, (const char *const *)options->paths, check->database,
                                   &check->scope, error);
  GError *policy_error = g_thread_join(loader);
  if (policy_error) {
    g_clear_error(error);
    g_propagate_error(error, policy_error);
  }
  return check->policies && check->selection;
}

static bool is_excluded(const char *name, void *check) {
  return patterns_cover(((Check *)check)->config->exclude, name);
}

static bool is_wanted(const char *name, void *check) {
  return scope_holds(&((Check *)check)->scope, name);
}

static bool scan_sources(Check *check, const Options *options, GError **error) {
  if (check->scope.changed && g_hash_table_size(check->scope.changed) == 0)
    g_ptr_array_set_size(check->selection->sources, 0);
  if (!options->no_cache) check->cache_dir = installation_cache_folder();
  // A rewrite may have to edit a file outside the scope: see Check.supporting.
  bool may_skip = scope_is_partial(&check->scope) && !options_rewrite(options);
  check->request = (ScanRequest){
      .root = check->config->root,
      .paths = check->selection->sources,
      .database = check->database,
      .extra_flags = (const char *const *)options->compiler_flags,
      .policies = check->policies,
      .rule_words = check->hip_gaps ? rules_words_for_hip(check->hip_gaps) : rules_words(),
      .toolkit = check->toolkit,
      .cache_dir = check->cache_dir,
      .jobs = options->jobs,
      .drop_plain_text = !options->verify.enabled, // Verifying copies the text.
      .is_excluded = is_excluded,
      .is_wanted = may_skip ? is_wanted : NULL,
      .callback_data = check,
      .progress = progress_show_parse};
  check->scan = scan_run(&check->request, error);
  return check->scan != NULL;
}

static void read_python(Check *check) {
  const GPtrArray *paths = check->selection->python;
  for (guint i = 0; i < paths->len; i++) {
    const char *name = path_below(check->config->root, paths->pdata[i]);
    if (!scope_holds(&check->scope, name)) continue;
    g_autoptr(GError) error = NULL;
    SourceFile *file = source_file_read(paths->pdata[i], name, &error);
    if (file)
      g_ptr_array_add(check->python, file);
    else
      g_ptr_array_add(check->failures, g_strdup(error->message));
  }
}

static GPtrArray *files_in_scope(const Check *check, const Scan *scan) {
  GPtrArray *files = g_ptr_array_new();
  for (guint i = 0; i < scan->files->len; i++) {
    SourceFile *file = ((ScannedFile *)scan->files->pdata[i])->source;
    if (scope_holds(&check->scope, file->name)) g_ptr_array_add(files, file);
  }
  return files;
}

static bool is_out_of_scope(const Finding *finding, const void *scope) {
  return !scope_holds(scope, finding->file->name);
}

static GPtrArray *run_rules(const Check *check, const Scan *scan, GPtrArray *warnings,
                            GPtrArray *notes) {
  GPtrArray *findings = rules_run(scan, check->policies, check->hip_gaps, warnings);
  gate_remove(findings, is_out_of_scope, &check->scope);
  run_time_sources_keep(scan, check->database, findings, notes);
  // A policy's entry may well match in the part that was left out.
  if (scope_is_partial(&check->scope)) g_ptr_array_set_size(warnings, 0);
  return findings;
}

void check_expect_changes(Check *check, const GPtrArray *changes) {
  g_autoptr(GHashTable) texts = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < changes->len; i++) {
    const Change *change = changes->pdata[i];
    g_hash_table_insert(texts, (void *)change->file, change->text->str);
  }
  for (guint i = 0; i < check->python->len; i++) {
    const SourceFile *file = check->python->pdata[i];
    const char *text = g_hash_table_lookup(texts, file);
    if (!text) text = file->text;
    SourceFile *after = source_file_from_text(file->name, text, strlen(text));
    g_free(after->path);
    after->path = g_strdup(file->path);
    g_ptr_array_add(check->python_after, after);
  }
}

GPtrArray *check_find_again(const Scan *scan, void *data) {
  const Check *check = data;
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) files = files_in_scope(check, scan);
  GPtrArray *findings = run_rules(check, scan, warnings, NULL);
  for (guint i = 0; i < check->python_after->len; i++)
    python_find(check->python_after->pdata[i], findings);
  g_ptr_array_extend(files, check->python_after, NULL, NULL);
  gate_filter(check->config, check->policies, files, findings);
  if (check->hip_gaps) rules_drop_unreached(scan, findings);
  return findings;
}

static void add_includes(Check *check) {
  g_autoptr(GHashTable) uses = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < check->findings->len; i++)
    g_hash_table_add(uses, check->findings->pdata[i]);
  rules_add_includes(check->scan, check->policies, check->findings);
  gsize count = 0;
  g_autofree void **all = g_ptr_array_steal(check->findings, &count);
  for (gsize i = 0; i < count; i++)
    g_ptr_array_add(g_hash_table_contains(uses, all[i]) ? check->findings : check->supporting,
                    all[i]);
}

static void find(Check *check) {
  g_autoptr(GPtrArray) files = files_in_scope(check, check->scan);
  check->findings = run_rules(check, check->scan, check->warnings, check->notes);
  check->hidden = gate_filter(check->config, check->policies, files, check->findings);
  if (check->hip_gaps) rules_drop_unreached(check->scan, check->findings);
  add_includes(check);

  GPtrArray *python = findings_new();
  for (guint i = 0; i < check->python->len; i++) python_find(check->python->pdata[i], python);
  GateCounts hidden = gate_filter(check->config, check->policies, check->python, python);
  python_add_imports(python, check->config->accelerator_module);
  check->hidden.waived += hidden.waived;
  check->hidden.allowed += hidden.allowed;
  check->hidden.switched_off += hidden.switched_off;
  g_ptr_array_extend_and_steal(check->findings, python);
  findings_sort(check->findings);

  g_ptr_array_extend(files, check->python, NULL, NULL);
  for (guint i = 0; i < files->len; i++)
    g_hash_table_add(check->checked, ((SourceFile *)files->pdata[i])->name);
}

static void copy_lines(GPtrArray *to, const GPtrArray *from) {
  for (guint i = 0; i < from->len; i++) g_ptr_array_add(to, g_strdup(from->pdata[i]));
}

static char *why_nothing(const Check *check, const Options *options) {
  if (check->scope.changed)
    return g_strdup_printf("nothing was checked: no source file%s%s has changed since %s",
                           *options->paths ? " of the given paths" : "",
                           options->shard ? " of this shard" : "", options->changed_since);
  return g_strdup(options->shard ? "nothing was checked: this shard holds no file"
                                 : "nothing was checked: every file is excluded");
}

static void gather_lines(Check *check, const Options *options) {
  copy_lines(check->failures, check->selection->failures);
  copy_lines(check->failures, check->scan->failures);
  copy_lines(check->notes, check->selection->notes);
  guint checked = g_hash_table_size(check->checked);
  if (checked == 0 && check->failures->len == 0)
    g_ptr_array_add(check->notes, why_nothing(check, options));
  if (checked > check->python->len && !check->toolkit)
    g_ptr_array_add(check->notes,
                    g_strdup("no CUDA toolkit was used: names were recognised from the policies"));
}

Check *check_run(const Options *options, GError **error) {
  g_autoptr(Check) check = g_new(Check, 1);
  *check = (Check){.python = g_ptr_array_new_with_free_func((GDestroyNotify)source_file_free),
                   .python_after = g_ptr_array_new_with_free_func((GDestroyNotify)source_file_free),
                   .checked = g_hash_table_new(g_str_hash, g_str_equal),
                   .supporting = findings_new(),
                   .failures = g_ptr_array_new_with_free_func(g_free),
                   .warnings = g_ptr_array_new_with_free_func(g_free),
                   .notes = g_ptr_array_new_with_free_func(g_free)};
  if (!configure(check, options, error) || !load(check, options, error) ||
      !scan_sources(check, options, error))
    return NULL;
  read_python(check);
  find(check);
  gather_lines(check, options);
  return g_steal_pointer(&check);
}

void check_free(Check *check) {
  if (!check) return;
  GPtrArray *lists[] = {check->findings, check->supporting, check->python, check->python_after,
                        check->failures, check->warnings,   check->notes};
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) g_clear_pointer(&lists[i], g_ptr_array_unref);
  g_hash_table_unref(check->checked);
  g_clear_pointer(&check->scan, scan_free);
  selection_free(check->selection);
  g_free(check->cache_dir);
  gaps_free(check->hip_gaps);
  g_clear_pointer(&check->policies, policy_set_free);
  g_clear_pointer(&check->toolkit, toolkit_free);
  g_clear_pointer(&check->database, database_free);
  baseline_free(check->baseline);
  scope_clear(&check->scope);
  config_free(check->config);
  g_free(check);
}
