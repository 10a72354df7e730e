// What compiled device code calls: the waits of a kernel that runs on fibers, and where its
// variables are.
#include "fault.h"
#include "module.h"

#include <acc/cpu/compiled/library.h>

#include <stdio.h>
#include <stdlib.h>

void accCpuBarrier(void) { accCpuWait(); }

unsigned accCpuBarrierCount(unsigned predicate) {
  accCpuRunning.votes += predicate;
  accCpuWait();
  return accCpuRunning.count;
}

unsigned accCpuLane(void) { return running_rank() % DEVICE_WARP_SIZE; }

static unsigned start_lane(void) {
  if (!accCpuFiber) accCpuStartFibers();
  return accCpuFiber->lane;
}

unsigned accCpuMeet(unsigned mask, unsigned long long offer) {
  unsigned lane = start_lane();
  accCpuWarp *warp = accCpuRunning.warp;
  warp->offers[lane] = offer;
  warp->masks[lane] = mask;
  warp->meeting |= 1U << lane;
  accCpuWait();
  return mask & warp->met;
}

unsigned long long accCpuOfferOf(unsigned other) { return accCpuRunning.warp->values[other]; }

unsigned long long accCpuShuffle(unsigned mask, unsigned long long offer, unsigned source) {
  return accCpuMeet(mask, offer) >> source & 1 ? accCpuOfferOf(source) : 0;
}

unsigned long long accCpuBallot(unsigned mask, unsigned predicate) {
  unsigned self = 1U << start_lane();
  accCpuWarp *warp = accCpuRunning.warp;
  warp->votes = predicate ? warp->votes | self : warp->votes & ~self;
  unsigned came = accCpuMeet(mask, 0);
  return (unsigned long long)(came & warp->ballot) << 32 | came;
}

void accCpuPollIf(unsigned idle) {
  if (idle && --accCpuRunning.polls < 0) accCpuPoll();
}

_Noreturn static void stop_without_memory(const char *what) {
  if (!in_kernel()) {
    fprintf(stderr, "acc: no memory for %s\n", what);
    abort();
  }
  fault_report(NULL, "no memory for %s", what);
  fault_stop(accErrorLaunchOutOfResources);
}

void *accCpuLocate(void *variable) {
  int device = device_current();
  void *copy = device == 0 ? variable : module_locate_variable(variable, device);
  if (!copy) stop_without_memory("this device's variables");
  return copy;
}

// A worker reserves the memory for __shared__ variables when it joins a grid. Device code that
// Thrust calls runs outside any grid, so it reserves that memory here.
void *accCpuStaticShared(const accCpuModule *module) {
  Worker *worker = worker_get();
  if (!in_kernel() && !(worker && room_reserve(&worker->static_shared, module_shared_bytes())))
    stop_without_memory("shared variables");
  return worker->static_shared.start + module->sharedOffset;
}

void *accCpuSharedRoom(void) { return this_worker ? this_worker->static_shared.start : NULL; }
