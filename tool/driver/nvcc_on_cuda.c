// On CUDA the real nvcc does the work. Its command only gains our headers and libraries.
#include "driver/nvcc.h"

#include "driver/nvcc_job.h"
#include "locate/program.h"

bool nvcc_on_cuda(const Driver *driver, const char *named, const char *const *words,
                  const GArray *command, Steps *steps, GError **error) {
  g_autofree char *found = named ? program_find(named) : NULL;
  const char *nvcc = found ? found : driver_require_nvcc(driver, error);
  if (!nvcc) return false;
  g_autoptr(GStrvBuilder) step = g_strv_builder_new();
  const char *launcher = g_getenv("ACC_NVCC_LAUNCHER");
  if (launcher && *launcher) g_strv_builder_add(step, launcher);
  g_strv_builder_add(step, nvcc);
  // Ours go first: a last word that lacks its value must not take one of them.
  driver_add_own_headers(driver, words, step);
  driver_add_compile_options(driver, step);
  if (nvcc_goal(command) == GOAL_LINK && !nvcc_command_value(command, "relocatable-link"))
    driver_add_link_options(driver, true, step);
  g_strv_builder_addv(step, (const char **)words);
  steps_add(steps, step);
  return true;
}
