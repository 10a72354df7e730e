// Sets up the scratch copy, takes the stages in turn, and cleans up whatever happens.
#include "verify/verify.h"

#include "locate/installation.h"
#include "verify/build/survey.h"
#include "verify/sandbox/interrupt.h"
#include "verify/stages/build_stages.h"
#include "verify/stages/checks_stage.h"
#include "verify/stages/host_code_stage.h"
#include "verify/stages/ptx_stage.h"
#include "verify/stages/rescan.h"
#include "verify/stages/summary.h"

#include <string.h>
#include <sys/stat.h>

enum { DEFAULT_TIMEOUT = 3600, LOG_SECONDS = 14 * 24 * 3600 };

static void remove_old_logs(const char *parent) {
  g_autoptr(GDir) folder = g_dir_open(parent, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *path = g_build_filename(parent, name, NULL);
    struct stat status;
    if (lstat(path, &status) == 0 && status.st_mtime < time(NULL) - LOG_SECONDS) path_remove(path);
  }
}

static char *make_log_folder(GError **error) {
  g_autofree char *cache = installation_cache_folder();
  g_autofree char *parent = g_build_filename(cache, "logs", NULL);
  remove_old_logs(parent);
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  g_autofree char *name = g_date_time_format(now, "%Y%m%d-%H%M%S-XXXXXX");
  g_autofree char *path = g_build_filename(parent, name, NULL);
  if (g_mkdir_with_parents(parent, 0700) == 0 && g_mkdtemp(path)) return g_steal_pointer(&path);
  return g_dir_make_tmp("acc-rewrite-logs-XXXXXX", error);
}

// Makes a folder beside the project, such as ../Common, available in the copy, so that a relative
// path to it still works. A folder that does not even share the root's first component, such as
// /home, is not named that way.
static void add_neighbour(Scratch *scratch, GHashTable *seen, const char *root,
                          const char *folder) {
  if (!g_hash_table_add(seen, g_strdup(folder))) return;
  g_autofree char *real = path_resolve(folder);
  const char *second_slash = strchr(root + 1, '/');
  gsize shared = second_slash ? (gsize)(second_slash - root) + 1 : 0;
  if (shared && strncmp(real, root, shared) == 0) survey_add_outside(scratch, real);
}

static void add_neighbours(Scratch *scratch, const ScanRequest *request) {
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; request->database && i < request->database->entries->len; i++) {
    const CompileEntry *entry = request->database->entries->pdata[i];
    g_autofree char *folder = g_path_get_dirname(entry->file);
    add_neighbour(scratch, seen, request->root, folder);
    add_neighbour(scratch, seen, request->root, entry->directory);
    for (char **include = entry->include_dirs; *include; include++)
      add_neighbour(scratch, seen, request->root, *include);
  }
}

// The copy's build folder has the same place as the user's, so that a --test-cmd such as build/app
// works unchanged.
static char *choose_build_folder(const Run *run) {
  const Project *project = run->project;
  if (project->build_folder && !scratch_is_borrowed(run->scratch, project->build_folder))
    return scratch_path(run->scratch, project->build_folder);
  const char *parent = project->source_folder ? project->source_folder : project->work_folder;
  g_autofree char *usual = g_build_filename(parent, "build", NULL);
  g_autofree char *real = path_resolve(usual);
  bool is_free = scratch_is_in_top(run->scratch, real) && !scratch_is_borrowed(run->scratch, real);
  return is_free ? scratch_path(run->scratch, real) : run_path(run, "tree/acc-build");
}

static GPtrArray *own_paths(const Run *run) {
  GPtrArray *paths = g_ptr_array_new();
  g_ptr_array_add(paths, run->project->work_folder);
  if (run->project->source_folder) g_ptr_array_add(paths, run->project->source_folder);
  for (guint i = 0; i < run->request->changes->len; i++)
    g_ptr_array_add(paths, ((const Change *)run->request->changes->pdata[i])->file->path);
  return paths;
}

