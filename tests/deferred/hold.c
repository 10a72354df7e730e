// Preloaded into a program, this runs its commands as late as a GPU might: when the host waits.
#include <acc/cpu/command.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/queue.h>
#include <unistd.h>

typedef struct Held {
  accCpuCommand *command;
  STAILQ_ENTRY(Held) link;
} Held;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static STAILQ_HEAD(, Held) queue = STAILQ_HEAD_INITIALIZER(queue);
static long held_count;

static void fail(const char *reason, accError_t error) {
  fprintf(stderr, "hold: %s: %s\n", reason, accGetErrorName(error));
  _exit(1);
}

// After a kernel's fault, the commands behind it give that. Any other error should have come from
// the call that made the command.
static void run_all(void) {
  for (Held *held; (held = STAILQ_FIRST(&queue)); free(held)) {
    STAILQ_REMOVE_HEAD(&queue, link);
    accError_t error = accCpuExecute(held->command);
    if (error != accSuccess && error != accErrorLaunchFailure && error != accErrorAssert)
      fail("a held command failed", error);
    accCpuDiscard(held->command);
  }
}

static void hold(const accCpuCommand *command) {
  Held *held = malloc(sizeof *held);
  accError_t error = held ? accCpuKeep(command, &held->command) : accErrorMemoryAllocation;
  if (error != accSuccess) fail("a command could not be kept", error);
  STAILQ_INSERT_TAIL(&queue, held, link);
  held_count++;
}

static accError_t intercept(const accCpuCommand *command) {
  pthread_mutex_lock(&lock);
  if (command->blocking)
    run_all();
  else
    hold(command);
  pthread_mutex_unlock(&lock);
  return command->blocking ? accCpuExecute(command) : accSuccess;
}

__attribute__((constructor)) static void start(void) {
  unsetenv("LD_PRELOAD"); // The compilers that a program may start have no commands.
  accCpuIntercept(intercept);
}

__attribute__((destructor)) static void finish(void) {
  run_all();
  if (held_count == 0) fail("no command was held", accSuccess);
}
