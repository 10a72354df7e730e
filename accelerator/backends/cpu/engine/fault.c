// Traps, failed assertions and crashes in kernels.
#include "fault.h"

#include "division.h"

#undef NDEBUG // For the declaration of __assert_fail.
#include <assert.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

_Noreturn void accCpuAssertFail(const char *condition, const char *file, unsigned line,
                                const char *function);

static struct sigaction before_segv, before_fpe; // The program's own handlers.

// It takes no lock and no memory, since a crash may have interrupted code that holds them.
void fault_report(const uint3 *thread, const char *format, ...) {
  char where[64] = "", what[512], line[1024];
  if (thread) snprintf(where, sizeof where, ", thread (%u,%u,%u)", thread->x, thread->y, thread->z);
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(what, sizeof what, format, arguments);
  va_end(arguments);
  int length = snprintf(line, sizeof line, "acc: kernel %.300s, block (%u,%u,%u)%s: %s\n",
                        this_worker->grid->launch->name, accCpuBlockIdx.x, accCpuBlockIdx.y,
                        accCpuBlockIdx.z, where, what);
  if (write(STDERR_FILENO, line, (size_t)length) < 0) return; // There is nowhere else to say it.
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
  fault_stop(accErrorAssert);
}

// An optimised loop keeps threadIdx to itself, so only a fiber's is known.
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
  if (in_kernel()) report_crash(info->si_addr);
  pass_on(&before_segv, number, info, context);
}

static void on_arithmetic_fault(int number, siginfo_t *info, void *context) {
  static atomic_bool reported;
  if (!in_kernel() || info->si_code != FPE_INTDIV || !division_skip(context))
    pass_on(&before_fpe, number, info, context);
  else if (!atomic_exchange(&reported, true))
    fault_report(known_thread(), "an integer division by zero, or one that overflows, goes on with "
                                 "an unspecified result, as on a GPU; build with -g "
                                 "-fsanitize=undefined to find the line");
}

static void install_handler(void) {
  struct sigaction action = {.sa_sigaction = on_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  sigaction(SIGSEGV, &action, &before_segv);
  action.sa_sigaction = on_arithmetic_fault;
  sigaction(SIGFPE, &action, &before_fpe);
}

void fault_watch_crashes(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, install_handler);
}
