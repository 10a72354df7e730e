#include "order.h"

#include "turn.h"

typedef struct {
  Stamp last;  // The start of its last work.
  Stamp since; // The host has waited for all its works that started before this.
} Chain;

Order host_order;
_Thread_local Order *this_order;
static Chain chains[MOST_CHAINS];
static unsigned chain_count;

void clock_join(Clock *clock, const Clock *other) {
  for (unsigned i = 0; i < chain_count; i++)
    clock->known[i] = later(clock->known[i], other->known[i]);
}

bool clock_covers(const Clock *clock, const Clock *other) {
  for (unsigned i = 0; i < chain_count; i++)
    if (clock->known[i] < other->known[i]) return false;
  return true;
}

void clock_add(Clock *clock, const Work *work) {
  clock->known[work->chain] = later(clock->known[work->chain], work->start);
}

static Stamp floor_of(const Clock *clock) {
  Stamp floor = now;
  for (unsigned i = 0; i < chain_count; i++) {
    Stamp bound = later(clock->known[i], chains[i].since - 1);
    if (clock->known[i] < chains[i].last && bound < floor) floor = bound;
  }
  return floor;
}

// The chain for a new work: the most recent one whose last work it follows, or else a new one. If
// all chains are taken, it is treated as following the oldest, which may hide a race with that.
static unsigned choose_chain(const Clock *clock) {
  unsigned oldest = 0, newest_known = MOST_CHAINS;
  for (unsigned i = 0; i < chain_count; i++) {
    if (chains[i].last < chains[oldest].last) oldest = i;
    if (clock->known[i] >= chains[i].last &&
        (newest_known == MOST_CHAINS || chains[i].last > chains[newest_known].last))
      newest_known = i;
  }
  if (newest_known < MOST_CHAINS) return newest_known;
  return chain_count < MOST_CHAINS ? chain_count++ : oldest;
}

void order_start_work(Order *order, accCpuCommandKind kind) {
  order->floor = floor_of(&order->clock);
  Work *work = order->work = must_allocate(sizeof *work);
  *work = (Work){
      .kind = kind, .trace = trace_here(), .chain = choose_chain(&order->clock), .holders = 1};
  timeline_start_run(work, UNKNOWN_BLOCK);
  Chain *chain = &chains[work->chain];
  if (host_order.clock.known[work->chain] >= chain->last) chain->since = now;
  chain->last = work->start = now;
  clock_add(&order->clock, work);
}

const Run *order_find_unordered(const Order *order, Stamp stamp) {
  const Run *run = stamp > order->floor ? timeline_find(stamp) : NULL;
  if (!run || order->clock.known[run->work->chain] >= run->work->start) return NULL;
  // If another host thread has started that work since this one began, the race is reported from
  // there.
  return order->work && run->work->start > order->work->start ? NULL : run;
}

void host_wait_for(const Clock *clock) {
  clock_join(&host_order.clock, clock);
  host_order.floor = floor_of(&host_order.clock);
}

void host_wait_for_all(void) {
  for (unsigned i = 0; i < chain_count; i++) host_order.clock.known[i] = chains[i].last;
  host_order.floor = now;
}
