// acc-parse: parses translation units for acc-rewrite (see ../mailbox.h). It loads libclang once
// and forks for each unit. So every parse starts from the same state and gives its memory back, a
// crash or a hang costs one file, and a run that needs no parse never pays for loading libclang.
#include "scan/parse/libclang/parse.h"
#include "scan/parse/mailbox.h"
#include "scan/parse/protocol.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static int answer_request(CXIndex index) {
  close(PARSER_SOCKET); // Or acc-rewrite would not see this process's parent die.
  GVariant *request = mailbox_get(PARSER_MAILBOX, PARSE_REQUEST_TYPE);
  GVariant *result = request ? parse_unit(index, request) : NULL;
  return result && mailbox_put(PARSER_MAILBOX, result) ? 0 : 1;
}

// Returns the wait status of the child, which is killed if acc-rewrite ends before it.
static int serve_request(CXIndex index) {
  int lifeline[2], status = -1; // The child holds it open for as long as it lives.
  if (pipe(lifeline) != 0) return status;
  pid_t child = fork();
  if (child == 0) _exit(answer_request(index));
  close(lifeline[1]);
  if (child > 0) {
    struct pollfd ends[] = {{.fd = lifeline[0]}, {.fd = PARSER_SOCKET}};
    TEMP_FAILURE_RETRY(poll(ends, G_N_ELEMENTS(ends), -1));
    if (ends[1].revents) kill(child, SIGKILL);
    TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
  }
  close(lifeline[0]);
  return status;
}

int main(void) {
  char byte = 0;
  if (recv(PARSER_SOCKET, &byte, 1, MSG_PEEK) < 0) {
    fputs("acc-parse is a part of acc-rewrite; run that instead\n", stderr);
    return 2;
  }
  CXIndex index = clang_createIndex(/*excludeDeclarationsFromPCH=*/1, /*displayDiagnostics=*/0);
  while (TEMP_FAILURE_RETRY(recv(PARSER_SOCKET, &byte, 1, 0)) == 1) {
    int status = serve_request(index);
    send(PARSER_SOCKET, &status, sizeof status, MSG_NOSIGNAL);
  }
  clang_disposeIndex(index);
  return 0;
}
