// Traps, failed assertions and crashes in kernels.
#include "fault.h"

#include "division.h"

#undef NDEBUG // For the declaration of __assert_fail.
#include <assert.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

_Noreturn void accCpuAssertFail(const char *condition, const char *file, unsigned line,
                                const char *function);

static struct sigaction before_segv, before_fpe; // The program's own handlers.
static char log_path[PATH_MAX];                  // Empty if there is no log.

enum { TO_STDERR = 1, TO_LOG = 2 };
enum { LINE_BYTES = 1024 };

// Nothing from here to fault_report takes a lock or memory, since a crash may have interrupted code
// that holds them.
static void write_text(int file, const char *text) {
  if (write(file, text, strlen(text)) < 0) return; // There is nowhere else to say it.
}

// A record is the format's version, a tab and the line. One write appends it, so that processes can
// share the file.
static void log_line(const char *line) {
  int file = *log_path ? open(log_path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666) : -1;
  if (file < 0) return;
  char record[LINE_BYTES + 2];
  snprintf(record, sizeof record, "1\t%s", line);
  write_text(file, record);
  close(file);
}

__attribute__((format(printf, 3, 0))) static void say_list(int destinations, const uint3 *thread,
                                                           const char *format, va_list arguments) {
  char where[64] = "", what[512], line[LINE_BYTES];
  if (thread) snprintf(where, sizeof where, ", thread (%u,%u,%u)", thread->x, thread->y, thread->z);
  vsnprintf(what, sizeof what, format, arguments);
  snprintf(line, sizeof line, "acc: kernel %.300s, block (%u,%u,%u)%s: %s\n",
           this_worker->grid->launch->name, accCpuBlockIdx.x, accCpuBlockIdx.y, accCpuBlockIdx.z,
           where, what);
  if (destinations & TO_STDERR) write_text(STDERR_FILENO, line);
  if (destinations & TO_LOG) log_line(line);
}

// Writes only to the log, for a fault that reaches stderr in another form or through the program's
// own signal handler.
__attribute__((format(printf, 2, 3))) static void log_fault(const uint3 *thread, const char *format,
                                                            ...) {
  va_list arguments;
  va_start(arguments, format);
  say_list(TO_LOG, thread, format, arguments);
  va_end(arguments);
}

void fault_warn(const uint3 *thread, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say_list(TO_STDERR, thread, format, arguments);
  va_end(arguments);
}

void fault_report(const uint3 *thread, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say_list(TO_STDERR | TO_LOG, thread, format, arguments);
  va_end(arguments);
}

void fault_report_start(const accCpuLaunch *launch, const char *reason) {
  char line[LINE_BYTES];
  fprintf(stderr, "acc: %s\n", reason);
  snprintf(line, sizeof line, "acc: kernel %.300s: %s\n", launch->name, reason);
  log_line(line);
}

void fault_stop(accError_t error) {
  accError_t none = accSuccess;
  atomic_compare_exchange_strong(&this_worker->grid->fault, &none, error);
  worker_leave_fiber(this_worker);
}

void accCpuTrap(void) {
  if (!in_kernel()) abort();
  fault_report(&accCpuThreadIdx, "the kernel trapped");
  fault_stop(accErrorLaunchFailure);
}

// The message has the form that CUDA documents, which test scripts look for.
void accCpuAssertFail(const char *condition, const char *file, unsigned line,
                      const char *function) {
  if (!in_kernel()) __assert_fail(condition, file, line, function);
  uint3 block = accCpuBlockIdx, thread = accCpuThreadIdx;
  fprintf(stderr, "%s:%u: %s: block: [%u,%u,%u], thread: [%u,%u,%u] Assertion `%s` failed.\n", file,
          line, function, block.x, block.y, block.z, thread.x, thread.y, thread.z, condition);
  log_fault(&thread, "%s:%u: assertion `%s` failed", file, line, condition);
  fault_stop(accErrorAssert);
}

// The running thread's index, or NULL if it is not known. An optimised loop over threads keeps the
// index in a register, so only on a fiber is threadIdx up to date.
static const uint3 *known_thread(void) { return accCpuFiber ? &accCpuThreadIdx : NULL; }

static void report_crash(const void *address) {
  const uint3 *thread = known_thread();
  if (stacks_guard_holds(&this_worker->stacks, address))
    fault_report(thread,
                 "stack overflow: a thread needs more than %zu KiB; set ACC_CPU_STACK_KIB higher, "
                 "or look for endless recursion",
                 this_worker->stacks.size / 1024);
  else if (before_segv.sa_handler == SIG_DFL)
    fault_report(thread,
                 "invalid memory access at %p; build with -g -fsanitize=address to find the line",
                 address);
  else
    log_fault(thread, "invalid memory access at %p", address);
}

static void pass_on(const struct sigaction *earlier, int number, siginfo_t *info, void *context) {
  if (earlier->sa_handler == SIG_DFL || earlier->sa_handler == SIG_IGN) {
    sigaction(number, earlier, NULL);
    if (info->si_code <= 0) raise(number); // It was sent, so it will not happen again by itself.
  } else if (earlier->sa_flags & SA_SIGINFO) {
    earlier->sa_sigaction(number, info, context);
  } else {
    if (earlier->sa_flags & SA_RESETHAND) signal(number, SIG_DFL);
    earlier->sa_handler(number);
  }
}

static void on_crash(int number, siginfo_t *info, void *context) {
  if (observer && info->si_code == SEGV_ACCERR && observer->explain_fault(info->si_addr, context))
    return;
  if (in_kernel()) report_crash(info->si_addr);
  pass_on(&before_segv, number, info, context);
}

static void on_arithmetic_fault(int number, siginfo_t *info, void *context) {
  static atomic_bool reported;
  if (!in_kernel() || info->si_code != FPE_INTDIV || !division_skip(context))
    pass_on(&before_fpe, number, info, context);
  else if (!atomic_exchange(&reported, true))
    fault_warn(known_thread(), "an integer division by zero, or one that overflows, goes on with "
                               "an unspecified result, as on a GPU; build with -g "
                               "-fsanitize=undefined to find the line");
}

static void start_watching(void) {
  const char *path = getenv("ACC_CPU_FAULT_LOG");
  if (path) snprintf(log_path, sizeof log_path, "%s", path);
  struct sigaction action = {.sa_sigaction = on_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  sigaction(SIGSEGV, &action, &before_segv);
  action.sa_sigaction = on_arithmetic_fault;
  sigaction(SIGFPE, &action, &before_fpe);
}

void fault_watch_crashes(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, start_watching);
}

void fault_reclaim_crashes(void) {
  fault_watch_crashes();
  struct sigaction action = {.sa_sigaction = on_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK}, found;
  if (sigaction(SIGSEGV, &action, &found) == 0 && found.sa_sigaction != on_crash)
    before_segv = found;
}
