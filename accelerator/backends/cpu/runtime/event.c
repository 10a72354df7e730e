// An event is the time at which its latest record ran. The order that it gives to streams is in the
// commands that name it.
#include "event.h"

#include "allocation.h"
#include "capture.h"
#include "stream.h"

#include <stdatomic.h>
#include <time.h>

struct accEventObject {
  _Atomic int64_t nanoseconds; // 0 until it is recorded.
  atomic_bool has_record;      // One has been enqueued, though it may not have run.
  atomic_int holders;          // The program, and each kept command.
};

static accError_t retain_event(void *operands) {
  ++((EventOperands *)operands)->event->holders;
  return accSuccess;
}

static void release_event(void *operands) {
  accEvent_t event = ((EventOperands *)operands)->event;
  if (--event->holders == 0)
    allocation_destroy((Resource){.base = (char *)event, .kind = RESOURCE_EVENT});
}

void event_destroy(Resource resource) {
  release_event(&(EventOperands){.event = (void *)resource.base});
}

static accError_t run_record(const void *operands) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  accEvent_t event = ((const EventOperands *)operands)->event;
  event->nanoseconds = (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
  return accSuccess;
}

static accError_t submit(accCpuCommandKind kind, accEvent_t event, accStream_t stream,
                         bool is_external) {
  EventOperands operands = {event, is_external, event->has_record};
  accCpuCommand command = {.kind = kind,
                           .blocking = kind == accCpuCommandSynchronizeEvent,
                           .stream = stream,
                           .event = event,
                           .run = kind == accCpuCommandRecordEvent ? run_record : NULL,
                           OPERANDS(operands),
                           .retain = retain_event,
                           .release = release_event};
  return error_record(accCpuSubmit(&command));
}

static accError_t open_event(accEvent_t event, Resource *found) {
  TRY(device_check(device_current()));
  if (!registry_find_start(event, RESOURCE_EVENT, found)) return accErrorInvalidResourceHandle;
  return device_check_usable(found->device);
}

// The flags for an external record or wait are valid only on the way into a graph.
static bool may_be_external(accStream_t stream) {
  return command_is_diverted() || capture_has_stream(stream);
}

accError_t accEventCreateWithFlags(accEvent_t *event, unsigned flags) {
  const unsigned known = accEventBlockingSync | accEventDisableTiming | accEventInterprocess;
  REQUIRE(event && !(flags & ~known), accErrorInvalidValue);
  REQUIRE(!(flags & accEventInterprocess) || (flags & accEventDisableTiming), accErrorInvalidValue);
  Resource resource = {
      .kind = RESOURCE_EVENT, .size = sizeof **event, .device = device_current(), .flags = flags};
  void *object;
  TRY(allocation_create(resource, &object));
  *event = object;
  (*event)->holders = 1;
  return accSuccess;
}

accError_t accEventCreate(accEvent_t *event) {
  return accEventCreateWithFlags(event, accEventDefault);
}

accError_t accEventDestroy(accEvent_t event) {
  Resource resource;
  TRY(open_event(event, &resource));
  REQUIRE(registry_take(event, RESOURCE_EVENT, &resource), accErrorInvalidResourceHandle);
  event_destroy(resource);
  return accSuccess;
}

accError_t accEventRecordWithFlags(accEvent_t event, accStream_t stream, unsigned flags) {
  Resource resource;
  int device;
  TRY(open_event(event, &resource));
  TRY(accStreamGetDevice(stream, &device));
  REQUIRE(device == resource.device, accErrorInvalidResourceHandle);
  REQUIRE(flags <= accEventRecordExternal, accErrorInvalidValue);
  REQUIRE(!flags || may_be_external(stream), accErrorIllegalState);
  event->has_record = true;
  return submit(accCpuCommandRecordEvent, event, stream, flags);
}

accError_t accEventRecord(accEvent_t event, accStream_t stream) {
  return accEventRecordWithFlags(event, stream, accEventRecordDefault);
}

accError_t accEventSynchronize(accEvent_t event) {
  Resource resource;
  TRY(open_event(event, &resource));
  return submit(accCpuCommandSynchronizeEvent, event, NULL, false);
}

// This waits, and so never returns accErrorNotReady.
accError_t accEventQuery(accEvent_t event) { return accEventSynchronize(event); }

accError_t accStreamWaitEvent(accStream_t stream, accEvent_t event, unsigned flags) {
  Resource resource;
  TRY(stream_check(stream));
  REQUIRE(flags <= accEventWaitExternal, accErrorInvalidValue);
  REQUIRE(!flags || may_be_external(stream), accErrorIllegalState);
  TRY(open_event(event, &resource));
  return submit(accCpuCommandWaitForEvent, event, stream, flags);
}

accError_t accEventElapsedTime(float *milliseconds, accEvent_t start, accEvent_t end) {
  Resource first, second;
  REQUIRE(milliseconds, accErrorInvalidValue);
  TRY(open_event(start, &first));
  TRY(open_event(end, &second));
  int64_t from = start->nanoseconds, to = end->nanoseconds;
  bool timed = from && to && !((first.flags | second.flags) & accEventDisableTiming);
  REQUIRE(timed && first.device == second.device, accErrorInvalidResourceHandle);
  *milliseconds = (float)((double)(to - from) / 1e6);
  return accSuccess;
}
