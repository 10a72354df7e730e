#include "driver/nvcc_job.h"

#include <string.h>

#include "database/database.h"

Goal nvcc_goal(const GArray *command) {
  static const char *const text[] = {"preprocess", "generate-dependencies",
                                     "generate-nonsystem-dependencies", NULL};
  static const char *const objects[] = {"compile",  "device-c", "device-w", "fdevice-syntax-only",
                                        "cuda",     "cubin",    "fatbin",   "ptx",
                                        "optix-ir", "ltoir",    NULL};
  if (nvcc_command_has_any(command, text)) return GOAL_PREPROCESS;
  if (nvcc_command_value(command, "device-link")) return GOAL_DEVICE_LINK;
  if (nvcc_command_has_any(command, objects)) return GOAL_OBJECTS;
  return nvcc_command_value(command, "lib") ? GOAL_ARCHIVE : GOAL_LINK;
}

const char *nvcc_input_language(const GArray *command, const char *input) {
  const char *named = nvcc_command_value(command, "x");
  bool is_binary = g_regex_match_simple("\\.(o|obj|a|lib|so(\\.[0-9]+)*)$", input, 0, 0);
  if (named && !is_binary) return g_str_equal(named, "cu") ? "cuda" : named;
  static const char *const names[] = {[LANGUAGE_OTHER] = NULL,
                                      [LANGUAGE_C] = "c",
                                      [LANGUAGE_CXX] = "c++",
                                      [LANGUAGE_CUDA] = "cuda"};
  return names[language_of_source(input)];
}

char *nvcc_output_name(const char *path, const char *extension) {
  g_autofree char *name = g_path_get_basename(path);
  char *dot = strrchr(name, '.');
  if (dot) *dot = '\0';
  return g_strconcat(name, extension, NULL);
}

static bool check_argument(const Driver *driver, const NvccArgument *argument,
                           bool forwards_unknown, GError **error) {
  if (argument->kind == NVCC_ARGUMENT_INCOMPLETE)
    g_set_error(error, DRIVER_ERROR, 0, "%s needs a value; put one after it", argument->value);
  else if (argument->kind == NVCC_ARGUMENT_UNKNOWN && !forwards_unknown)
    g_set_error(error, DRIVER_ERROR, 0,
                "unknown option '%s'; if it is for the host compiler, put -Xcompiler before it",
                argument->value);
  else if (argument->option && argument->option->properties & NVCC_GPU_ONLY)
    g_set_error(
        error, DRIVER_ERROR, 0,
        "--%s (-%s) is about NVIDIA's GPU code, which the %s backend does not make; leave it out, "
        "or use --backend=cuda",
        argument->option->name, argument->option->short_name, driver->backend->title);
  else if (nvcc_argument_is(argument, "x") &&
           !g_strv_contains((const char *[]){"c", "c++", "cu", NULL}, argument->value))
    g_set_error(error, DRIVER_ERROR, 0, "unknown language '%s'; -x takes c, c++ or cu",
                argument->value);
  else
    return true;
  return false;
}

bool nvcc_check_translatable(const Driver *driver, const GArray *command, GError **error) {
  bool forwards = nvcc_command_value(command, "forward-unknown-to-host-compiler") ||
                  nvcc_command_value(command, "forward-unknown-to-host-linker") ||
                  nvcc_command_value(command, "forward-unknown-opts");
  guint inputs = 0;
  for (guint i = 0; i < command->len; i++) {
    const NvccArgument *argument = &g_array_index(command, NvccArgument, i);
    if (!check_argument(driver, argument, forwards, error)) return false;
    inputs += argument->kind == NVCC_ARGUMENT_INPUT;
  }
  if (inputs == 0)
    g_set_error(error, DRIVER_ERROR, 0, "no input file; name a source, or see acc-cc --help");
  else if (inputs > 1 && nvcc_goal(command) <= GOAL_OBJECTS &&
           nvcc_command_value(command, "output-file"))
    g_set_error(error, DRIVER_ERROR, 0, "-o names one file for %u inputs; compile them one by one",
                inputs);
  else
    return true;
  return false;
}
