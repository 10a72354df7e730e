#include "driver/host_command.h"

#include <string.h>

#include "database/database.h"
#include "database/host_options.h"
#include "driver/engine_log.h"
#include "driver/hip_command.h"
#include "driver/kernel_compiler.h"
#include "driver/kernel_options.h"
#include "driver/libraries.h"
#include "driver/probe.h"
#include "driver/reach.h"

// What a command does, read before any of it is changed.
typedef struct {
  bool compiles, compiles_kernels, links;
} Job;

static bool is_option(HostArgument argument, const char *name) {
  return argument.value && g_str_equal(argument.name, name);
}

// The library of NVIDIA's that the argument links, or NULL.
static const char *linked_library(HostArgument argument) {
  if (is_option(argument, "-l")) {
    g_autofree char *word = g_strconcat("-l", argument.value, NULL);
    return reach_library_name(word);
  }
  if (is_option(argument, "-Xlinker")) return reach_library_name(argument.value);
  return host_argument_is_input(argument) ? reach_library_name(argument.name) : NULL;
}

// `language` is that of the last -x.
static bool is_kernel_source(const char *input, const char *language) {
  return g_str_equal(language, "none") ? language_of_source(input) == LANGUAGE_CUDA
                                       : g_str_equal(language, "cuda");
}

static Job read_job(const char *const *words) {
  // The last few do link, but cannot take a shared library.
  static const char *const no_link[] = {
      "-c", "-S",      "-E",          "-M",        "-MM",  "-fsyntax-only",
      "-r", "-static", "-static-pie", "-nostdlib", "-m32", NULL};
  Job job = {0};
  bool stops_early = false;
  const char *language = "none";
  while (*words) {
    HostArgument argument = host_argument_read(words);
    words += argument.word_count;
    if (is_option(argument, "-x")) language = argument.value;
    stops_early |= g_strv_contains(no_link, argument.name);
    job.links |= is_option(argument, "-l");
    if (!host_argument_is_input(argument)) continue;
    bool by_name = g_str_equal(language, "none");
    bool is_header =
        by_name ? path_is_header(argument.name) : g_str_has_suffix(language, "-header");
    job.compiles |= !by_name || is_header || language_of_source(argument.name) != LANGUAGE_OTHER;
    job.compiles_kernels |= is_kernel_source(argument.name, language);
    job.links |= !is_header;
  }
  job.links &= !stops_early;
  return job;
}

static void copy(GStrvBuilder *command, const char *const *words, int count) {
  for (int i = 0; i < count; i++) g_strv_builder_add(command, words[i]);
}

static void add_stand_in_headers(const Driver *driver, const char *option, GStrvBuilder *command) {
  g_autofree char *include = g_build_filename(driver->stand_in, "include", NULL);
  g_strv_builder_add_many(command, option, include, NULL);
}

static void add_linker_list(const char *word, GStrvBuilder *command) {
  g_auto(GStrv) items = g_strsplit(word + strlen("-Wl,"), ",", -1);
  g_autoptr(GString) kept = g_string_new("-Wl");
  for (char **item = items; *item; item++)
    if (!reach_library_name(*item)) g_string_append_printf(kept, ",%s", *item);
  if (strchr(kept->str, ',')) g_strv_builder_add(command, kept->str);
}

// A project may have a static library of its own that is called "cuda".
static bool has_own_libcuda(const char *const *words) {
  while (*words) {
    HostArgument argument = host_argument_read(words);
    words += argument.word_count;
    g_autofree char *path =
        is_option(argument, "-L") ? g_build_filename(argument.value, "libcuda.a", NULL) : NULL;
    if (path && g_file_test(path, G_FILE_TEST_EXISTS)) return true;
  }
  return false;
}

static FolderKind folder_kind(HostArgument argument) {
  static const char *const options[] = {"-I", "-isystem", "-iquote", "-idirafter", "-L", NULL};
  return argument.value && g_strv_contains(options, argument.name)
             ? reach_folder_kind(argument.value)
             : FOLDER_PLAIN;
}

