// acc-cc: works out which part it was called to play (see driver.h), and runs that part's steps.
#include <stdio.h>
#include <string.h>
#include <sys/auxv.h>

#include "database/words.h"
#include "driver/compile_log.h"
#include "driver/exec.h"
#include "driver/hip_command.h"
#include "driver/host_command.h"
#include "driver/nvcc.h"
#include "driver/reach.h"
#include "driver/redirect/redirect.h"
#include "locate/program.h"

enum { EXIT_CANNOT_DO_JOB = 2 };

#define DEFAULT_BACKEND "cpu"

static const char usage[] =
    "Usage: acc-cc [--backend=cpu|cuda|hip] [NVCC-OPTION...] FILE...\n"
    "       acc-cc [--backend=cpu|cuda|hip] --exec COMMAND...\n"
    "\n"
    "Builds code that uses <acc/runtime.h>, taking nvcc's command line.\n"
    "\n"
    "Options:\n"
    "  --backend=cpu|cuda|hip  Build for the CPU, with the real nvcc, or for AMD GPUs.\n"
    "                      Default: ACC_BACKEND, else cpu\n"
    "  --engine=ENGINE     How kernels are built for the CPU: compiled, fibers, or auto, which is\n"
    "                      compiled where that can be. Default: ACC_CPU_ENGINE, else auto\n"
    "  --cpu-arch=NN       The CPU's compute capability. Default: ACC_CPU_ARCH, else 80\n"
    "  --lockstep          On the CPU, have a warp's lanes access all shared memory in lockstep.\n"
    "                      Default: ACC_CPU_LOCKSTEP\n"
    "  --check             Build for the CPU with the checker, which reports races and bad "
    "accesses\n"
    "                      when the program runs. Default: ACC_CHECK\n"
    "  --hip-arch=LIST     The AMD GPUs. Default: ACC_HIP_ARCH, else those of this machine, else\n"
    "                      gfx90a,gfx1030\n"
    "  --exec COMMAND...   Run a build with nvcc and the host compilers redirected to the backend\n"
    "  -v, --verbose       Show the commands that are run\n"
    "  --dryrun            Show them, and run none\n"
    "  -V, --version       Print the version\n"
    "  -h, --help          Print this help\n"
    "\n"
    "Environment:\n"
    "  ACC_BACKEND         The default backend\n"
    "  ACC_CLANG           The kernel compiler's clang, if it is not where it was at acc's build\n"
    "  ACC_CUDA_PATH       The CUDA toolkit's folder, or 'none' to hide it\n"
    "  ACC_CPU_ENGINE_LOG  A file that gets a line with the engine of each kernel source\n"
    "  ACC_COMPILE_LOG     A file that gets a line of JSON for each source compiled\n"
    "  ACC_HIPCC           The hipcc, if it is not in ROCM_PATH, on PATH or in /opt/rocm\n"
    "  ACC_NVCC_LAUNCHER   A program to run the real nvcc through\n";

typedef struct {
  const char *backend;
  const char *in_place_of; // The compiler that the build meant to run, or NULL.
  bool is_exec;
  GStrv words; // What is left for the part.
} Request;

static void request_clear(Request *request) { g_strfreev(request->words); }
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

// A build that names a compiler in the stand-in toolkit was configured for the CPU or for HIP, so
// ACC_BACKEND=cuda cannot apply to it.
static const char *backend_for_stand_in(const char *asked) {
  Backend backend;
  bool fits = backend_find(asked, &backend) && !backend_row(backend)->uses_toolkit;
  return fits ? asked : DEFAULT_BACKEND;
}

// If `**word` is the option `name`, returns its value and leaves `*word` at the last word of it.
static const char *take_value(char ***word, const char *name) {
  if (!g_str_has_prefix(**word, name)) return NULL;
  const char *rest = **word + strlen(name);
  if (*rest) return *rest == '=' ? rest + 1 : NULL;
  return (*word)[1] ? *++*word : "";
}

