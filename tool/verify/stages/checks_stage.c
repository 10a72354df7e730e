#include "verify/stages/checks_stage.h"

#include "verify/build/check_log.h"
#include "verify/build/engines.h"
#include "verify/stages/build_stages.h"

static void list_sources_for_fibers(Stage *stage) {
  int place = 0;
  for (guint i = 0; i < stage->sources->len; i++) {
    const EngineUse *source = stage->sources->pdata[i];
    if (!source->is_compiled)
      g_ptr_array_insert(stage->unchecked, place++,
                         g_strdup_printf("%s, which was built for the fiber engine", source->name));
  }
}

static void conclude(Stage *stage, guint kernels) {
  guint bugs = stage->bugs->len;
  if (bugs) {
    // The tests have failed, if at all, because of these.
    g_clear_pointer(&stage->details, g_ptr_array_unref);
    g_clear_pointer(&stage->command, g_free);
    stage_conclude(stage, STATUS_FAILED,
                   "the checker made %u report%s of the project's own bugs, not the rewrite's; "
                   "fix or suppress them, or leave out --check to rewrite all the same",
                   bugs, plural(bugs));
  } else if (stage->status == STATUS_PASSED && !kernels) {
    stage_conclude(stage, STATUS_SKIPPED, "%s, but no kernel ran with the checker", stage->reason);
  } else if (stage->status == STATUS_PASSED) {
    stage_conclude(stage, STATUS_PASSED, "%s, with no report on the %u kernel%s that %s checked",
                   stage->reason, kernels, plural(kernels), kernels == 1 ? "was" : "were");
  }
}

void cpu_checks_stage(Run *run) {
  check_log_start(run);
  engines_start(run);
  if (build_for_tests(run, BACKEND_CPU)) run_tests(run, BACKEND_CPU);
  engines_finish(run);
  guint kernels = check_log_finish(run);
  list_sources_for_fibers(run->stage);
  conclude(run->stage, kernels);
}