static bool set_up(Run *run) {
  const ScanRequest *scan_request = run->request->scan_request;
  const VerifySettings *settings = run->request->settings;
  run->project = project_detect(scan_request, settings->build_command != NULL);
  run->scratch = scratch_new(run->project->tops, &run->error);
  run->result->logs = run->scratch ? make_log_folder(&run->error) : NULL;
  if (!run->result->logs) return false;
  const char *const folders[] = {"tree", "tmp"};
  for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
    g_autofree char *path = run_path(run, folders[i]);
    mkdir(path, 0700);
  }

  run_step(run, "copying the project");
  add_neighbours(run->scratch, scan_request);
  g_autoptr(GPtrArray) own = own_paths(run);
  run->copy = copy_new(run->scratch, survey_project(run->scratch, own), run->request->scan,
                       run->request->changes);
  run->build_folder = choose_build_folder(run);
  if (stage_set_has(run->chosen, STAGE_HOST_CODE) && !g_getenv("SOURCE_DATE_EPOCH"))
    run->epoch = g_strdup_printf("%" G_GINT64_FORMAT, g_get_real_time() / G_USEC_PER_SEC);
  if (!copy_reset(run->copy, SOURCES_REWRITTEN, &run->error)) return false;
  run->mounts = mounts_new(run->scratch);
  run->pool = (JobPool){.output_folder = run->scratch->path,
                        .mounts = run->mounts,
                        .timeout = settings->timeout > 0 ? settings->timeout : DEFAULT_TIMEOUT,
                        .parallel = scan_request->jobs > 0 ? scan_request->jobs
                                                           : (int)g_get_num_processors(),
                        .tick = run_show_progress,
                        .tick_data = run};
  job_pool_open(&run->pool);
  return true;
}

static StageSet stages_of(BackendSet backends) {
  static const StageSet stages[BACKEND_COUNT] = {
      [BACKEND_CUDA] = CUDA_STAGES, [BACKEND_CPU] = CPU_STAGES, [BACKEND_HIP] = HIP_STAGES};
  StageSet set = 0;
  for (Backend backend = 0; backend < BACKEND_COUNT; backend++)
    if (backend_set_has(backends, backend)) set |= stages[backend];
  return set;
}

// A stage that is chosen or required brings the build that it rests on.
static StageSet chosen_stages(const VerifySettings *settings) {
  StageSet set = (settings->selected ? settings->selected : stages_of(settings->backends)) |
                 settings->required | (settings->checks ? 1U << STAGE_CPU_CHECKS : 0);
  if (set & HIP_STAGES) set |= 1U << STAGE_HIP_BUILD;
  if (set & CUDA_STAGES) set |= 1U << STAGE_CUDA_BUILD;
  if (stage_set_has(set, STAGE_CPU_TESTS) || stage_set_has(set, STAGE_CPU_CHECKS))
    set |= 1U << STAGE_CPU_BUILD;
  return set | 1U << STAGE_RESCAN;
}

static const char *reason_to_skip(const Run *run, StageId id) {
  const Stage *stages = run->result->stages;
  const Toolkit *toolkit = run->request->scan_request->toolkit;
  if (!stage_set_has(run->chosen, id))
    return run->request->settings->selected ? "--stages leaves it out"
                                            : "its backend is not among the backends";
  bool needs_nvcc = stage_set_has(CUDA_STAGES, id);
  if (needs_nvcc && !(toolkit && toolkit->nvcc)) return "nvcc is not installed, or is hidden";
  for (StageId other = 0; other < STAGE_COUNT; other++)
    if (stages[other].status == STATUS_FAILED) return "an earlier stage failed";
  if ((id == STAGE_PTX || id == STAGE_HOST_CODE) && run->request->changes->len == 0)
    return "nothing was rewritten, so there is nothing to compare";
  if ((id == STAGE_CPU_TESTS || id == STAGE_CPU_CHECKS) &&
      stages[STAGE_CPU_BUILD].status != STATUS_PASSED)
    return "there is no CPU build to test";
  if (id == STAGE_GPU_TESTS && stages[STAGE_CUDA_BUILD].status != STATUS_PASSED)
    return "there is no CUDA build to test";
  if (id == STAGE_HIP_TESTS && stages[STAGE_HIP_BUILD].status != STATUS_PASSED)
    return "there is no HIP build to test";
  return NULL;
}

