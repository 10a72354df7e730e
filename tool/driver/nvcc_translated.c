// Translates nvcc's job into commands for the host compiler: one for each source, then one to
// archive or link. Device code lives in ordinary objects here, so no separate device link is
// needed.
#include <string.h>

#include "database/nvcc_macros.h"
#include "driver/dependencies.h"
#include "driver/hip_command.h"
#include "driver/host_command.h"
#include "driver/kernel_compiler.h"
#include "driver/nvcc.h"
#include "driver/nvcc_job.h"
#include "driver/nvcc_replies.h"
#include "locate/program.h"

typedef struct {
  const Driver *driver;
  const GArray *command; // In the order of the host compiler's command line.
  Goal goal;
  const char *compiler;
  Steps *steps;
} Build;

static const NvccArgument *argument_at(const Build *build, guint i) {
  return &g_array_index(build->command, NvccArgument, i);
}

static const char *value_of(const Build *build, const char *name) {
  return nvcc_command_value(build->command, name);
}

static char *find_compiler(const char *named, GError **error) {
  static const char *const usual[] = {"g++", "c++", "clang++"};
  bool is_folder = named && g_file_test(named, G_FILE_TEST_IS_DIR);
  char *found = named && !is_folder ? program_find(named) : NULL;
  // A build that was configured under --exec names one of our own links.
  g_autofree char *base = named && !is_folder ? g_path_get_basename(named) : NULL;
  if (!found && base && g_file_test(named, G_FILE_TEST_EXISTS)) found = program_find(base);
  for (size_t i = 0; !found && !base && i < G_N_ELEMENTS(usual); i++) {
    g_autofree char *path = g_build_filename(is_folder ? named : "", usual[i], NULL);
    found = program_find(path);
  }
  if (!found)
    g_set_error(error, DRIVER_ERROR, 0,
                "cannot find the host compiler %s; install it, or name another with -ccbin",
                named ? named : "g++");
  return found;
}

// Whether the argument has a part in compiling a source of this language.
static bool applies_to(const NvccArgument *argument, const char *language) {
  static const char *const for_linker[] = {"library", "library-path",     "linker-options",
                                           "shared",  "relocatable-link", NULL};
  if (dependencies_cover(argument)) return false;
  if (nvcc_argument_is(argument, "std")) return !g_str_equal(language, "c");
  // nvcc optimises device code fully even with -O1 or -O2, so kernel sources do not get those.
  if (nvcc_argument_is(argument, "optimize"))
    return !g_str_equal(language, "cuda") || !strchr("12", argument->value[0]);
  return !argument->option || !g_strv_contains(for_linker, argument->option->name);
}

// See stand_in/probe/cuda_runtime.h.
static bool is_build_systems_probe(const char *source) {
  static const char *const names[] = {"CMakeCUDACompilerId.cu", "CMakeCUDACompilerABI.cu",
                                      "sanitycheckcuda.cu", "sanity_check_for_cuda.cu", NULL};
  g_autofree char *name = g_path_get_basename(source);
  return g_strv_contains(names, name);
}

static bool add_host_step(const Build *build, GStrvBuilder *words, GError **error) {
  // -Xcompiler does not say whether its options are for compiling or for linking.
  if (program_is_clang(build->compiler)) g_strv_builder_add(words, "-Qunused-arguments");
  g_auto(GStrv) list = g_strv_builder_end(words);
  return host_command_add(build->driver, build->compiler, (const char *const *)list, build->steps,
                          error);
}

static const char *compile_mode(const Build *build) {
  if (value_of(build, "generate-dependencies")) return "-M";
  if (value_of(build, "generate-nonsystem-dependencies")) return "-MM";
  return build->goal == GOAL_PREPROCESS ? "-E" : "-c";
}

// ".ptx" and so on if the command makes modules, and otherwise NULL.
static const char *module_extension(const Build *build) {
  static const char *const extensions[] = {".ptx", ".cubin", ".fatbin", NULL};
  for (const char *const *each = extensions; build->goal == GOAL_OBJECTS && *each; each++)
    if (value_of(build, *each + 1)) return *each;
  return NULL;
}

