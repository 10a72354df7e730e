// The threads run in rounds, and within a round warp by warp. A warp keeps its turn while any lane
// can run, so a kernel that only shuffles needs few stacks, all in the cache. But the turn has a
// limit, since a whole warp may be looping on a vote until another warp has done something.
#include "scheduler.h"

#include "fault.h"
#include "spin.h"
#include "waits.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// A poll is an operation that may be part of a spin-wait: a fence, or an atomic that changes
// nothing. accCpuPoll runs at every 64th poll, and at every 4th once a thread is known to spin.
enum { POLL_INTERVAL = 64, SPIN_INTERVAL = 4 };
// A warp's turn ends after 256 meetings (completed warp calls). Every 256 rounds, spin.c is told
// that the block is still running.
enum { MEETINGS_PER_TURN = 256, ROUNDS_PER_LOOK = 256 };

static FiberEntry thread_main;

// Copies of the launch's two fields. Reaching them through the worker would start each thread with
// four dependent loads.
static __thread void (*run_thread)(const void *body) ACC_CPU_TLS;
static __thread const void *body ACC_CPU_TLS;

static Warp *current_warp(Worker *worker) { return &worker->warps[worker->current_warp]; }
static unsigned current_lane_bit(void) { return 1U << accCpuFiber->lane; }
static bool same_index(uint3 a, uint3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

static void become(accCpuThread *thread) {
  accCpuFiber = thread;
  accCpuThreadIdx = thread->index;
}

static void index_threads(Worker *worker, dim3 shape) {
  if (memcmp(&shape, &worker->indexed_shape, sizeof shape) == 0) return;
  worker->indexed_shape = shape;
  for (unsigned index = 0; index < MAX_WARPS; index++) worker->warps[index].linked = 0;
  unsigned rank = 0;
  for (unsigned z = 0; z < shape.z; z++)
    for (unsigned y = 0; y < shape.y; y++)
      for (unsigned x = 0; x < shape.x; x++, rank++)
        worker->threads[rank] = (accCpuThread){.index = {x, y, z}, .lane = rank % DEVICE_WARP_SIZE};
}

// Finds a set of stacks that no warp uses. A warp that has ended gives its set up, unless it is the
// current warp, on one of whose stacks this function still runs.
static Stack *stacks_for_next_warp(Worker *worker) {
  unsigned taken = 0;
  for (unsigned index = 0; index < worker->started_warps; index++) {
    const Warp *warp = &worker->warps[index];
    ptrdiff_t set = (Stack(*)[STACKS_PER_SET])warp->stacks - worker->stacks.stacks;
    if (warp->shared.alive || index == worker->current_warp) taken |= 1U << set;
  }
  Stack *stacks = stacks_set(&worker->stacks, (unsigned)__builtin_ctz(~taken));
  if (stacks) return stacks;
  fault_report(NULL, "no memory for the threads' stacks; lower ACC_CPU_STACK_KIB or "
                     "ACC_CPU_THREADS");
  fault_stop(accErrorLaunchOutOfResources);
}

// Prepares fibers for the warp's lanes from `first_lane` on.
static void start_warp(Worker *worker, Stack *stacks, unsigned first_lane) {
  unsigned first_rank = worker->started_warps * DEVICE_WARP_SIZE;
  unsigned lanes = worker->grid->block_threads - first_rank;
  if (lanes > DEVICE_WARP_SIZE) lanes = DEVICE_WARP_SIZE;
  Warp *warp = &worker->warps[worker->started_warps++];
  warp->stacks = stacks;
  warp->shared.alive = warp->ready = (unsigned)((1ULL << lanes) - (1ULL << first_lane));
  for (unsigned lane = first_lane; lane < lanes; lane++)
    fiber_prepare(&worker->threads[first_rank + lane].context, &stacks[lane], thread_main);
}

static void enter_warp(Worker *worker, unsigned index) {
  worker->current_warp = index;
  worker->meetings = 0;
  accCpuRunning.warp = &worker->warps[index].shared;
}

// Returns the current warp's first ready lane. If inline code may switch fibers by itself, the
// other ready lanes are taken too, and linked behind it through `next`.
static accCpuThread *take_ready_lanes(Worker *worker) {
  Warp *warp = current_warp(worker);
  accCpuThread *lanes = &worker->threads[(size_t)worker->current_warp * DEVICE_WARP_SIZE];
  unsigned ready = warp->ready;
  warp->ready = fiber_may_jump() ? 0 : ready & (ready - 1);
  if (fiber_may_jump() && ready != warp->linked) {
    warp->linked = ready;
    for (unsigned rest = ready; rest;) {
      accCpuThread *thread = &lanes[__builtin_ctz(rest)];
      rest &= rest - 1;
      thread->next = rest ? &lanes[__builtin_ctz(rest)] : NULL;
    }
  }
  return &lanes[__builtin_ctz(ready)];
}

void accCpuStartFibers(void) {
  if (accCpuFiber) return; // It was preempted after the caller tested this.
  if (!in_kernel()) {
    fputs("acc: a barrier or warp call ran outside a kernel; call it from device code only\n",
          stderr);
    abort();
  }
  Worker *worker = this_worker;
  run_thread = worker->grid->launch->runThread;
  body = worker->grid->launch->body;
  dim3 shape = accCpuBlockDim;
  index_threads(worker, shape);
  worker->warp_count = (worker->grid->block_threads + DEVICE_WARP_SIZE - 1) / DEVICE_WARP_SIZE;
  for (Warp *warp = worker->warps; warp < worker->warps + worker->warp_count; warp++)
    warp->shared.alive = warp->ready = warp->yielded = warp->converging = warp->in_range =
        warp->patience = warp->shared.meeting = 0;

  // The threads before this one have returned. This one stays on the carrier's stack, which is lane
  // 0's of the first set.
  unsigned rank = running_rank();
  worker->carrier = rank;
  worker->rounds = 0;
  worker->polled = false;
  worker->looping_since = 0;
  worker->started_warps = rank / DEVICE_WARP_SIZE;
  enter_warp(worker, worker->started_warps);
  start_warp(worker, worker->carrier_stack, rank % DEVICE_WARP_SIZE + 1);
  current_warp(worker)->shared.alive = current_warp(worker)->ready |= 1U << rank % DEVICE_WARP_SIZE;
  accCpuFiber = take_ready_lanes(worker);
}

// Whether the current warp can go on. If its turn is over, its lanes stay ready for the next.
static bool keeps_turn(Worker *worker) {
  Warp *warp = current_warp(worker);
  if (warp->ready || !(warp->shared.meeting | warp->converging)) return warp->ready;
  waits_settle_warp(worker, warp);
  if (!warp->ready || ++worker->meetings < MEETINGS_PER_TURN) return warp->ready;
  waits_converge(worker, warp); // The looping lanes may be waiting for these.
  spin_note_long_loop(worker);
  return false;
}

// Moves on to a warp that has a ready lane. Returns false when every thread has returned.
static bool find_ready_warp(Worker *worker) {
  while (!keeps_turn(worker)) {
    unsigned next = worker->current_warp + 1;
    if (next == worker->warp_count) {
      if (!waits_settle_block(worker)) return false;
      if (++worker->rounds % ROUNDS_PER_LOOK == 0) spin_note_long_loop(worker);
      next = 0;
    }
    if (next == worker->started_warps) start_warp(worker, stacks_for_next_warp(worker), 0);
    enter_warp(worker, next);
  }
  return true;
}

FIBER_FRAME accCpuThread *accCpuFindNext(void) {
  if (!accCpuFiber) accCpuStartFibers();
  Worker *worker = this_worker;
  accCpuThread *self = accCpuFiber;
  if (self->next) return self->next;
  worker->progress++;
  if (!find_ready_warp(worker)) worker_leave_fiber(worker);
  accCpuThread *next = take_ready_lanes(worker);
  if (fiber_may_jump() || next == self) return next;
  become(next);
  fiber_switch(&self->context, stack_of(worker, self), &next->context, stack_of(worker, next));
  return self;
}

static inline __attribute__((always_inline)) void hand_over(void) {
  accCpuThread *next = accCpuFiber && accCpuFiber->next ? accCpuFiber->next : accCpuFindNext();
  if (!fiber_may_jump()) return;
  accCpuThread *self = accCpuFiber;
  fiber_jump(&self->context, &next->context);
  become(self);
}

FIBER_FRAME void accCpuWait(void) { hand_over(); }

// Not inlined, or each thread would start by saving the registers that a switch changes.
FIBER_FRAME __attribute__((noinline)) void scheduler_end_thread(void) {
  current_warp(this_worker)->shared.alive &= ~current_lane_bit();
  hand_over();
  abort();
}

FIBER_FRAME static void thread_main(accCpuContext *context) {
  if (fiber_may_jump()) become((accCpuThread *)context);
  FIBER_ENTERED(stack_of(this_worker, accCpuFiber));
  run_thread(body);
  scheduler_end_thread();
}

static Wait *begin_wait(void) {
  if (!accCpuFiber) accCpuStartFibers();
  return &this_worker->waits[rank_of(this_worker, accCpuFiber)];
}

void accCpuWaitForRange(unsigned first, unsigned count) {
  Wait *wait = begin_wait();
  unsigned available = this_worker->grid->block_threads - first;
  *wait = (Wait){.range = {first, count < available ? count : available}};
  current_warp(this_worker)->in_range |= current_lane_bit();
  accCpuWait();
}

unsigned accCpuConverge(const char *file, unsigned line) {
  if (!in_kernel()) return 1; // Device code that Thrust calls is a lane by itself.
  Wait *wait = begin_wait();
  *wait = (Wait){.place = {.file = file, .line = line}};
  current_warp(this_worker)->converging |= current_lane_bit();
  accCpuWait();
  return wait->place.lanes;
}

void accCpuYield(void) {
  if (!in_kernel()) return;
  begin_wait();
  current_warp(this_worker)->yielded |= current_lane_bit();
  accCpuWait();
}

void accCpuNoteProgress(void) {
  if (in_kernel()) this_worker->spinning_since = 0;
}

// A thread is taken to spin if it is the caller twice in a row.
void accCpuPoll(void) {
  accCpuRunning.polls = POLL_INTERVAL;
  if (!in_kernel()) return;
  Worker *worker = this_worker;
  worker->polled = true;
  bool spins = same_index(worker->poll_thread, accCpuThreadIdx) &&
               same_index(worker->poll_block, accCpuBlockIdx);
  if (spins) {
    accCpuYield();
    accCpuRunning.polls = SPIN_INTERVAL;
  }
  worker->poll_thread = accCpuThreadIdx;
  worker->poll_block = accCpuBlockIdx;
}

// Threads that watch the clock let each other run, so that their delays overlap as on a GPU.
long long accCpuNanoseconds(void) {
  if (--accCpuRunning.polls < 0) accCpuPoll();
  return spin_now();
}

long accCpuClock(void) { return in_kernel() ? (long)accCpuNanoseconds() : clock(); }