static void run_stages(Run *run) {
  static void (*const stages[STAGE_COUNT])(Run *run) = {[STAGE_RESCAN] = rescan_stage,
                                                        [STAGE_CUDA_BUILD] = cuda_build_stage,
                                                        [STAGE_PTX] = ptx_stage,
                                                        [STAGE_HOST_CODE] = host_code_stage,
                                                        [STAGE_GPU_TESTS] = gpu_tests_stage,
                                                        [STAGE_CPU_BUILD] = cpu_build_stage,
                                                        [STAGE_CPU_TESTS] = cpu_tests_stage,
                                                        [STAGE_HIP_BUILD] = hip_build_stage,
                                                        [STAGE_HIP_TESTS] = hip_tests_stage,
                                                        [STAGE_CPU_CHECKS] = cpu_checks_stage};
  for (int i = 0; i < STAGE_COUNT && !run->error && !interrupt_pending(); i++) {
    if (!stage_set_has(run->result->reported, stage_at(i))) continue;
    run_begin_stage(run, stage_at(i));
    const char *reason = reason_to_skip(run, run->id);
    if (reason)
      stage_conclude(run->stage, STATUS_SKIPPED, "%s", reason);
    else
      stages[run->id](run);
    run_end_stage(run);
  }
}

static void clean_up(Run *run) {
  job_pool_close(&run->pool);
  if (run->copy && run->request->settings->keep && !run->error && !interrupt_pending()) {
    // The original may have been built last, to explain a failure.
    if (run->holds_original) copy_write_sources(run->copy, SOURCES_REWRITTEN, &run->error);
    run->result->scratch = scratch_path(run->scratch, run->request->scan_request->root);
  } else if (run->scratch) {
    path_remove(run->scratch->path);
  }
  copy_free(run->copy);
  mounts_free(run->mounts);
  scratch_free(run->scratch);
  project_free(run->project);
  g_free(run->build_folder);
  g_free(run->epoch);
  g_free(run->cuda_records);
  if (run->units) g_ptr_array_unref(run->units);
  g_array_unref(run->manual);
}

static void clear_manual_use(void *data) {
  ManualUse *use = data;
  g_free(use->file);
  g_free(use->name);
  g_free(use->message);
}

Verification *verify_run(const VerifyRequest *request, GError **error) {
  gint64 start = g_get_monotonic_time();
  g_autoptr(Verification) result = g_new0(Verification, 1);
  Run run = {.request = request,
             .result = result,
             .chosen = chosen_stages(request->settings),
             .manual = g_array_new(FALSE, FALSE, sizeof(ManualUse))};
  g_array_set_clear_func(run.manual, clear_manual_use);
  result->reported = USUAL_STAGES | run.chosen;
  interrupt_hold();
  run_begin_stage(&run, STAGE_RESCAN);
  if (set_up(&run)) run_stages(&run);
  if (interrupt_pending() && !run.error)
    g_set_error(&run.error, VERIFY_ERROR, 0, "the verification was interrupted");
  if (!run.error) summary_conclude(&run);
  clean_up(&run);
  interrupt_release();
  if (run.error) {
    g_propagate_error(error, run.error);
    return NULL;
  }
  result->seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
  return g_steal_pointer(&result);
}

void verification_free(Verification *verification) {
  if (!verification) return;
  for (StageId id = 0; id < STAGE_COUNT; id++) stage_clear(&verification->stages[id]);
  g_free(verification->summary);
  g_free(verification->logs);
  g_free(verification->scratch);
  g_free(verification);
}
