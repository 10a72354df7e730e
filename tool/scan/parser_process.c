#include "scan/parser_process.h"

#include "locate/installation.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DEFAULT_SECONDS = 300 };

char *parser_program(void) { return installation_path("libexec/acc-rewrite/acc-parse"); }

static guint time_limit(void) {
  const char *text = g_getenv("ACC_PARSE_TIMEOUT");
  guint64 seconds = 0;
  bool valid = text && g_ascii_string_to_unsigned(text, 10, 1, G_MAXINT, &seconds, NULL);
  return valid ? (guint)seconds : DEFAULT_SECONDS;
}

static bool check_ending(int status, GError **error) {
  if (WIFEXITED(status) && WEXITSTATUS(status) == 0) return true;
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
    g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_IO,
                "libclang did not finish in %u s; raise ACC_PARSE_TIMEOUT", time_limit());
  else if (WIFEXITED(status) && WEXITSTATUS(status) == 127)
    g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED,
                "libclang could not be loaded; install it again");
  else
    g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED,
                "libclang crashed or refused its flags; see whether clang can parse it");
  return false;
}

// Files in memory rather than pipes, so that neither side can block or die of the other's end.
static GVariant *exchange(GVariant *request, int input, int output, GError **error) {
  gsize size = g_variant_get_size(request);
  if (input < 0 || output < 0 || write(input, g_variant_get_data(request), size) != (gssize)size) {
    g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED, "cannot start the parser: %s; lower -j",
                g_strerror(errno));
    return NULL;
  }
  g_autofree char *program = parser_program();
  GSpawnFlags flags =
      G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL | G_SPAWN_LEAVE_DESCRIPTORS_OPEN;
  GPid child = 0;
  if (!g_spawn_async_with_fds(NULL, (char *[]){program, NULL}, NULL, flags, NULL, NULL, &child,
                              input, output, -1, error))
    return NULL;
  int status = -1;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (!check_ending(status, error)) return NULL;

  g_autoptr(GMappedFile) answer = g_mapped_file_new_from_fd(output, FALSE, error);
  if (!answer) return NULL;
  g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(answer);
  return g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(PARSE_RESULT_TYPE), bytes, 0));
}

GVariant *parser_run(const ParserSettings *settings, const char *source, const char *pch,
                     const GPtrArray *arguments, GError **error) {
  g_autoptr(GVariant) request = g_variant_ref_sink(
      g_variant_new(PARSE_REQUEST_FORMAT, source, pch ? pch : "", settings->root,
                    settings->toolkit_include, arguments->pdata, settings->words, time_limit()));
  int input = memfd_create("request", MFD_CLOEXEC), output = memfd_create("facts", MFD_CLOEXEC);
  GVariant *result = exchange(request, input, output, error);
  if (input >= 0) close(input);
  if (output >= 0) close(output);
  return result;
}

bool parse_result_has_conflicts(GVariant *result) {
  gboolean conflicts = FALSE;
  g_variant_get_child(result, RESULT_CONFLICTS, "b", &conflicts);
  return conflicts;
}
