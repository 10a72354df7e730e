// A timer samples each worker's registers. A thread that is found twice in exactly the same state,
// having run in between, is going round a loop that only someone else can end. That place is in the
// kernel's own code and holds no lock, so the signal handler can yield from there.
//
// The signal is SIGURG, which programs seldom use and debuggers pass in silence.
#include "preempt.h"

#include "spin.h"

#include <errno.h>
#include <link.h>
#include <pthread.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#if defined(__x86_64__)
#define REGISTERS(context) ((const uint64_t *)(context)->uc_mcontext.gregs)
enum { PROGRAM_COUNTER = REG_RIP };
#elif defined(__aarch64__)
#define REGISTERS(context) ((const uint64_t *)&(context)->uc_mcontext + 1) // x0-x30, sp and pc.
enum { PROGRAM_COUNTER = 32 };
#endif

#ifdef REGISTERS

// Times are in nanoseconds. The slow timer fires after each 10 ms of the thread's processor time.
// Once one thread is found to spin, the block's other threads are likely to spin at the same
// instructions. So a quick timer then fires up to 32 times, and checks only the program counter.
enum { SLOW_PERIOD = 10000000, QUICK_DELAY = 50000, QUICK_TRIES = 32, REMEMBERED = 8 };
enum { SLOW, QUICK, TIMERS };

typedef struct {
  timer_t timers[TIMERS];
  bool has_timers;
  volatile bool armed;
  unsigned quick_tries, samples, spins;
  uint64_t states[REMEMBERED];  // Hashes of the last samples.
  uintptr_t places[REMEMBERED]; // Instructions known to be part of a spin.
} Watch;

static __thread Watch watch ACC_CPU_TLS;
static struct sigaction earlier_handler;
static pthread_key_t cleanup_key;

static void set_timer(int timer, long first, long period) {
  timer_settime(watch.timers[timer], 0, &(struct itimerspec){{0, period}, {0, first}}, NULL);
}

static bool remembers(const uint64_t *values, uint64_t value) {
  for (int i = 0; i < REMEMBERED; i++)
    if (values[i] == value) return true;
  return false;
}

static bool state_repeats(const uint64_t *registers) {
  const uint64_t prime = 0x9e3779b97f4a7c15;
  uint3 thread = accCpuThreadIdx;
  uint64_t state = this_worker->progress * prime + (thread.z << 20 | thread.y << 10 | thread.x);
  for (int i = 0; i <= PROGRAM_COUNTER; i++) state = (state ^ state >> 32) * prime + registers[i];
  bool repeats = remembers(watch.states, state);
  watch.states[watch.samples++ % REMEMBERED] = state;
  return repeats;
}

static int holds_both(struct dl_phdr_info *module, size_t size, void *data) {
  (void)size;
  const uintptr_t *addresses = data;
  for (int i = 0; i < module->dlpi_phnum; i++) {
    uintptr_t start = module->dlpi_addr + module->dlpi_phdr[i].p_vaddr;
    size_t length = module->dlpi_phdr[i].p_memsz;
    if (addresses[0] - start < length && addresses[1] - start < length) return 1;
  }
  return 0;
}

// Whether the instruction is in the same program or library as the kernel. Code elsewhere, as in
// the C library, may hold a lock, and must not be preempted.
static bool is_kernel_code(uintptr_t place) {
  uintptr_t addresses[] = {place, (uintptr_t)this_worker->grid->launch->runThread};
  return dl_iterate_phdr(holds_both, addresses);
}

static bool is_spinning(int timer, const uint64_t *registers) {
  uintptr_t place = registers[PROGRAM_COUNTER];
  if (timer == QUICK) return remembers(watch.places, place);
  if (!state_repeats(registers) || !is_kernel_code(place)) return false;
  watch.places[watch.spins++ % REMEMBERED] = place;
  return true;
}

static void sample(int timer, const uint64_t *registers) {
  if (!in_kernel()) {
    set_timer(SLOW, 0, 0);
    watch.armed = false;
  } else if (!is_spinning(timer, registers)) {
    if (timer == QUICK && ++watch.quick_tries < QUICK_TRIES) set_timer(QUICK, QUICK_DELAY, 0);
  } else if (this_worker->in_inline_loop && !accCpuFiber) {
    spin_note_idle_round(this_worker); // The loop keeps threadIdx in a register: no yield.
  } else {
    this_worker->grid->was_preempted = true;
    watch.quick_tries = 0;
    set_timer(QUICK, QUICK_DELAY, 0);
    accCpuYield();
  }
}

static void on_signal(int number, siginfo_t *info, void *context) {
  for (int timer = 0; timer < TIMERS; timer++)
    if (info->si_code == SI_TIMER && info->si_value.sival_ptr == &watch.timers[timer]) {
      int saved = errno;
      if (watch.has_timers) sample(timer, REGISTERS((const ucontext_t *)context));
      errno = saved;
      return;
    }
  if (earlier_handler.sa_handler == SIG_DFL || earlier_handler.sa_handler == SIG_IGN) return;
  if (earlier_handler.sa_flags & SA_SIGINFO)
    earlier_handler.sa_sigaction(number, info, context);
  else
    earlier_handler.sa_handler(number);
}

static void delete_timers(void *unused) {
  (void)unused;
  if (!watch.has_timers) return;
  watch.has_timers = watch.armed = false;
  for (int timer = 0; timer < TIMERS; timer++) timer_delete(watch.timers[timer]);
}

// A forked child has no timers.
static void forget_timers(void) { watch.has_timers = watch.armed = false; }

// The handler runs on the fiber's stack, and the fibers that it switches to need the signal too.
static void install_handler(void) {
  struct sigaction action = {.sa_sigaction = on_signal,
                             .sa_flags = SA_SIGINFO | SA_RESTART | SA_NODEFER};
  sigaction(SIGURG, &action, &earlier_handler);
  pthread_key_create(&cleanup_key, delete_timers);
  pthread_atfork(NULL, NULL, forget_timers);
}

static bool create_timer(int timer, clockid_t clock) {
  struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID,
                           .sigev_signo = SIGURG,
                           .sigev_value.sival_ptr = &watch.timers[timer]};
  event._sigev_un._tid = gettid();
  return timer_create(clock, &event, &watch.timers[timer]) == 0;
}

static bool create_timers(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, install_handler);
  pthread_setspecific(cleanup_key, &watch);
  if (!create_timer(SLOW, CLOCK_THREAD_CPUTIME_ID)) return false;
  if (create_timer(QUICK, CLOCK_MONOTONIC)) return true;
  timer_delete(watch.timers[SLOW]);
  return false;
}

void preempt_watch(void) {
  if (watch.armed) return;
  watch.armed = true;
  if (!watch.has_timers) watch.has_timers = create_timers();
  if (watch.has_timers) set_timer(SLOW, SLOW_PERIOD, SLOW_PERIOD);
}

#else

void preempt_watch(void) {}

#endif
