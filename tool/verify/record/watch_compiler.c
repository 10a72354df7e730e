// watch-compiler ACC-CC --in-place-of COMPILER ARGUMENT... is what acc-cc starts under --verify,
// each time that a build calls a compiler. It runs that command and records it, so that the stages
// know what was compiled, with which flags and with what result, whatever the build system. On CUDA
// it also keeps the PTX and the object, so that the rewritten side is not compiled twice.
#include "database/words.h"
#include "verify/record/command.h"
#include "verify/record/make_query.h"
#include "verify/record/nvcc_edit.h"
#include "verify/record/record.h"

#include <errno.h>
#include <gio/gio.h>
#include <stdio.h>
#include <unistd.h>

enum { COMPILER_INDEX = 3, EXIT_CANNOT_DO_JOB = 2, KILLED_BY_SIGNAL = 128 };

// Passes the compiler's stderr on, and leaves a copy in `errors`. Returns its status, or -1.
static int run_compiler(const char *const *command, GString *errors, GError **error) {
  GSubprocessFlags flags = G_SUBPROCESS_FLAGS_STDIN_INHERIT | G_SUBPROCESS_FLAGS_STDERR_PIPE |
                           G_SUBPROCESS_FLAGS_INHERIT_FDS; // Make's job server is among them.
  g_autoptr(GSubprocess) process = g_subprocess_newv(command, flags, error);
  if (!process) return -1;
  GInputStream *stream = g_subprocess_get_stderr_pipe(process);
  char buffer[4096];
  for (gssize size; (size = g_input_stream_read(stream, buffer, sizeof buffer, NULL, NULL)) > 0;) {
    fwrite(buffer, 1, (gsize)size, stderr);
    g_string_append_len(errors, buffer, size);
  }
  if (!g_subprocess_wait(process, NULL, error)) return -1;
  return g_subprocess_get_if_exited(process)
             ? g_subprocess_get_exit_status(process)
             : KILLED_BY_SIGNAL + g_subprocess_get_term_sig(process);
}

static GStrv list_variables(void) {
  static const char *const names[] = {"CPATH",      "C_INCLUDE_PATH",     "CPLUS_INCLUDE_PATH",
                                      "NVCC_CCBIN", "NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS"};
  g_autoptr(GStrvBuilder) variables = g_strv_builder_new();
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    const char *value = g_getenv(names[i]);
    g_autofree char *variable = value ? g_strconcat(names[i], "=", value, NULL) : NULL;
    if (variable) g_strv_builder_add(variables, variable);
  }
  return g_strv_builder_end(variables);
}

// The command for the record. `*is_edited` says whether it means something else than `given`.
static GStrv prepare_command(const char *const *given, const char *directory, bool *is_edited) {
  bool is_nvcc = g_str_has_suffix(given[0], "nvcc");
  const char *architectures = is_nvcc ? g_getenv(RECORD_ARCHITECTURES_VARIABLE) : NULL;
  g_auto(GStrv) words = words_expand_files(given + 1, directory, is_nvcc, NULL);
  if (!words) return g_strdupv((GStrv)given); // acc-cc will say what is wrong.
  g_auto(GStrv) narrowed =
      architectures ? nvcc_with_architectures((const char *const *)words, architectures) : NULL;
  *is_edited = narrowed != NULL;
  g_autoptr(GStrvBuilder) command = g_strv_builder_new();
  g_strv_builder_add(command, given[0]);
  g_strv_builder_addv(command, (const char **)(narrowed ? narrowed : words));
  return g_strv_builder_end(command);
}

static bool has_one_source(const CommandParts *parts) {
  return parts->product != MAKES_TEXT && parts->sources[0] && !parts->sources[1];
}

static void add_keeping_options(const CommandParts *parts, const char *folder,
                                GStrvBuilder *command) {
  bool wants_object = g_getenv(RECORD_OBJECTS_VARIABLE);
  bool wants_ptx = g_getenv(RECORD_PTX_VARIABLE) && parts->has_kernels;
  if (wants_object) command_add_section_options(parts->is_nvcc, command);
  if ((wants_object || wants_ptx) && parts->is_nvcc && !parts->keeps_files)
    g_strv_builder_add_many(command, "--keep", "--keep-dir", folder, NULL);
}

// Whatever cannot be kept is compiled again by the stage that needs it.
static void keep_output(const CommandParts *parts, const char *folder) {
  record_tidy(folder, parts->sources[0]);
  if (!g_getenv(RECORD_OBJECTS_VARIABLE) || parts->product != MAKES_OBJECTS || !parts->output)
    return;
  g_autofree char *object = g_build_filename(folder, RECORD_OBJECT, NULL);
  if (link(parts->output, object) != 0) return;
}

static int watch(char **arguments, const char *parent, GError **error) {
  const char *const *given = (const char *const *)arguments + COMPILER_INDEX;
  g_autofree char *directory = g_get_current_dir();
  bool is_edited = false;
  g_auto(GStrv) recorded = prepare_command(given, directory, &is_edited);
  g_auto(CommandParts) parts = command_read((const char *const *)recorded);
  g_autofree char *folder = parent ? g_build_filename(parent, "XXXXXX", NULL) : NULL;
  if (folder && !g_mkdtemp(folder)) {
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "cannot write in %s: %s", parent,
                g_strerror(errno));
    return -1;
  }

  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_add_many(builder, arguments[1], arguments[2], NULL);
  g_strv_builder_addv(builder, (const char **)(is_edited ? (const char *const *)recorded : given));
  if (folder && has_one_source(&parts)) add_keeping_options(&parts, folder, builder);
  g_auto(GStrv) command = g_strv_builder_end(builder);
  g_autoptr(GString) errors = g_string_new(NULL);
  int status = run_compiler((const char *const *)command, errors, error);
  if (status < 0 || !folder) return status;

  if (has_one_source(&parts)) keep_output(&parts, folder);
  g_autofree char *path = g_build_filename(folder, RECORD_ERRORS, NULL);
  if (status != 0 && !g_file_set_contents(path, errors->str, (gssize)errors->len, error)) return -1;
  g_auto(GStrv) variables = list_variables();
  Record record = {folder,
                   directory,
                   recorded,
                   variables,
                   status != 0 && make_query_is_running(),
                   status,
                   g_get_monotonic_time()};
  return record_write(&record, error) ? status : -1;
}

int main(int count, char **arguments) {
  if (count <= COMPILER_INDEX) {
    fputs("watch-compiler: error: this is a part of acc-rewrite --verify; run that\n", stderr);
    return EXIT_CANNOT_DO_JOB;
  }
  g_autoptr(GError) error = NULL;
  int status = watch(arguments, g_getenv(RECORD_FOLDER_VARIABLE), &error);
  if (status >= 0) return status;
  fprintf(stderr, "watch-compiler: error: %s\n", error->message);
  return EXIT_CANNOT_DO_JOB;
}
