#include "verify/stages/summary.h"

#include "locate/switches.h"

static bool passed(const Verification *result, StageId id) {
  return result->stages[id].status == STATUS_PASSED;
}

static void append_clause(GString *list, bool holds, const char *clause) {
  if (holds) g_string_append_printf(list, "%s%s", list->len ? ", " : "", clause);
}

static void append_left_out(GString *text, const Run *run, StageId id, const char *side) {
  guint count = run->left_out[id];
  if (count > 0 && passed(run->result, id))
    g_string_append_printf(text, " The %s code of %u source%s was not compared.", side, count,
                           plural(count));
}

static void append_engine(GString *text, const Verification *result) {
  const Stage *build = &result->stages[STAGE_CPU_BUILD], *tests = &result->stages[STAGE_CPU_TESTS];
  if (engine_uses_count_fibers(build->sources) || engine_uses_count_fibers(build->kernels) ||
      engine_uses_count_fibers(tests->sources) || engine_uses_count_fibers(tests->kernels))
    g_string_append(text, " The fiber engine was used, whose results can differ from a GPU's.");
  if (switch_is_on(LOCKSTEP_VARIABLE) && passed(result, STAGE_CPU_TESTS))
    g_string_append(text, " The tests were built with --lockstep, and may fail without it.");
}

static char *describe_pass(const Run *run) {
  const Verification *result = run->result;
  static const char *const claims[STAGE_COUNT] = {[STAGE_CUDA_BUILD] = "builds for CUDA",
                                                  [STAGE_PTX] = "same device code",
                                                  [STAGE_CPU_BUILD] = "builds for the CPU",
                                                  [STAGE_CPU_TESTS] = "tests pass on the CPU",
                                                  [STAGE_GPU_TESTS] = "tests pass on a GPU",
                                                  [STAGE_HOST_CODE] = "same host code",
                                                  [STAGE_HIP_BUILD] = "builds for AMD",
                                                  [STAGE_HIP_TESTS] = "tests pass on an AMD GPU",
                                                  [STAGE_CPU_CHECKS] =
                                                      "no report from the checker"};
  g_autoptr(GString) shown = g_string_new(NULL);
  g_autoptr(GString) not_shown = g_string_new(NULL);
  for (StageId id = STAGE_CUDA_BUILD; id < STAGE_COUNT; id++)
    append_clause(passed(result, id) ? shown : not_shown, stage_set_has(result->reported, id),
                  claims[id]);

  GString *text = g_string_new(NULL);
  g_string_printf(text, "Verification passed%s. Shown: %s.",
                  result->tested ? "" : ", built but untested", shown->str);
  if (not_shown->len) g_string_append_printf(text, " Not shown: %s.", not_shown->str);
  if (run->tests_skip_backend[BACKEND_CPU] && passed(result, STAGE_CPU_TESTS))
    g_string_append(text, " No test was seen to use the CPU backend.");
  if (run->tests_skip_backend[BACKEND_HIP] && passed(result, STAGE_HIP_TESTS))
    g_string_append(text, " No test was seen to use the HIP backend.");
  append_engine(text, result);
  if (passed(result, STAGE_CPU_CHECKS) && result->stages[STAGE_CPU_CHECKS].unchecked->len)
    g_string_append(text, " The checker did not see all of the code.");
  guint unread = 0;
  for (Backend backend = 0; backend < BACKEND_COUNT; backend++)
    unread = MAX(unread, run->unread[backend]);
  if (unread)
    g_string_append_printf(text, " A build did not read %u rewritten file%s.", unread,
                           plural(unread));
  append_left_out(text, run, STAGE_PTX, "device");
  append_left_out(text, run, STAGE_HOST_CODE, "host");
  if (run->manual->len)
    g_string_append_printf(text, " %u manual finding%s.", run->manual->len,
                           run->manual->len == 1 ? " remains" : "s remain");
  return g_string_free(text, FALSE);
}

void summary_conclude(Run *run) {
  Verification *result = run->result;
  g_autoptr(GString) failed = g_string_new(NULL);
  for (StageId id = 0; id < STAGE_COUNT; id++)
    append_clause(failed, result->stages[id].status == STATUS_FAILED, stage_name(id));
  bool stopped_early = failed->len > 0;
  for (StageId id = 0; id < STAGE_COUNT && !stopped_early; id++) {
    Stage *stage = &result->stages[id];
    if (stage->status != STATUS_SKIPPED || !stage_set_has(run->request->settings->required, id))
      continue;
    stage_conclude(stage, STATUS_FAILED, "it is required, but was skipped: %s", stage->reason);
    append_clause(failed, true, stage_name(id));
  }

  result->tested = passed(result, STAGE_CPU_TESTS) || passed(result, STAGE_GPU_TESTS) ||
                   passed(result, STAGE_HIP_TESTS) || passed(result, STAGE_CPU_CHECKS);
  if (failed->len > 0) {
    result->status = STATUS_FAILED;
    result->summary =
        g_strdup_printf("Verification failed at %s. No source was changed.", failed->str);
  } else if (!passed(result, STAGE_CUDA_BUILD) && !passed(result, STAGE_CPU_BUILD) &&
             !passed(result, STAGE_HIP_BUILD)) {
    result->status = STATUS_SKIPPED;
    result->summary = g_strdup("Nothing was verified: no build of the rewritten project passed. "
                               "No source was changed.");
  } else {
    result->status = STATUS_PASSED;
    result->summary = describe_pass(run);
  }
}
