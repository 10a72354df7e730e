#include "faults.h"

#include "commands.h"
#include "complaints.h"
#include "history.h"
#include "turn.h"
#include "written.h"

#include <errno.h>
#include <signal.h>
#include <sys/mman.h>

enum { OPEN = PROT_READ | PROT_WRITE };
// The host's accesses to a closed region are single-stepped, so that each is checked. That is slow,
// so after this many the pages are left open.
enum { MOST_STEPS = 4096, MOST_STEPS_AFTER_REPORT = 64 };
enum { MOST_PAGES_AT_ONCE = 512, MOST_PAGES_OF_INSTRUCTION = 4 };
// BLAS reads a little past an array's ends.
enum { OVERREAD_BYTES = 256 };

static Range page_at(const void *address) {
  return (Range){page_of(address), page_of(address) + PAGE_BYTES};
}

// Cuts a range down to the region's own bytes. Returns how many are left.
static size_t clip(const Region *region, Range range, size_t *offset) {
  char *start = range.start > region->start ? range.start : region->start;
  char *end = range.end < region->start + region->bytes ? range.end : region->start + region->bytes;
  *offset = (size_t)(start - region->start);
  return start < end ? (size_t)(end - start) : 0;
}

// ---- Letting one instruction through ----

#ifdef __x86_64__

enum { TRAP_FLAG = 0x100, WRITE_FAULT = 2 };

static _Thread_local struct {
  void *pages[MOST_PAGES_OF_INSTRUCTION];
  unsigned count;
} stepped ACC_CPU_TLS;
static struct sigaction earlier_trap_handler;

static bool is_write(const ucontext_t *context) {
  return context->uc_mcontext.gregs[REG_ERR] & WRITE_FAULT;
}

// Whether the instruction has the lock prefix, or is an exchange, which needs none.
static bool is_atomic(const ucontext_t *context) {
  enum { LOCK = 0xf0, OPERAND_SIZE = 0x66, REX = 0x40, EXCHANGE = 0x86 };
  const unsigned char *code = (const unsigned char *)context->uc_mcontext.gregs[REG_RIP];
  while (*code == OPERAND_SIZE || (*code & 0xf0) == REX) code++;
  return *code == LOCK || (*code & ~1) == EXCHANGE;
}

static void after_step(int number, siginfo_t *info, void *context) {
  (void)info;
  if (!stepped.count) {
    sigaction(number, &earlier_trap_handler, NULL);
    raise(number);
    return;
  }
  ((ucontext_t *)context)->uc_mcontext.gregs[REG_EFL] &= ~TRAP_FLAG;
  int saved = errno;
  turn_take();
  while (stepped.count) {
    void *page = stepped.pages[--stepped.count];
    Region *region = regions_find(page);
    if (region && !region->is_freed) region_open(region, page_at(page), PROT_NONE);
  }
  turn_end();
  errno = saved;
}

// The processor traps after the instruction, and the page is closed again.
static void close_after_step(void *page, ucontext_t *context) {
  if (stepped.count == MOST_PAGES_OF_INSTRUCTION) return;
  struct sigaction action = {.sa_sigaction = after_step, .sa_flags = SA_SIGINFO}, found;
  if (sigaction(SIGTRAP, &action, &found) != 0) return;
  if (found.sa_sigaction != after_step) earlier_trap_handler = found;
  stepped.pages[stepped.count++] = page;
  context->uc_mcontext.gregs[REG_EFL] |= TRAP_FLAG;
}

#else

static bool is_write(const ucontext_t *context) { return context; }
static bool is_atomic(const ucontext_t *context) { return !context; }
static void close_after_step(void *page, ucontext_t *context) { (void)page, (void)context; }

#endif

// ---- Libraries ----

// A fault shows only the first byte that a library touches in each page, so only that byte is
// recorded. That finds most races, and never reports an access that did not happen.
static void note_library(const Order *order, Region *region, char *address, bool writes) {
  // On a thread that is not running the command itself, the access may belong to another command,
  // if several are running. In memory that the host may use, it may even be the program's own.
  bool is_of_order = order == this_order || !commands_are_side_by_side();
  if (is_of_order) region_use_closed(region, order);
  size_t offset, bytes = clip(region, page_at(address), &offset);
  if (writes) written_set(region, offset, bytes);
  if (region_holds(region, address, 1) && (order == this_order || (is_of_order && !region->users)))
    history_note_command(order, region, (size_t)(address - region->start), 1, writes);
  region_open(region, page_at(address), writes ? OPEN : PROT_READ);
}

// ---- The host ----

// Thrust's algorithms run as host code here, but on a GPU they wait for the device and then run on
// it. So an access from within Thrust is allowed, and counts as such a wait.
static bool allow_thrust(Trace *trace, Region *region) {
  if (!trace_is_in_thrust(trace)) return false;
  host_wait_for_all();
  commands_settle();
  written_set(region, 0, region->bytes);
  region_open(region, region->guarded, OPEN);
  return true;
}

// The host may poll a flag that a kernel sets with a volatile store, or an atomic after a fence.
// Reading it counts as waiting for that kernel.
static bool allow_poll(const Conflict *conflict, bool writes) {
  if (writes || conflict->kind != STRONG_WRITE) return false;
  const Work *work = timeline_find(access_stamp(conflict->access))->work;
  if (!work->has_fenced && !(access_site(conflict->access)->flags & accCpuSiteVolatile))
    return false;
  Clock clock = {0};
  clock_add(&clock, work);
  host_wait_for(&clock);
  commands_settle();
  return true;
}

