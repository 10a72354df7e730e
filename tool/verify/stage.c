#include "verify/stage.h"

G_DEFINE_QUARK(acc_verify_error, verify_error)

const char *stage_name(StageId id) {
  static const char *const names[STAGE_COUNT] = {
      "rescan",    "cuda-build", "ptx",       "cpu-build", "cpu-tests",
      "gpu-tests", "host-code",  "hip-build", "hip-tests", "cpu-checks"};
  return names[id];
}

// The tests on the GPU use the CUDA build, so they run before the CPU build takes its place.
StageId stage_at(int position) {
  static const StageId order[STAGE_COUNT] = {
      STAGE_RESCAN,    STAGE_CUDA_BUILD, STAGE_PTX,       STAGE_HOST_CODE, STAGE_GPU_TESTS,
      STAGE_CPU_BUILD, STAGE_CPU_TESTS,  STAGE_HIP_BUILD, STAGE_HIP_TESTS, STAGE_CPU_CHECKS};
  return order[position];
}

int stage_position(StageId id) {
  int position = 0;
  while (stage_at(position) != id) position++;
  return position;
}

const char *stage_status_name(StageStatus status) {
  static const char *const names[] = {"skipped", "passed", "failed"};
  return names[status];
}

// Empty for an unknown name.
static StageSet stages_named(const char *name) {
  if (g_str_equal(name, "cuda")) return CUDA_STAGES;
  if (g_str_equal(name, "cpu")) return CPU_STAGES;
  if (g_str_equal(name, "hip")) return HIP_STAGES;
  for (StageId id = 0; id < STAGE_COUNT; id++)
    if (g_str_equal(name, stage_name(id))) return 1U << id;
  return 0;
}

static bool refuse_name(const char *name, GError **error) {
  g_autoptr(GString) known = g_string_new(NULL);
  for (StageId id = 0; id < STAGE_COUNT; id++)
    g_string_append_printf(known, "%s, ", stage_name(id));
  g_set_error(error, VERIFY_ERROR, 0, "no stage is named '%s'; choose from %scuda, cpu and hip",
              name, known->str);
  return false;
}

bool stage_set_parse(const char *list, StageSet *set, GError **error) {
  if (!*list) return refuse_name(list, error);
  g_auto(GStrv) names = g_strsplit(list, ",", -1);
  for (char **name = names; *name; name++) {
    StageSet named = stages_named(g_strstrip(*name));
    if (!named) return refuse_name(*name, error);
    *set |= named;
  }
  return true;
}

bool stage_set_has(StageSet set, StageId id) { return set >> id & 1; }

void stage_conclude(Stage *stage, StageStatus status, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *reason = g_strdup_vprintf(format, arguments); // The arguments may hold the old reason.
  va_end(arguments);
  g_free(stage->reason);
  stage->reason = reason;
  stage->status = status;
}

void stage_add_detail(Stage *stage, const char *format, ...) {
  if (!stage->details) stage->details = g_ptr_array_new_with_free_func(g_free);
  va_list arguments;
  va_start(arguments, format);
  g_ptr_array_add(stage->details, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

void stage_clear(Stage *stage) {
  g_free(stage->reason);
  g_free(stage->command);
  g_free(stage->log);
  if (stage->details) g_ptr_array_unref(stage->details);
  if (stage->sources) g_ptr_array_unref(stage->sources);
  if (stage->kernels) g_ptr_array_unref(stage->kernels);
  if (stage->bugs) g_ptr_array_unref(stage->bugs);
  if (stage->unchecked) g_ptr_array_unref(stage->unchecked);
  *stage = (Stage){0};
}

guint engine_uses_count_fibers(const GPtrArray *uses) {
  guint count = 0;
  for (guint i = 0; uses && i < uses->len; i++)
    count += !((const EngineUse *)uses->pdata[i])->is_compiled;
  return count;
}