static bool selects_thrust_for_cuda(HostArgument argument) {
  return is_option(argument, "-D") &&
         g_str_equal(argument.value, "THRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CUDA");
}

// Copies `words` without the toolkit's folders, NVIDIA's libraries and the options that only a CUDA
// compiler takes.
static void add_without_cuda(const Driver *driver, Job job, const char *const *words,
                             GStrvBuilder *command) {
  const char *language = "none", *for_kernels = driver->rocm ? "hip" : "c++";
  for (const char *const *word = words; *word;) {
    HostArgument argument = host_argument_read(word);
    FolderKind kind = folder_kind(argument);
    bool is_own =
        is_option(argument, "-l") && g_str_equal(argument.value, "cuda") && has_own_libcuda(words);
    if (kind == FOLDER_SHARED) add_stand_in_headers(driver, argument.name, command);
    if (is_option(argument, "-x")) {
      language = g_str_equal(argument.value, "cuda") ? for_kernels : argument.value;
      g_strv_builder_add_many(command, "-x", language, NULL);
    } else if (host_argument_is_input(argument) && g_str_equal(language, "none") &&
               language_of_source(argument.name) == LANGUAGE_CUDA) {
      g_strv_builder_add_many(command, "-x", for_kernels, argument.name, "-x", "none", NULL);
    } else if (driver->rocm && is_option(argument, "-o")) {
      // hipcc hands the word after a lone -o to a shell as it is.
      g_autofree char *joined = g_strconcat("-o", argument.value, NULL);
      g_strv_builder_add(command, joined);
    } else if (g_str_has_prefix(argument.name, "-Wl,")) {
      add_linker_list(argument.name, command);
    } else if ((job.compiles_kernels || job.links) && kernel_options_loosen_math(argument.name)) {
      if (g_str_equal(argument.name, "-Ofast")) g_strv_builder_add(command, "-O3");
    } else if (kind != FOLDER_OF_TOOLKIT && (is_own || !linked_library(argument)) &&
               !selects_thrust_for_cuda(argument) &&
               kernel_options_allow(argument.name, job.compiles_kernels)) {
      copy(command, word, argument.word_count);
    }
    word += argument.word_count;
  }
  if (job.compiles && reach_toolkit_is_on_default_path())
    add_stand_in_headers(driver, "-isystem", command);
}

// Refuses to link a library, such as cuBLAS's stand-in, that acc was built without because its
// package was missing.
static bool check_libraries(const Driver *driver, const char *const *words, GError **error) {
  while (*words) {
    HostArgument argument = host_argument_read(words);
    words += argument.word_count;
    const char *linked = linked_library(argument);
    const Library *library = linked ? library_replacing(linked) : NULL;
    g_autofree char *path = library && library->package && !library->is_optional
                                ? library_path(library, driver->backend)
                                : NULL;
    if (!path || g_file_test(path, G_FILE_TEST_EXISTS)) continue;
    g_set_error(error, DRIVER_ERROR, 0,
                "the command links %s, but the %s backend was built without it; install %s and "
                "build acc again",
                library->title, driver->backend->title, library->package);
    return false;
  }
  return true;
}

// Moves the arguments of a very long command into an options file. The build's own options files
// have been expanded, so the command may be too long for the system.
static bool shorten(GStrv *command, Steps *steps, GError **error) {
  enum { LONGEST_COMMAND = 128 << 10 };
  g_autoptr(GString) text = g_string_new(NULL);
  for (char **word = *command + 1; *word; word++) {
    for (const char *at = *word; *at; at++) {
      if (g_ascii_isspace(*at) || strchr("\\\"'", *at)) g_string_append_c(text, '\\');
      g_string_append_c(text, *at);
    }
    g_string_append(text, **word ? "\n" : "\"\"\n");
  }
  if (text->len < LONGEST_COMMAND) return true;
  g_autofree char *file = steps_scratch_file(steps, "options", error);
  if (!file || !g_file_set_contents(file, text->str, -1, error)) return false;
  g_autofree char *option = g_strconcat("@", file, NULL);
  g_auto(GStrv) whole = *command;
  *command = g_strdupv((char *[]){whole[0], option, NULL});
  return true;
}

