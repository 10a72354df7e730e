#include "scan/parse/parser_pool.h"

#include "locate/installation.h"
#include "scan/parse/mailbox.h"

#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DEFAULT_SECONDS = 300 };

typedef struct {
  GPid process; // 0 once it has ended.
  int socket, mailbox;
} Parser;

struct ParserPool {
  GAsyncQueue *idle; // Of Parser.
};

char *parser_program(void) { return installation_path("libexec/acc-rewrite/acc-parse"); }

static guint time_limit(void) {
  const char *text = g_getenv("ACC_PARSE_TIMEOUT");
  guint64 seconds = 0;
  bool valid = text && g_ascii_string_to_unsigned(text, 10, 1, G_MAXINT, &seconds, NULL);
  return valid ? (guint)seconds : DEFAULT_SECONDS;
}

static void explain_ending(int status, GError **error) {
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
    g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_IO,
                "libclang did not finish in %u s; raise ACC_PARSE_TIMEOUT", time_limit());
  else if (WIFEXITED(status) && WEXITSTATUS(status) == 127)
    g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED,
                "libclang could not be loaded; install it again");
  else
    g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED,
                "libclang crashed or refused its flags; see whether clang can parse it");
}

static void explain_errno(GError **error) {
  g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED, "cannot start the parser: %s; lower -j",
              g_strerror(errno));
}

// The process ends when its socket closes. Returns its wait status.
static int parser_stop(Parser *parser) {
  int status = -1;
  if (parser->socket >= 0) close(parser->socket);
  if (parser->process) TEMP_FAILURE_RETRY(waitpid(parser->process, &status, 0));
  parser->socket = -1;
  parser->process = 0;
  return status;
}

static void parser_free(Parser *parser) {
  parser_stop(parser);
  if (parser->mailbox >= 0) close(parser->mailbox);
  g_free(parser);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Parser, parser_free)

static Parser *parser_start(GError **error) {
  g_autoptr(Parser) parser = g_new(Parser, 1);
  *parser = (Parser){.socket = -1, .mailbox = memfd_create("mailbox", MFD_CLOEXEC)};
  int ends[2];
  if (parser->mailbox < 0 || socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
    explain_errno(error);
    return NULL;
  }
  parser->socket = ends[0];
  g_autofree char *program = parser_program();
  GSpawnFlags flags = G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL |
                      G_SPAWN_STDERR_TO_DEV_NULL | G_SPAWN_LEAVE_DESCRIPTORS_OPEN;
  bool started = g_spawn_async_with_pipes_and_fds(
      NULL, (const char *[]){program, NULL}, NULL, flags, NULL, NULL, -1, -1, -1,
      (int[]){ends[1], parser->mailbox}, (int[]){PARSER_SOCKET, PARSER_MAILBOX}, 2,
      &parser->process, NULL, NULL, NULL, error);
  close(ends[1]);
  return started ? g_steal_pointer(&parser) : NULL;
}

static GVariant *exchange(Parser *parser, GVariant *request, GError **error) {
  if (!mailbox_put(parser->mailbox, request)) {
    explain_errno(error);
    return NULL;
  }
  int status = 0;
  if (TEMP_FAILURE_RETRY(send(parser->socket, "", 1, MSG_NOSIGNAL)) != 1 ||
      TEMP_FAILURE_RETRY(recv(parser->socket, &status, sizeof status, 0)) != sizeof status) {
    explain_ending(parser_stop(parser), error);
    return NULL;
  }
  if (status != 0) {
    explain_ending(status, error);
    return NULL;
  }
  GVariant *result = mailbox_get(parser->mailbox, PARSE_RESULT_TYPE);
  if (!result) explain_errno(error);
  return result;
}

ParserPool *parser_pool_new(void) {
  ParserPool *pool = g_new(ParserPool, 1);
  pool->idle = g_async_queue_new_full((GDestroyNotify)parser_free);
  return pool;
}

void parser_pool_free(ParserPool *pool) {
  g_async_queue_unref(pool->idle);
  g_free(pool);
}

GVariant *parser_pool_run(ParserPool *pool, const ParserSettings *settings, const char *source,
                          const char *pch, const GPtrArray *arguments, GError **error) {
  g_autoptr(Parser) parser = g_async_queue_try_pop(pool->idle);
  if (!parser) parser = parser_start(error);
  if (!parser) return NULL;
  g_autoptr(GVariant) request = g_variant_ref_sink(
      g_variant_new(PARSE_REQUEST_FORMAT, source, pch ? pch : "", settings->root,
                    settings->toolkit_include, arguments->pdata, settings->words, time_limit()));
  GVariant *result = exchange(parser, request, error);
  if (parser->process) g_async_queue_push(pool->idle, g_steal_pointer(&parser));
  return result;
}
