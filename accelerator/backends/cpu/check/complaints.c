#include "complaints.h"

#include <stdio.h>
#include <string.h>

typedef struct {
  char text[400];
} Phrase;

static const char *verb(bool writes) { return writes ? "writes" : "reads"; }

static const char *plural(size_t count) { return count == 1 ? "" : "s"; }

static const char *noun_for(const Work *work) {
  switch (work->kind) {
  case accCpuCommandCopy: return "a copy";
  case accCpuCommandFill: return "a fill";
  case accCpuCommandLaunch: return "a kernel";
  case accCpuCommandAllocate: return "an allocation in stream order";
  case accCpuCommandFree: return "a free in stream order";
  default: return "a library call";
  }
}

static const char *noun_for_thread(AccessKind kind, unsigned flags) {
  if (flags & accCpuSiteVolatile) return kind_writes(kind) ? "a volatile write" : "a volatile read";
  if (kind >= STRONG_WRITE) return kind_writes(kind) ? "an atomic write" : "an atomic read";
  return kind_writes(kind) ? "a write" : "a read";
}

// ---- Who ----

static int put_index(char *text, const char *label, uint64_t index, dim3 shape) {
  return sprintf(text, ", %s (%u,%u,%u)", label, (unsigned)(index % shape.x),
                 (unsigned)(index / shape.x % shape.y), (unsigned)(index / shape.x / shape.y));
}

static Phrase name_thread(const Work *work, uint64_t block, unsigned rank) {
  Phrase who;
  int length = sprintf(who.text, "in kernel %.250s", work->kernel);
  if (block == UNKNOWN_BLOCK) return who;
  length += put_index(who.text + length, "block", block, work->grid);
  put_index(who.text + length, "thread", rank, work->block);
  return who;
}

static Phrase name_rank(unsigned rank) {
  return name_thread(this_block->order->work, this_block->index, rank);
}

static const Place *place_of(Actor actor) {
  if (actor.site) return site_place(actor.site);
  return trace_place(actor.work ? actor.work->trace : actor.trace);
}

// Gives the error.
static void say_first(Actor actor, const char *what) {
  Phrase who = {""};
  if (actor.site)
    who = name_rank(running_rank());
  else if (actor.work && actor.work->kernel)
    who = name_thread(actor.work, UNKNOWN_BLOCK, 0);
  report_say(place_of(actor), *who.text ? who.text : NULL, "%s", what);
}

static const char *subject(Actor actor) {
  return actor.site ? "a thread" : actor.work ? noun_for(actor.work) : "host code";
}

static const Place *place_of_other(const Conflict *conflict) {
  const Site *site = access_site(conflict->access);
  return site ? site->place
              : trace_place(timeline_find(access_stamp(conflict->access))->work->trace);
}

static void say_other(const Conflict *conflict, bool is_of_other_work) {
  const Run *run = timeline_find(access_stamp(conflict->access));
  const Site *site = access_site(conflict->access);
  if (!site) {
    report_say(place_of_other(conflict), NULL, "the other access: %s %s it", noun_for(run->work),
               verb(kind_writes(conflict->kind)));
    return;
  }
  Phrase who = name_thread(run->work, conflict->knows_thread ? run->block : UNKNOWN_BLOCK,
                           access_rank(conflict->access));
  report_say(site->place, who.text, "the other access is %s",
             noun_for_thread(conflict->kind, site->flags));
  if (is_of_other_work)
    report_say(trace_place(run->work->trace), NULL, "that kernel was launched here");
}

// ---- What ----

static void say_memory(const Region *region, ptrdiff_t offset) {
  static const char *const kinds[] = {[REGION_DEVICE] = "device", [REGION_MANAGED] = "managed",
                                      [REGION_PINNED] = "pinned", [REGION_CONSTANT] = "constant",
                                      [REGION_SHARED] = "shared", [REGION_LOCAL] = "local"};
  if (region->name && *region->name)
    report_say(NULL, NULL,
               "The address is at byte %td of the %s variable '%s', which has %zu byte%s.", offset,
               kinds[region->kind], region->name, region->bytes, plural(region->bytes));
  else if (region->made)
    report_say(trace_place(region->made), NULL,
               "the address is at byte %td of %zu bytes of %s memory, allocated here", offset,
               region->bytes, kinds[region->kind]);
  else
    report_say(NULL, NULL, "The address is at byte %td of %zu bytes of %s%s memory.", offset,
               region->bytes, region->kind == REGION_SHARED ? "dynamic " : "", kinds[region->kind]);
  if (region->is_freed && region->freed) report_say(trace_place(region->freed), NULL, "freed here");
}

// ---- Reports ----

void complain_of_access(BugKind kind, Actor actor, const Region *region, const void *address,
                        size_t bytes, bool writes) {
  static const struct {
    const char *where, *cure;
  } words[BUG_KINDS] = {
      [OUT_OF_BOUNDS] = {"out of bounds",
                         "test the index against the size, and give sizes in bytes."},
      [MISALIGNED] = {"at an address that is not aligned for the type",
                      "use the wider type only at multiples of its alignment, or use memcpy."},
      [USE_AFTER_FREE] = {"memory that has been freed", "free it after its last use."},
      [UNINITIALIZED] = {"memory that nothing has written",
                         "write it first: with accMemset or a copy, or for shared memory in the "
                         "kernel and before a barrier."},
      [HOST_ACCESS] = {"device memory",
                       "copy it with accMemcpy, or allocate it with accMallocManaged."},
      [DEVICE_ACCESS] = {"the host's pageable memory",
                         "pass memory from accMalloc, accMallocManaged or accMallocHost."}};
  if (!report_begin(kind, place_of(actor), NULL, actor.site ? &actor.site->lastReport : NULL))
    return;
  Phrase what, size = {""};
  if (bytes)
    sprintf(size.text, " %zu byte%s%s", bytes, plural(bytes),
            kind == OUT_OF_BOUNDS || kind == MISALIGNED ? "" : " of");
  snprintf(what.text, sizeof what.text, "%s %s%.40s %s", subject(actor), verb(writes), size.text,
           words[kind].where);
  say_first(actor, what.text);
  if (region)
    say_memory(region, (ptrdiff_t)((uintptr_t)address - (uintptr_t)region->start));
  else
    report_say(NULL, NULL, "The address is %#zx.", (size_t)address);
  report_end(words[kind].cure);
}