// `output` may be NULL, for standard output.
static bool add_compile(const Build *build, const char *source, const char *output,
                        GError **error) {
  const char *language = nvcc_input_language(build->command, source);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  nvcc_macros_add(build->command, g_str_equal(language, "cuda"), NVCC_MACROS_NEUTRAL, words);
  for (guint i = 0; i < build->command->len; i++) {
    const NvccArgument *argument = argument_at(build, i);
    if (applies_to(argument, language)) nvcc_argument_spell_for_host(argument, words);
  }
  dependencies_add_options(build->command, source, words);
  // nvcc defines __NVCC__ for host sources too.
  g_strv_builder_add(words, "-DACC_KERNEL_COMPILER=1");
  if (is_build_systems_probe(source)) {
    g_autofree char *probe = installation_path("libexec/acc-cc/probe");
    g_strv_builder_add_many(words, "-I", probe, "-include", "cuda_runtime.h", NULL);
    language = "c++";
  } else if (g_str_equal(language, "cuda") && value_of(build, "device-debug")) {
    g_strv_builder_add_many(words, "-g", "-O0", NULL);
  }
  if (build->driver->rocm && g_strcmp0(value_of(build, "fmad"), "false") == 0)
    g_strv_builder_add(words, "-ffp-contract=off");
  if (module_extension(build)) g_strv_builder_add_many(words, MODULE_OPTION, "-fPIC", NULL);
  g_strv_builder_add_many(words, compile_mode(build), "-x", language, source, NULL);
  if (output) g_strv_builder_add_many(words, "-o", output, NULL);
  return add_host_step(build, words, error);
}

static bool check_module(const Build *build, const char *source, GError **error) {
  if (!g_str_equal(nvcc_input_language(build->command, source), "cuda"))
    g_set_error(error, DRIVER_ERROR, 0,
                "%s is not a kernel source, and so makes no module; give it -x cu", source);
  else if (build->driver->rocm)
    g_set_error(error, DRIVER_ERROR, 0,
                "the HIP backend lacks the driver API, and makes no module of %s; compile its "
                "kernels with the program",
                source);
  else if (build->driver->choice.engine == ENGINE_FIBERS)
    g_set_error(error, DRIVER_ERROR, 0,
                "the fiber engine cannot make a module of %s; use --engine=compiled", source);
  else
    return true;
  return false;
}

// A module is a shared object that needs nothing of the program's, written as text.
static bool add_module(const Build *build, const char *source, const char *output, GError **error) {
  if (!check_module(build, source, error)) return false;
  g_autofree char *object = steps_scratch_file(build->steps, "module.o", error);
  if (!object || !add_compile(build, source, object, error)) return false;
  g_autofree char *shared = g_strconcat(object, ".so", NULL);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_strv_builder_add_many(words, "-shared", "-Wl,-Bsymbolic,--no-undefined,--as-needed", object,
                          "-lstdc++", "-lm", "-o", shared, NULL);
  if (!add_host_step(build, words, error)) return false;
  g_autofree char *writer = installation_path("libexec/acc-cc/write-image");
  g_strv_builder_add_many(words, writer, shared, output, NULL);
  steps_add(build->steps, words);
  return true;
}

static char *output_path(const Build *build, const char *usual) {
  const char *named = value_of(build, "output-file");
  const char *folder = value_of(build, "output-directory");
  return named ? g_strdup(named) : g_build_filename(folder ? folder : "", usual, NULL);
}

static bool add_sources_alone(const Build *build, GError **error) {
  for (guint i = 0; i < build->command->len; i++) {
    const char *source = argument_at(build, i)->value;
    if (argument_at(build, i)->kind != NVCC_ARGUMENT_INPUT) continue;
    if (!nvcc_input_language(build->command, source)) {
      g_set_error(error, DRIVER_ERROR, 0,
                  "%s is not a source by its name; give its language with -x", source);
      return false;
    }
    const char *extension = module_extension(build);
    g_autofree char *object = nvcc_output_name(source, extension ? extension : ".o");
    g_autofree char *output = build->goal == GOAL_OBJECTS
                                  ? output_path(build, object)
                                  : g_strdup(value_of(build, "output-file"));
    if (!(extension ? add_module : add_compile)(build, source, output, error)) return false;
  }
  return true;
}

// Adds the input to `words`, as an object if it is a source.
static bool add_input(const Build *build, const char *input, GStrvBuilder *words, GError **error) {
  if (!nvcc_input_language(build->command, input)) {
    g_strv_builder_add(words, input);
    return true;
  }
  g_autofree char *name = nvcc_output_name(input, ".o");
  g_autofree char *object = steps_scratch_file(build->steps, name, error);
  if (!object) return false;
  g_strv_builder_add(words, object);
  return add_compile(build, input, object, error);
}

static void add_values(const Build *build, const char *name, GStrvBuilder *words) {
  for (guint i = 0; i < build->command->len; i++)
    if (nvcc_argument_is(argument_at(build, i), name))
      g_strv_builder_add(words, argument_at(build, i)->value);
}

