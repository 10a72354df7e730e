// Clang makes two passes over the source, as nvcc does, and compile-kernels joins them.
#include "driver/kernel_compiler.h"

#include <string.h>

#include "database/host_options.h"
#include "driver/kernel_options.h"
#include "driver/nvcc_job.h"
#include "locate/program.h"
#include "source/paths.h"

// What the host compiler was to do.
typedef struct {
  GPtrArray *options; // Of const char *: those that both passes get.
  const char *source, *output, *dependency_file, *obstacle;
  char level;
  bool makes_object, makes_text, has_debug_information, sanitizes_addresses, uses_openmp;
  bool writes_dependencies, names_target, makes_module, checks, keeps_lockstep;
} Request;

bool kernel_compiler_leaves_to_host(const char *flag) {
  return g_strv_contains((const char *[]){"-E", "-M", "-MM", "-fsyntax-only", NULL}, flag);
}

static void read_flag(Request *request, const char *flag) {
  static const char *const instrumenting[] = {"--coverage",  "-ftest-coverage", "-fprofile-", "-pg",
                                              "-fsanitize=", "-finstrument-",   NULL};
  if (g_str_has_prefix(flag, "-O"))
    request->level = flag[2] && strchr("023sz", flag[2]) ? flag[2] : '1';
  if (g_regex_match_simple("^-g(gdb|dwarf-?)?[0-9]?$", flag, 0, 0))
    request->has_debug_information = !g_str_has_suffix(flag, "0");
  request->makes_object |= g_str_equal(flag, "-c");
  request->makes_text |= kernel_compiler_leaves_to_host(flag);
  request->writes_dependencies |= g_str_equal(flag, "-MD") || g_str_equal(flag, "-MMD");
  request->uses_openmp |= g_str_has_prefix(flag, "-fopenmp");
  if (g_str_equal(flag, "-fsanitize=address"))
    request->sanitizes_addresses = true;
  else if (has_any_prefix(flag, instrumenting))
    request->obstacle = "only the host compiler has this instrumentation";
}

static Request read_request(const char *const *words) {
  // nvcc optimises device code whatever the host's level is, and Thrust's work is host code here.
  Request request = {.options = g_ptr_array_new(), .level = '3'};
  for (HostArgument argument; *words; words += argument.word_count) {
    argument = host_argument_read(words);
    const char *name = argument.name;
    if (host_argument_is_input(argument)) {
      if (request.source || !name[1]) request.obstacle = "it is not the command's one file";
      request.source = name;
    } else if (g_str_equal(name, "-o")) {
      request.output = argument.value;
    } else if (g_str_equal(name, "-MF")) {
      request.dependency_file = argument.value;
    } else if (!g_str_equal(name, "-x")) {
      request.names_target |= g_str_equal(name, "-MT") || g_str_equal(name, "-MQ");
      if (!argument.value) read_flag(&request, name);
      for (int i = 0; i < argument.word_count; i++)
        g_ptr_array_add(request.options, (char *)words[i]);
    }
  }
  request.makes_module =
      g_ptr_array_find_with_equal_func(request.options, MODULE_OPTION, g_str_equal, NULL);
  if (!request.makes_object) request.obstacle = "it makes only objects; compile with -c";
  return request;
}

// The GCC whose libraries the link will take. NULL for another processor's compiler.
static char *find_gcc_folder(const char *compiler) {
  g_autofree char *libgcc =
      program_output((const char *[]){compiler, "-print-libgcc-file-name", NULL});
  if (!libgcc || !strstr(libgcc, "x86_64")) return NULL;
  return g_path_get_dirname(g_strstrip(libgcc));
}

static GStrv clang_with_headers(const char *clang, const char *gcc_folder) {
  g_autoptr(GStrvBuilder) command = g_strv_builder_new();
  g_autofree char *gcc = g_strconcat("--gcc-install-dir=", gcc_folder, NULL);
  g_autofree char *openmp =
      g_strdup_printf("-DACC_HOST_OPENMP_HEADER=\"%s/include/omp.h\"", gcc_folder);
  g_autofree char *before = installation_path("libexec/acc-cc/before_clang");
  g_strv_builder_add_many(command, clang, gcc, openmp, "-isystem", before, NULL);
  // GCC took up the newer symbols for templates in version 14.
  g_autofree char *version = g_path_get_basename(gcc_folder);
  if (g_ascii_strtoull(version, NULL, 10) < 14)
    g_strv_builder_add(command, "-fclang-abi-compat=17");
  // Clang's own headers, without those that wrap the C++ library for a GPU.
  g_strv_builder_add_many(command, "-nobuiltininc", "-isystem", ACC_CLANG_HEADERS, NULL);
  return g_strv_builder_end(command);
}

