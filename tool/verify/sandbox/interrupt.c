#include "verify/sandbox/interrupt.h"

#include <signal.h>
#include <unistd.h>

enum { SIGNAL_COUNT = 5 };
static const int signals[SIGNAL_COUNT] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
static struct sigaction previous[SIGNAL_COUNT];
static volatile sig_atomic_t pending, holder;

static void on_signal(int number) {
  if (getpid() != holder) _exit(128 + number); // A forked worker has nothing to clean up.
  pending = number;
}

void interrupt_hold(void) {
  pending = 0;
  holder = getpid();
  struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
  for (int i = 0; i < SIGNAL_COUNT; i++) {
    sigaction(signals[i], NULL, &previous[i]);
    if (previous[i].sa_handler != SIG_IGN) sigaction(signals[i], &action, NULL); // As under nohup.
  }
}

bool interrupt_pending(void) { return pending != 0; }

void interrupt_release(void) {
  for (int i = 0; i < SIGNAL_COUNT; i++) sigaction(signals[i], &previous[i], NULL);
  if (pending) raise(pending);
}
