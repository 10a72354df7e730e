// compile-program: does NVRTC's job for the CPU. It rewrites a copy of CUDA source, and builds that
// as a module.
//
//   compile-program FOLDER ARCH COUNT NAME... [OPTION...]
//
// FOLDER holds COUNT texts in the files 0, 1, ...: the program's, and then its headers'. ARCH is
// the devices' compute capability, as in 80, or 0. The module goes to FOLDER/image, and what this
// prints is the log. It exits with 2 for a bad option, and 1 for any other failure.
#include "driver/modules/program_copy.h"
#include "locate/installation.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>

enum { FAILED = 1, BAD_OPTION = 2, FIRST_NAME = 4 };

// This program lies one folder deeper than those in bin/.
static GStrvBuilder *command_for(const char *program) {
  g_autofree char *relative = g_build_filename("..", "bin", program, NULL);
  g_autofree char *path = installation_path(relative);
  GStrvBuilder *command = g_strv_builder_new();
  g_strv_builder_add(command, path);
  return command;
}

static void add_all(GStrvBuilder *command, const GPtrArray *words) {
  for (guint i = 0; i < words->len; i++) g_strv_builder_add(command, words->pdata[i]);
}

static void add_parsing_options(GStrvBuilder *command, const ProgramOptions *options) {
  g_strv_builder_add(command, "-D__CUDACC_RTC__=1");
  add_all(command, options->for_parsing);
}

// What is left to port by hand goes to the log. The compiler decides whether it is fatal.
static bool rewrite(const char *folder, const char *source, const ProgramOptions *options,
                    GError **error) {
  g_autoptr(GStrvBuilder) command = command_for("acc-rewrite");
  g_strv_builder_add_many(command, "--fix", "--no-cuda-toolkit", "--no-cache", "--root", folder,
                          source, "--", NULL);
  add_parsing_options(command, options);
  g_auto(GStrv) words = g_strv_builder_end(command);
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;
  int status = 0;
  if (!g_spawn_sync(folder, words, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output, &errors, &status,
                    error))
    return false;
  bool is_done = WIFEXITED(status) && WEXITSTATUS(status) <= 1;
  if (status != 0) fputs(is_done ? output : errors, stderr);
  return is_done || g_spawn_check_wait_status(status, error);
}

static bool build(const char *source, const char *image, const char *arch,
                  const ProgramOptions *options, GError **error) {
  g_autoptr(GStrvBuilder) command = command_for("acc-cc");
  g_autofree char *arch_option = g_strconcat("--cpu-arch=", arch, NULL);
  g_strv_builder_add_many(command, "--backend=cpu", "--engine=compiled", NULL);
  if (!g_str_equal(arch, "0")) g_strv_builder_add(command, arch_option);
  add_parsing_options(command, options);
  add_all(command, options->for_compiler);
  // For an include that a macro names.
  for (guint i = 0; i < options->folders->len; i++)
    g_strv_builder_add_many(command, "-Xcompiler=-idirafter", "-Xcompiler",
                            options->folders->pdata[i], NULL);
  g_strv_builder_add_many(command, "-cubin", source, "-o", image, NULL);
  g_auto(GStrv) words = g_strv_builder_end(command);
  int status = 0;
  return g_spawn_sync(NULL, words, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL, &status, error) &&
         status == 0;
}

static bool compile(const ProgramSources *sources, const char *arch, const ProgramOptions *options,
                    GError **error) {
  g_autofree char *builtin = installation_path("../share/acc-rewrite/policies");
  g_autoptr(PolicySet) policies = policy_set_load(builtin, (const char *[]){NULL}, error);
  g_autofree char *folder = g_canonicalize_filename("copy", sources->folder);
  g_autofree char *image = g_canonicalize_filename("image", sources->folder);
  g_autofree char *source =
      policies ? program_copy(sources, options, policies, folder, error) : NULL;
  return source && rewrite(folder, source, options, error) &&
         build(source, image, arch, options, error);
}

int main(int argc, char **argv) {
  gint64 count = 0;
  if (argc <= FIRST_NAME ||
      !g_ascii_string_to_signed(argv[3], 10, 1, argc - FIRST_NAME, &count, NULL)) {
    fputs("Usage: compile-program FOLDER ARCH COUNT NAME... [OPTION...]\n", stderr);
    return FAILED;
  }
  signal(SIGCHLD, SIG_DFL); // The program that wants the module may ignore it.
  g_autofree char *folder = g_canonicalize_filename(argv[1], NULL);
  ProgramSources sources = {folder, (const char *const *)argv + FIRST_NAME, (int)count};
  g_autoptr(GError) error = NULL;
  g_autoptr(ProgramOptions) options = program_options_read(sources.names + count, &error);
  if (options && compile(&sources, argv[2], options, &error)) return 0;
  if (error) fprintf(stderr, "error: %s\n", error->message);
  return options ? FAILED : BAD_OPTION;
}