// Has the kernel compiler try to do `step` first.
static bool add_attempt(const Driver *driver, const char *compiler, Job job,
                        const char *const *words, Steps *steps, Step *step, GError **error) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  driver_add_own_headers(driver, words, builder);
  add_without_cuda(driver, job, words, builder);
  driver_add_compile_options(driver, builder);
  kernel_options_add_thrust(driver->toolkit, true, builder);
  g_auto(GStrv) arguments = g_strv_builder_end(builder);
  g_autoptr(Attempt) attempt = NULL;
  if (!kernel_compiler_plan(driver, compiler, (const char *const *)arguments, steps, &attempt,
                            error))
    return false;
  if (!attempt) return true;
  for (int pass = 0; pass < ATTEMPT_JOIN && !attempt->obstacle; pass++)
    if (!shorten(&attempt->commands[pass], steps, error)) return false;
  step->attempt = g_steal_pointer(&attempt);
  return true;
}

// The kernel sources for the engine log, or NULL if the command makes no machine code.
static GStrv compiled_kernel_sources(const char *const *words) {
  g_autoptr(GStrvBuilder) sources = g_strv_builder_new();
  const char *language = "none";
  while (*words) {
    HostArgument argument = host_argument_read(words);
    words += argument.word_count;
    if (kernel_compiler_leaves_to_host(argument.name)) return NULL;
    if (is_option(argument, "-x")) language = argument.value;
    if (host_argument_is_input(argument) && is_kernel_source(argument.name, language))
      g_strv_builder_add(sources, argument.name);
  }
  return g_strv_builder_end(sources);
}

bool host_command_add(const Driver *driver, const char *compiler, const char *const *given,
                      Steps *steps, GError **error) {
  g_auto(GStrv) redirected = probe_redirect(driver, given, steps, error);
  const char *const *words = (const char *const *)redirected;
  if (!words) return false;
  Job job = read_job(words);
  bool on_cpu = driver->backend->kernel_compiler == KERNELS_BY_HOST_COMPILER;
  if (on_cpu && job.links && !check_libraries(driver, words, error)) return false;

  g_autoptr(GStrvBuilder) command = g_strv_builder_new();
  bool has_unbuilt_objects = steps->list->len > 0;
  if (driver->rocm && (job.compiles_kernels ||
                       (job.links && hip_command_needs_own_link(words, has_unbuilt_objects))))
    hip_command_start(driver->rocm, words, job.compiles_kernels, command);
  else
    g_strv_builder_add(command, compiler);
  if (job.compiles) driver_add_own_headers(driver, words, command);
  if (on_cpu && job.compiles_kernels) kernel_options_add_first(compiler, words, command);
  if (driver->backend->uses_toolkit)
    g_strv_builder_addv(command, (const char **)words);
  else
    add_without_cuda(driver, job, words, command);
  if (on_cpu && job.compiles_kernels) kernel_options_add_last(command);
  if (job.compiles) driver_add_compile_options(driver, command);
  bool has_cxx17 = job.compiles_kernels || !kernel_options_ask_for_older_standard(words);
  if (job.compiles && on_cpu) kernel_options_add_thrust(driver->toolkit, has_cxx17, command);
  if (job.links) driver_add_link_options(driver, false, command);

  g_auto(GStrv) finished = g_strv_builder_end(command);
  if (!shorten(&finished, steps, error)) return false;
  Step *step = steps_add_words(steps, g_steal_pointer(&finished));
  if (!on_cpu || !job.compiles_kernels) return true;
  if (engine_log_is_on()) step->logged_sources = compiled_kernel_sources(words);
  if (driver->choice.engine == ENGINE_FIBERS) return true;
  return add_attempt(driver, compiler, job, words, steps, step, error);
}