static void add_common_options(GStrvBuilder *command) {
  // CUDA's syntax with none of its files. The version chooses how a launch is compiled.
  g_strv_builder_add_many(command, "-nocudainc", "-nocudalib", "--cuda-path=/nonexistent",
                          "--cuda-gpu-arch=sm_80", "--cuda-feature=+ptx87", "-Xclang",
                          "-target-sdk-version=12.0", NULL);
  // Device code may call any function: see <acc/cpu/compiled/qualifiers.h>.
  g_strv_builder_add_many(command, "-Xclang", "--hipstdpar", NULL);
  // Other headers, Thrust's among them, must not take this for a GPU's compiler.
  g_strv_builder_add_many(command, "-U__CUDA__", "-U__CUDA_ARCH__", "-U__NVPTX__", "-U__PTX__",
                          "-U__HIPSTDPAR__", "-U__CLANG_CUDA_APPROX_TRANSCENDENTALS__", NULL);
  g_strv_builder_add_many(command, "-DACC_CPU_COMPILED", "-DACC_KERNEL_SOURCE=1", "-include",
                          "acc/runtime.h", "-std=gnu++17", "-pthread", NULL);
  kernel_options_add_for_clang(command);
  // A GPU has no errno, and a kernel may spin in a loop that has no effect.
  g_strv_builder_add_many(command, "-fno-math-errno", "-ffp-contract=off", "-fno-finite-loops",
                          NULL);
  // compile-kernels tells by their names how arguments are passed.
  g_strv_builder_add(command, "-fno-discard-value-names");
  g_strv_builder_add_many(command, "-Qunused-arguments", "-Wno-unknown-warning-option",
                          "-Wno-ignored-optimization-argument", "-Wno-undefined-internal",
                          "-fno-crash-diagnostics", NULL);
}

// Not with --check: the checker's calls can only be put into kernels that are inlined, which they
// are not at -O0.
static bool debugs_device_code(const Request *request) {
  return request->level == '0' && !request->checks;
}

static void add_device_options(const Request *request, GStrvBuilder *command) {
  g_strv_builder_add_many(command, "--cuda-device-only", "-DACC_CPU_DEVICE_PASS", "-w", NULL);
  g_strv_builder_add(command, debugs_device_code(request) ? "-O0" : "-O3");
  // Variables cannot be followed into the loops over threads.
  if (request->has_debug_information)
    g_strv_builder_add(command, debugs_device_code(request) ? "-g" : "-gline-tables-only");
  g_strv_builder_add_many(command, "--cuda-noopt-device-debug", "-fno-builtin-printf",
                          "-fno-strict-float-cast-overflow", "-fno-threadsafe-statics",
                          "-fno-sanitize=all", "-fno-stack-protector", "-U_FORTIFY_SOURCE", NULL);
  // Complex products then need no library call, and hardening is left to the host's pass.
  g_strv_builder_add_many(command, "-fcomplex-arithmetic=improved", "-fcf-protection=none", NULL);
  // Types have the host's layout.
  g_strv_builder_add_many(command, "-Xclang", "-mlong-double-80", NULL);
  // The object may become part of a shared library.
  g_strv_builder_add_many(command, "-Xclang", "-mrelocation-model", "-Xclang", "pic", NULL);
  if (request->uses_openmp)
    g_strv_builder_add_many(command, "-fno-openmp", "-D_OPENMP=202011", NULL);
}

// Where the host compiler would have written the dependencies.
static char *dependency_file_of(const Request *request) {
  if (request->dependency_file) return g_strdup(request->dependency_file);
  g_autofree char *folder = g_path_get_dirname(request->output);
  g_autofree char *name = nvcc_output_name(request->output, ".d");
  return g_build_filename(folder, name, NULL);
}

