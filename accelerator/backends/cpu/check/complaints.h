// The words of each kind of report.
#pragma once

#include "conflict.h"
#include "report.h"

// Who makes an access, and where.
typedef struct {
  accCpuSite *site; // For the running thread of a kernel.
  const Work *work; // For a command.
  Trace *trace;     // For host code.
} Actor;

// `region` may be NULL for DEVICE_ACCESS, MISALIGNED and OUT_OF_BOUNDS. `bytes` is 0 if it is not
// known.
void complain_of_access(BugKind kind, Actor actor, const Region *region, const void *address,
                        size_t bytes, bool writes);
void complain_of_overrun(Trace *trace, const Region *region, const void *start, size_t bytes);
void complain_of_direction(const Work *copy, const Region *region, bool is_destination);

void complain_of_thread_race(const Region *region, const Use *use, const Conflict *conflict,
                             Distance distance);
void complain_of_command_race(const Order *order, const Region *region, bool writes,
                              const Conflict *conflict);
void complain_of_missing_wait(Trace *trace, const Region *region, bool writes,
                              const Conflict *conflict);

// Thread `rank` waits at the barrier `awaited`. Thread `other_rank` waits at `other`, or has
// skipped the barrier if that is NULL.
void complain_of_barrier(accCpuSite *awaited, unsigned rank, accCpuSite *other,
                         unsigned other_rank);