void complain_of_overrun(Trace *trace, const Region *region, const void *start, size_t bytes) {
  if (!report_begin(OUT_OF_BOUNDS, trace_place(trace), NULL, NULL)) return;
  report_say(trace_place(trace), NULL,
             "a copy or a fill of %zu bytes runs past its memory, and fails", bytes);
  say_memory(region, (const char *)start - region->start);
  report_end("correct the size, and check what the call returns.");
}

void complain_of_direction(const Work *copy, const Region *region, bool is_destination) {
  if (!report_begin(region ? HOST_ACCESS : DEVICE_ACCESS, trace_place(copy->trace), NULL, NULL))
    return;
  report_say(trace_place(copy->trace), NULL, "a copy's direction says that its %s is %s",
             is_destination ? "destination" : "source",
             region ? "the host's, but it is device memory"
                    : "the device's, but it is the host's pageable memory");
  if (region && region->made) report_say(trace_place(region->made), NULL, "allocated here");
  report_end("correct the direction or the order of the pointers, or use accMemcpyDefault.");
}

static const char stream_cure[] =
    "use one stream, or order the two with accEventRecord and accStreamWaitEvent. In a graph, make "
    "one node depend on the other.";

static const char *cure_for_race(const Use *use, const Conflict *conflict, Distance distance) {
  if (distance == OTHER_WORK) return stream_cure;
  if (distance == OTHER_BLOCK &&
      (access_is_of_block(use->access) || access_is_of_block(conflict->access)))
    return "give both atomics the device's scope.";
  if (distance == OTHER_BLOCK)
    return "use atomics for both, or split the kernel in two. With a flag or a lock, put "
           "__threadfence() before the write that releases it.";
  return distance == OTHER_WARP
             ? "put __syncthreads() between them, or use atomics for both."
             : "put __syncwarp() or __syncthreads() between them, or use atomics for both.";
}

void complain_of_thread_race(const Region *region, const Use *use, const Conflict *conflict,
                             Distance distance) {
  static const char *const others[] = {[OTHER_LANE] = "another lane of the warp",
                                       [OTHER_WARP] = "another warp of the block",
                                       [OTHER_BLOCK] = "another block",
                                       [OTHER_WORK] = "work in another stream"};
  bool is_same = use->value && kind_writes(conflict->kind) && access_site(conflict->access) &&
                 memcmp(use->address, use->value, use->bytes) == 0;
  Actor actor = {.site = use->site};
  if (!report_begin(is_same ? SAME_VALUE : RACE, place_of(actor), place_of_other(conflict),
                    &use->site->lastReport))
    return;
  Phrase what;
  sprintf(what.text, "%s races with a %s%s by %s", noun_for_thread(use->kind, use->site->flags),
          kind_writes(conflict->kind) ? "write" : "read", is_same ? " of the same value" : "",
          others[distance]);
  say_first(actor, what.text);
  say_other(conflict, distance == OTHER_WORK);
  say_memory(region, (ptrdiff_t)conflict->offset);
  report_end(is_same
                 ? "have one thread write it. If this is meant, set ACC_CHECK_IGNORE=same-value."
                 : cure_for_race(use, conflict, distance));
}

static void complain_of_overlap(BugKind kind, Actor actor, const Region *region, bool writes,
                                const Conflict *conflict) {
  if (!report_begin(kind, place_of(actor), place_of_other(conflict), NULL)) return;
  Phrase what;
  sprintf(what.text, "%s %s memory that %s may still be %s", subject(actor), verb(writes),
          kind == RACE ? "work in another stream" : "the device",
          kind_writes(conflict->kind) ? "writing" : "reading");
  say_first(actor, what.text);
  say_other(conflict, true);
  say_memory(region, (ptrdiff_t)conflict->offset);
  report_end(kind == RACE ? stream_cure
                          : "wait first, with accStreamSynchronize, accEventSynchronize or "
                            "accDeviceSynchronize.");
}

void complain_of_command_race(const Order *order, const Region *region, bool writes,
                              const Conflict *conflict) {
  complain_of_overlap(RACE, (Actor){.work = order->work}, region, writes, conflict);
}

void complain_of_missing_wait(Trace *trace, const Region *region, bool writes,
                              const Conflict *conflict) {
  complain_of_overlap(UNSYNCHRONIZED, (Actor){.trace = trace}, region, writes, conflict);
}

void complain_of_barrier(accCpuSite *awaited, unsigned rank, accCpuSite *other,
                         unsigned other_rank) {
  const Place *place = site_place(awaited), *other_place = other ? site_place(other) : NULL;
  if (!report_begin(DIVERGENT_BARRIER, place, other_place, &awaited->lastReport)) return;
  report_say(place, name_rank(rank).text, "only some of the block's threads wait at this barrier");
  report_say(other ? other_place : place, name_rank(other_rank).text, "%s",
             !other                 ? "another goes on without it"
             : other_place == place ? "another waits here too, but through another call"
                                    : "another waits at this one");
  report_end("move the barrier out of the branch or the loop, so that all threads reach the same "
             "one.");
}
