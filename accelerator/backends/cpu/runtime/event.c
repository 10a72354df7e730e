// All work before a record is already done, so an event is only the time of its latest record.
#include "allocation.h"
#include "stream.h"

#include <stdatomic.h>
#include <time.h>

struct accEventObject {
  _Atomic int64_t nanoseconds; // 0 until it is recorded.
};

static accError_t open_event(accEvent_t event, Resource *found) {
  TRY(device_check_current());
  return registry_find_start(event, RESOURCE_EVENT, found) ? accSuccess
                                                           : accErrorInvalidResourceHandle;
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
  return accSuccess;
}

accError_t accEventCreate(accEvent_t *event) {
  return accEventCreateWithFlags(event, accEventDefault);
}

accError_t accEventDestroy(accEvent_t event) {
  Resource resource;
  TRY(device_check_current());
  REQUIRE(registry_take(event, RESOURCE_EVENT, &resource), accErrorInvalidResourceHandle);
  allocation_destroy(resource);
  return accSuccess;
}

accError_t accEventRecordWithFlags(accEvent_t event, accStream_t stream, unsigned flags) {
  Resource resource;
  int device;
  TRY(open_event(event, &resource));
  TRY(accStreamGetDevice(stream, &device));
  REQUIRE(device == resource.device, accErrorInvalidResourceHandle);
  REQUIRE(flags == accEventRecordDefault, accErrorInvalidValue);
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  event->nanoseconds = (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
  return accSuccess;
}

accError_t accEventRecord(accEvent_t event, accStream_t stream) {
  return accEventRecordWithFlags(event, stream, accEventRecordDefault);
}

accError_t accEventQuery(accEvent_t event) {
  Resource resource;
  return error_record(open_event(event, &resource));
}

accError_t accEventSynchronize(accEvent_t event) { return accEventQuery(event); }

accError_t accStreamWaitEvent(accStream_t stream, accEvent_t event, unsigned flags) {
  TRY(stream_check(stream));
  REQUIRE(flags == accEventWaitDefault, accErrorInvalidValue);
  return accEventQuery(event);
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
