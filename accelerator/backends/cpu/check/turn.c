#include "turn.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

// A ticket lock. A plain mutex is not fair: a spinning block would keep retaking it, and starve the
// block that it waits for.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t passed = PTHREAD_COND_INITIALIZER;
static unsigned long next_ticket, served;
static _Thread_local unsigned depth __attribute__((tls_model("initial-exec")));

static void end_in_child(void) {
  lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
  passed = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
  next_ticket = served + 1;
  turn_end();
}

static void watch_forks(void) { pthread_atfork(turn_take, turn_end, end_in_child); }

void turn_take(void) {
  if (depth++) return;
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, watch_forks);
  pthread_mutex_lock(&lock);
  for (unsigned long ticket = next_ticket++; served != ticket;) pthread_cond_wait(&passed, &lock);
  pthread_mutex_unlock(&lock);
}

void turn_end(void) {
  if (--depth) return;
  pthread_mutex_lock(&lock);
  served++;
  pthread_cond_broadcast(&passed);
  pthread_mutex_unlock(&lock);
}

void give_up(const char *reason) {
  fprintf(stderr, "acc: the checker cannot go on: %s\n", reason);
  abort();
}

void *must_have(void *allocated) {
  if (!allocated) give_up("it has run out of memory; check a smaller input");
  return allocated;
}

void *must_allocate(size_t bytes) { return must_have(calloc(1, bytes)); }