typedef enum { INNOCENT, REPORTED, OPENED } Verdict;

static Verdict judge_host(Region *region, Range range, size_t known_bytes, bool writes) {
  size_t offset, bytes = clip(region, range, &offset);
  Conflict conflict;
  if (region->users &&
      !history_find_conflict(&host_order, region, offset, bytes, writes, &conflict))
    return INNOCENT;
  if (region->users && allow_poll(&conflict, writes)) return OPENED;
  Trace *trace = trace_here();
  if (allow_thrust(trace, region)) return OPENED;
  if (region->users)
    complain_of_missing_wait(trace, region, writes, &conflict);
  else
    complain_of_access(HOST_ACCESS, (Actor){.trace = trace}, region, range.start, known_bytes,
                       writes);
  if (writes) written_set(region, 0, region->bytes);
  return REPORTED;
}

static bool is_idle(const Region *region, Range page, bool writes) {
  size_t offset, bytes = clip(region, page, &offset);
  return region->users && page.start < region->guarded.end &&
         !history_find_conflict(&host_order, region, offset, bytes, writes, &(Conflict){0});
}

// Opens the pages from `address` on that the host may use as it is doing, if there are any.
static bool open_idle_pages(Region *region, const char *address, bool writes) {
  Range pages = {page_of(address), page_of(address)};
  for (int i = 0; i < MOST_PAGES_AT_ONCE && is_idle(region, page_at(pages.end), writes); i++)
    pages.end += PAGE_BYTES;
  if (pages.start < pages.end) region_open(region, pages, writes ? OPEN : PROT_READ);
  return pages.start < pages.end;
}

// The host's atomics may work on a word together with a kernel's.
static bool joins_atomics(const Region *region, const char *address, const ucontext_t *context) {
  Conflict conflict;
  return region->users && is_atomic(context) && region_holds(region, address, 1) &&
         history_find_conflict(&host_order, region, (size_t)(address - region->start), 1, true,
                               &conflict) &&
         conflict.kind >= STRONG_WRITE && !access_is_of_block(conflict.access);
}

static void note_host(Region *region, char *address, ucontext_t *context) {
  bool writes = is_write(context);
  if (open_idle_pages(region, address, writes)) return;
  Verdict verdict = joins_atomics(region, address, context)
                        ? INNOCENT
                        : judge_host(region, (Range){address, address + 1}, 0, writes);
  if (verdict == OPENED) return;
  bool may_step = ++region->steps < (verdict == REPORTED ? MOST_STEPS_AFTER_REPORT : MOST_STEPS);
  region_open(region, verdict == REPORTED && !may_step ? region->guarded : page_at(address), OPEN);
  if (may_step) close_after_step(page_of(address), context);
}

// ---- Events ----

// In a gap, or in memory that has been freed. The page stays open, so that the program can go on.
static bool note_stray(const Order *order, const Region *region, char *address, bool writes) {
  Range near = {region->start - OVERREAD_BYTES, region->start + region->bytes + OVERREAD_BYTES};
  bool is_overread = order && !writes && !region->is_freed && range_holds(near, address);
  if (!is_overread)
    complain_of_access(region->is_freed ? USE_AFTER_FREE : OUT_OF_BOUNDS,
                       order ? (Actor){.work = order->work} : (Actor){.trace = trace_here()},
                       region, address, 0, writes);
  return mprotect(page_of(address), PAGE_BYTES, writes ? OPEN : PROT_READ) == 0;
}

bool faults_explain(void *address, void *context) {
  int saved = errno;
  turn_take();
  Region *region = regions_find(address);
  bool is_guarded = region && range_holds(region->guarded, address);
  bool is_explained = is_guarded || (region && region->source == BYTES_MAPPED);
  const Order *order = this_order && this_order->work ? this_order : commands_find_opaque();
  if (is_explained && (!is_guarded || region->is_freed))
    is_explained = note_stray(order, region, address, is_write(context));
  else if (is_explained && order)
    note_library(order, region, address, is_write(context));
  else if (is_explained)
    note_host(region, address, context);
  turn_end();
  errno = saved;
  return is_explained;
}

void accCpuCheckBuffer(const void *start, size_t bytes, int isWritten) {
  if (!bytes || !observer || !regions_may_hold(start)) return;
  int saved = errno;
  turn_take();
  Region *region = regions_find(start);
  Range range = {(char *)start, (char *)start + bytes};
  if (region && region->is_freed) {
    complain_of_access(USE_AFTER_FREE, (Actor){.trace = trace_here()}, region, start, bytes,
                       isWritten);
  } else if (region && region->guarded.start) {
    if (!this_order) judge_host(region, range, bytes, isWritten);
    Range pages = {page_of(start), page_from(range.end)};
    if (pages.start < region->guarded.start) pages.start = region->guarded.start;
    if (pages.end > region->guarded.end) pages.end = region->guarded.end;
    if (pages.start < pages.end) region_open(region, pages, OPEN);
  }
  turn_end();
  errno = saved;
}