// Moves the option into its environment variable, so that it also reaches each compilation of a
// build under --exec.
static bool take_as_variable(char ***word, const char *name, const char *variable) {
  const char *value = take_value(word, name);
  if (value) g_setenv(variable, value, TRUE);
  return value != NULL;
}

static bool take_as_switch(const char *word, const char *name, const char *variable) {
  return g_str_equal(word, name) && g_setenv(variable, "1", TRUE);
}

static bool take_own_option(char ***word, Request *request) {
  const char *backend = take_value(word, "--backend");
  if (backend) request->backend = backend;
  return backend || take_as_switch(**word, "--check", CHECK_VARIABLE) ||
         take_as_switch(**word, "--lockstep", LOCKSTEP_VARIABLE) ||
         take_as_variable(word, "--engine", ENGINE_VARIABLE) ||
         take_as_variable(word, "--cpu-arch", ARCH_VARIABLE) ||
         take_as_variable(word, "--hip-arch", HIP_ARCH_VARIABLE);
}

static Request read_request(char **argv) {
  const char *variable = g_getenv("ACC_BACKEND");
  Request request = {.backend = variable && *variable ? variable : DEFAULT_BACKEND};
  // Unlike argv[0], this has the folder even where the program was found on PATH.
  const char *called = (const char *)getauxval(AT_EXECFN);
  char **word = argv + 1;
  if (g_strcmp0(*word, REDIRECT_OPTION) == 0 && word[1]) {
    request.in_place_of = word[1];
    word += 2;
  } else if (!g_str_has_suffix(called, "acc-cc")) {
    request.in_place_of = called;
  }
  if (request.in_place_of && strstr(request.in_place_of, STAND_IN_FOLDER))
    request.backend = backend_for_stand_in(request.backend);

  g_autoptr(GStrvBuilder) rest = g_strv_builder_new();
  bool has_other_words = request.in_place_of != NULL;
  for (; *word; word++) {
    bool may_be_ours = !request.in_place_of && !request.is_exec;
    if (may_be_ours && take_own_option(&word, &request)) continue;
    if (!has_other_words && !request.is_exec && g_str_equal(*word, "--exec")) {
      request.is_exec = true;
      if (g_strcmp0(word[1], "--") == 0) word++;
    } else {
      g_strv_builder_add(rest, *word);
      has_other_words = true;
    }
  }
  request.words = g_strv_builder_end(rest);
  return request;
}

static bool plan_exec(const Driver *driver, const Request *request, Steps *steps, GError **error) {
  if (!request->words[0]) {
    g_set_error(error, DRIVER_ERROR, 0, "--exec needs a command, as in: acc-cc --exec make");
    return false;
  }
  // Through env, the command is itself redirected if it is a compiler.
  g_autofree char *name = g_path_get_basename(request->words[0]);
  g_autofree char *found = g_find_program_in_path(request->words[0]);
  g_autoptr(GStrvBuilder) command = g_strv_builder_new();
  if ((found || g_str_equal(name, "nvcc")) && !strchr(request->words[0], '='))
    g_strv_builder_add(command, "env");
  g_strv_builder_addv(command, (const char **)request->words);
  steps_add(steps, command);
  return exec_redirect_compilers(driver, error);
}

static bool plan_host(const Driver *driver, const Request *request, Steps *steps, GError **error) {
  g_autofree char *name = g_path_get_basename(request->in_place_of);
  g_autofree char *compiler = program_find(request->in_place_of);
  if (!compiler) compiler = program_find(name);
  if (!compiler) {
    g_set_error(error, DRIVER_ERROR, 0, "cannot find the compiler %s; install it", name);
    return false;
  }
  g_auto(GStrv) expanded =
      words_expand_files((const char *const *)request->words, ".", false, error);
  const char *const *words = (const char *const *)expanded;
  return words && compile_log_append(compiler, false, words, error) &&
         host_command_add(driver, compiler, words, steps, error);
}

