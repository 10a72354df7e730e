// Which commands a GPU would have finished before another starts. Each work joins a "chain" of
// works that follow one another, and a vector clock says how far along each chain something is
// known to be. Streams, events and graph nodes all just carry clocks.
#pragma once

#include "timeline.h"

enum { MOST_CHAINS = 128 };

typedef struct {
  Stamp known[MOST_CHAINS]; // The start of the chain's last work that comes before.
} Clock;

// The viewpoint of a running command, or of the host.
typedef struct {
  Clock clock;
  Stamp floor; // All that happened up to this comes before. Most accesses need no other test.
  Work *work;  // NULL for the host, and for a command that uses no memory.
  // The checker sees its accesses only as faults: it is a library's, or a kernel without checks.
  bool is_opaque;
} Order;

// What the host has waited for. The checker cannot see the locks and joins between host threads, so
// it treats them all as one.
extern Order host_order;
// That of the command which this thread is running, or NULL.
extern _Thread_local Order *this_order __attribute__((tls_model("initial-exec")));

void clock_join(Clock *clock, const Clock *other);
bool clock_covers(const Clock *clock, const Clock *other);
void clock_add(Clock *clock, const Work *work);

// Gives `order`, which has its clock, a new work. The caller releases that.
void order_start_work(Order *order, accCpuCommandKind kind);
// The run that was going on at `stamp`, if nothing orders it before `order`. Otherwise NULL.
const Run *order_find_unordered(const Order *order, Stamp stamp);

void host_wait_for(const Clock *clock);
void host_wait_for_all(void);