static bool plan_pass(const Request *request, const char *const *start, AttemptPart pass,
                      Steps *steps, Attempt *attempt, GStrvBuilder *join, GError **error) {
  g_autofree char *bitcode = steps_scratch_file(steps, "pass.bc", error);
  if (!bitcode) return false;
  g_strv_builder_add(join, bitcode);
  g_autoptr(GStrvBuilder) command = g_strv_builder_new();
  g_strv_builder_addv(command, (const char **)start);
  add_common_options(command);
  g_strv_builder_add(command, "-O3");
  for (guint i = 0; i < request->options->len; i++)
    g_strv_builder_add(command, request->options->pdata[i]);
  if (pass == ATTEMPT_DEVICE_PASS)
    add_device_options(request, command);
  else // Host code often repeats a kernel's overflowing `i * i` to check it, which wraps under GCC.
    g_strv_builder_add_many(command, "--cuda-host-only", "-fwrapv", NULL);
  if (request->writes_dependencies) {
    attempt->dependencies[pass] = pass == ATTEMPT_DEVICE_PASS ? g_strconcat(bitcode, ".d", NULL)
                                                              : dependency_file_of(request);
    g_strv_builder_add_many(command, "-MF", attempt->dependencies[pass], NULL);
    if (!request->names_target) g_strv_builder_add_many(command, "-MQ", request->output, NULL);
  }
  g_strv_builder_add_many(command, "-fno-lto", "-emit-llvm", "-Xclang", "-disable-llvm-passes",
                          "-x", "cuda", request->source, "-o", bitcode, NULL);
  attempt->commands[pass] = g_strv_builder_end(command);
  return true;
}

static bool plan_commands(const Request *request, const char *const *start, const char *joiner,
                          Steps *steps, Attempt *attempt, GError **error) {
  g_autoptr(GStrvBuilder) join = g_strv_builder_new();
  g_autofree char *level = g_strdup_printf("--level=%c", request->level);
  g_strv_builder_add_many(join, joiner, level, NULL);
  if (debugs_device_code(request)) g_strv_builder_add(join, "--debug");
  if (request->checks) g_strv_builder_add(join, "--check");
  if (request->keeps_lockstep) g_strv_builder_add(join, "--lockstep");
  if (request->makes_module) g_strv_builder_add(join, "--module");
  if (request->sanitizes_addresses) g_strv_builder_add(join, "--sanitize");
  if (g_ptr_array_find_with_equal_func(request->options, RELOCATABLE_OPTION, g_str_equal, NULL))
    g_strv_builder_add(join, "--relocatable");
  for (AttemptPart part = 0; part < ATTEMPT_COMMANDS; part++) {
    attempt->logs[part] = steps_scratch_file(steps, "log", error);
    if (!attempt->logs[part]) return false;
    if (part != ATTEMPT_JOIN && !plan_pass(request, start, part, steps, attempt, join, error))
      return false;
  }
  g_strv_builder_add(join, request->output);
  attempt->commands[ATTEMPT_JOIN] = g_strv_builder_end(join);
  return true;
}

bool kernel_compiler_plan(const Driver *driver, const char *compiler, const char *const *words,
                          Steps *steps, Attempt **attempt, GError **error) {
  Request request = read_request(words);
  g_autoptr(GPtrArray) options = request.options;
  request.checks = driver->choice.checks;
  request.keeps_lockstep = driver->choice.keeps_lockstep;
  *attempt = NULL;
  if (request.makes_text) return true;
  g_autofree char *usual_output = nvcc_output_name(request.source, ".o");
  if (!request.output) request.output = usual_output;

  Attempt *planned = *attempt = g_new0(Attempt, 1);
  planned->source = g_strdup(request.source);
  planned->checks = request.checks;
  planned->is_module = request.makes_module;
  planned->may_fall_back = driver->choice.engine == ENGINE_AUTO && !request.makes_module;
  const char *clang = g_getenv("ACC_CLANG") ? g_getenv("ACC_CLANG") : ACC_CLANG;
  g_autofree char *joiner = installation_path("libexec/acc-cc/compile-kernels");
  g_autofree char *gcc_folder = find_gcc_folder(compiler);
  if (request.obstacle)
    planned->obstacle = g_strdup(request.obstacle);
  else if (!g_file_test(joiner, G_FILE_TEST_IS_EXECUTABLE))
    planned->obstacle = g_strdup("acc was built without it, since it needs LLVM 22");
  else if (!g_file_test(clang, G_FILE_TEST_IS_EXECUTABLE))
    planned->obstacle = g_strdup_printf("%s is missing; install " ACC_CLANG_PACKAGE, clang);
  else if (!gcc_folder)
    planned->obstacle = g_strdup("it compiles only for x86-64");
  if (planned->obstacle) return true;
  g_auto(GStrv) start = clang_with_headers(clang, gcc_folder);
  return plan_commands(&request, (const char *const *)start, joiner, steps, planned, error);
}