static bool add_archive(const Build *build, GError **error) {
  const char *archiver = value_of(build, "archiver-binary");
  g_autofree char *output = output_path(build, "a.a");
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_strv_builder_add_many(words, archiver ? archiver : "ar", "crs", NULL);
  add_values(build, "archive-options", words);
  g_strv_builder_add(words, output);
  for (guint i = 0; i < build->command->len; i++)
    if (argument_at(build, i)->kind == NVCC_ARGUMENT_INPUT &&
        !add_input(build, argument_at(build, i)->value, words, error))
      return false;
  // ar would keep the members of an earlier archive.
  steps_add_words(build->steps, g_strdupv((char *[]){"rm", "-f", "--", output, NULL}));
  steps_add(build->steps, words);
  return true;
}

// Makes an empty object, since the build will link the result of -dlink together with the objects
// that went into it.
static bool add_device_link(const Build *build, GError **error) {
  g_autofree char *output = output_path(build, "a_dlink.o");
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_strv_builder_add_many(words, "-c", "-x", "c", "/dev/null", "-o", output, NULL);
  return add_host_step(build, words, error);
}

static void add_run(const Build *build, const char *program) {
  g_autofree char *path = g_canonicalize_filename(program, NULL);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_strv_builder_add(words, path);
  add_values(build, "run-args", words);
  steps_add(build->steps, words);
}

// As with nvcc, the order of objects and libraries does not matter.
static bool add_link(const Build *build, GError **error) {
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_strv_builder_add(words, "-Wl,--start-group");
  for (guint i = 0; i < build->command->len; i++) {
    const NvccArgument *argument = argument_at(build, i);
    if (argument->kind == NVCC_ARGUMENT_INPUT && !add_input(build, argument->value, words, error))
      return false;
    if (!dependencies_cover(argument)) nvcc_argument_spell_for_host(argument, words);
  }
  g_autofree char *output = output_path(build, "a.out");
  g_strv_builder_add_many(words, "-Wl,--end-group", "-o", output, NULL);
  // hipcc's link must know of -rdc, and cannot yet learn it from the objects that this command
  // makes.
  if (build->driver->rocm && build->steps->list->len > 0)
    nvcc_macros_add(build->command, true, NVCC_MACROS_NEUTRAL, words);
  // -ccbin may name a C compiler.
  if (!value_of(build, "relocatable-link"))
    g_strv_builder_add_many(words, "-lstdc++", "-lm", "-lrt", "-lpthread", "-ldl", NULL);
  if (!add_host_step(build, words, error)) return false;
  if (value_of(build, "run")) add_run(build, output);
  return true;
}

// For `nvcc --run PROGRAM`, the program, or NULL. nvcc hands its name to a shell, so quotes are
// taken off.
static char *program_to_run(const Build *build) {
  const NvccArgument *last = NULL;
  for (guint i = 0; i < build->command->len; i++)
    if (argument_at(build, i)->kind == NVCC_ARGUMENT_INPUT) last = argument_at(build, i);
  if (!value_of(build, "run") || !last || nvcc_input_language(build->command, last->value))
    return NULL;
  g_autofree char *path = g_shell_unquote(last->value, NULL);
  return path && g_file_test(path, G_FILE_TEST_IS_EXECUTABLE) ? g_steal_pointer(&path) : NULL;
}

static bool add_goal(const Build *build, GError **error) {
  if (build->goal <= GOAL_OBJECTS) return add_sources_alone(build, error);
  if (build->goal == GOAL_DEVICE_LINK) return add_device_link(build, error);
  if (build->goal == GOAL_ARCHIVE) return add_archive(build, error);
  g_autofree char *program = program_to_run(build);
  if (program) add_run(build, program);
  return program || add_link(build, error);
}

bool nvcc_translate(const Driver *driver, const GArray *command, Steps *steps, GError **error) {
  if (nvcc_reply_to_question(driver, command, steps)) return true;
  g_autoptr(GArray) ordered = nvcc_command_in_host_order(command);
  Build build = {driver, ordered, nvcc_goal(command), NULL, steps};
  const char *named = value_of(&build, "compiler-bindir");
  if (!named) named = g_getenv("NVCC_CCBIN");
  g_autofree char *compiler = find_compiler(named, error);
  build.compiler = compiler;
  if (!compiler || !nvcc_check_translatable(driver, command, error) || !add_goal(&build, error))
    return false;

  steps->is_dry_run = value_of(&build, "dryrun") || value_of(&build, "clean-targets");
  if (value_of(&build, "dryrun") || value_of(&build, "verbose")) {
    nvcc_reply_settings(driver, named && strstr(compiler, "++") ? compiler : NULL, steps);
    nvcc_reply_commands(steps);
  }
  return true;
}