static bool add_from_variable(const char *name, GStrvBuilder *words, GError **error) {
  g_auto(GStrv) flags = words_split(g_getenv(name) ? g_getenv(name) : "", error);
  if (!flags) g_prefix_error(error, "in %s, ", name);
  if (flags) g_strv_builder_addv(words, (const char **)flags);
  return flags != NULL;
}

static bool plan_nvcc(const Driver *driver, const Request *request, Steps *steps, GError **error) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  if (!add_from_variable("NVCC_PREPEND_FLAGS", builder, error)) return false;
  g_strv_builder_addv(builder, (const char **)request->words);
  if (!add_from_variable("NVCC_APPEND_FLAGS", builder, error)) return false;
  g_auto(GStrv) given = g_strv_builder_end(builder);
  g_auto(GStrv) expanded = words_expand_files((const char *const *)given, ".", true, error);
  const char *const *words = (const char *const *)expanded;
  if (!words || !compile_log_append("nvcc", true, words, error)) return false;

  g_autoptr(GArray) command = nvcc_command_parse(words);
  bool is_for_real_nvcc = request->in_place_of && driver->backend->uses_toolkit;
  if (nvcc_command_value(command, "help") && !is_for_real_nvcc) {
    g_string_append(steps->output, usage);
    return true;
  }
  switch (driver->backend->kernel_compiler) {
  case KERNELS_BY_HIPCC:
  case KERNELS_BY_HOST_COMPILER: return nvcc_translate(driver, command, steps, error);
  case KERNELS_BY_NVCC:
    return nvcc_on_cuda(driver, request->in_place_of, (const char *const *)request->words, command,
                        steps, error);
  }
  g_assert_not_reached();
}

// The watcher runs this same request as its child, and so learns how the compilation ended.
static void plan_watched(const Request *request, const char *watcher, Steps *steps) {
  g_autofree char *acc_cc = installation_path("bin/acc-cc");
  g_autoptr(GStrvBuilder) command = g_strv_builder_new();
  g_strv_builder_add_many(command, watcher, acc_cc, REDIRECT_OPTION,
                          request->in_place_of ? request->in_place_of : "nvcc", NULL);
  g_strv_builder_addv(command, (const char **)request->words);
  steps_add(steps, command);
  g_setenv("ACC_BACKEND", request->backend, TRUE);
  g_unsetenv(WATCHER_VARIABLE);
}

static bool plan(const Request *request, Steps *steps, GError **error) {
  const char *watcher = g_getenv(WATCHER_VARIABLE);
  if (watcher && *watcher && !request->is_exec) {
    plan_watched(request, watcher, steps);
    return true;
  }
  // Finding the toolkit may run the real nvcc.
  exec_restore_compilers();
  g_autoptr(Driver) driver = driver_new(request->backend, error);
  if (!driver) return false;
  if (request->is_exec) return plan_exec(driver, request, steps, error);
  if (!driver->backend->uses_toolkit) reach_filter_environment(driver);
  bool is_nvcc = !request->in_place_of || g_str_has_suffix(request->in_place_of, "nvcc");
  return (is_nvcc ? plan_nvcc : plan_host)(driver, request, steps, error);
}

int main(G_GNUC_UNUSED int argc, char **argv) {
  g_auto(Request) request = read_request(argv);
  g_autoptr(Steps) steps = steps_new();
  g_autoptr(GError) error = NULL;
  int status = -1;
  if (plan(&request, steps, &error)) {
    fputs(steps->output->str, stdout);
    fputs(steps->trace->str, stderr);
    fflush(NULL);
    status = steps_run(steps, &error);
  }
  if (status >= 0) return status;
  fprintf(stderr, "acc-cc: error: %s\n", error->message);
  return EXIT_CANNOT_DO_JOB;
}
