// record-nvcc NVCC ARGUMENT... stands between acc-cc and nvcc during the CUDA build of --verify. It
// notes each command that compiles device code, so that the PTX stage knows the real flags whatever
// the build system, and has nvcc keep its PTX, so that the rewritten side is not compiled twice.
#include "database/nvcc_command.h"
#include "database/words.h"
#include "verify/build/nvcc_edit.h"
#include "verify/build/record.h"

#include <stdio.h>
#include <sys/wait.h>

static bool keeps_files_itself(const char *const *words) {
  g_autoptr(GArray) command = nvcc_command_parse(words);
  return nvcc_command_value(command, "keep") || nvcc_command_value(command, "save-temps") ||
         nvcc_command_value(command, "keep-dir");
}

static int run(const char *nvcc, const char *const *words, const char *keep_folder) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_add(builder, nvcc);
  if (keep_folder) g_strv_builder_add_many(builder, "--keep", "--keep-dir", keep_folder, NULL);
  g_strv_builder_addv(builder, (const char **)words);
  g_auto(GStrv) command = g_strv_builder_end(builder);
  g_autoptr(GError) error = NULL;
  int status = 0;
  if (g_spawn_sync(NULL, command, NULL,
                   G_SPAWN_CHILD_INHERITS_STDIN | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL, NULL,
                   NULL, &status, &error))
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  fprintf(stderr, "record-nvcc: error: %s\n", error->message);
  return 127;
}

int main(int count, char **arguments) {
  const char *parent = g_getenv(RECORD_FOLDER_VARIABLE);
  const char *architectures = g_getenv(RECORD_ARCHITECTURES_VARIABLE);
  if (count < 2 || !parent) {
    fputs("record-nvcc: error: this program is a part of acc-rewrite --verify; run that\n", stderr);
    return 2;
  }
  const char *const *given = (const char *const *)arguments + 2;
  g_autofree char *directory = g_get_current_dir();
  g_auto(GStrv) expanded = words_expand_files(given, directory, true, NULL);
  if (!expanded) return run(arguments[1], given, NULL); // nvcc will say what is wrong.
  g_auto(GStrv) narrowed =
      architectures ? nvcc_with_architectures((const char *const *)expanded, architectures) : NULL;
  const char *const *words = (const char *const *)(narrowed ? narrowed : expanded);

  g_auto(GStrv) sources = nvcc_cuda_sources(words);
  g_autofree char *record = sources[0] ? record_write(parent, directory, words) : NULL;
  if (sources[0] && !record) {
    fprintf(stderr, "record-nvcc: error: cannot write in %s; free some space\n", parent);
    return 2;
  }
  bool keeps = record && !sources[1] && !keeps_files_itself(words);
  int status = run(arguments[1], narrowed ? words : given, keeps ? record : NULL);
  if (keeps) record_prune(record, status == 0);
  return status;
}
