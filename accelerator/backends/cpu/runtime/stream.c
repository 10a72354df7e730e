// The functions of streams.
#include "stream.h"

#include "allocation.h"
#include "capture.h"

#include <pthread.h>

enum { LEAST_PRIORITY = 0, GREATEST_PRIORITY = -5 };

static pthread_mutex_t attribute_lock = PTHREAD_MUTEX_INITIALIZER;

accError_t stream_check(accStream_t handle) {
  Stream stream;
  return stream_open(handle, &stream);
}

accError_t stream_check_launch(accStream_t handle) {
  Stream stream;
  if (!stream_find(handle, &stream) || stream.device != device_current())
    return accErrorInvalidResourceHandle;
  return device_check(stream.device);
}

// ---- Lifetime ----

static int clamp_priority(int priority) {
  if (priority > LEAST_PRIORITY) return LEAST_PRIORITY;
  return priority < GREATEST_PRIORITY ? GREATEST_PRIORITY : priority;
}

accError_t accStreamCreateWithPriority(accStream_t *stream, unsigned flags, int priority) {
  REQUIRE(stream && flags <= accStreamNonBlocking, accErrorInvalidValue);
  Resource resource = {
      .kind = RESOURCE_STREAM, .size = sizeof **stream, .device = device_current(), .flags = flags};
  void *object;
  TRY(allocation_create(resource, &object));
  *stream = object;
  (*stream)->priority = clamp_priority(priority);
  return accSuccess;
}

accError_t accStreamCreateWithFlags(accStream_t *stream, unsigned flags) {
  return accStreamCreateWithPriority(stream, flags, LEAST_PRIORITY);
}

accError_t accStreamCreate(accStream_t *stream) {
  return accStreamCreateWithFlags(stream, accStreamDefault);
}

accError_t accStreamDestroy(accStream_t stream) {
  Stream found;
  Resource resource;
  TRY(stream_open(stream, &found));
  REQUIRE(registry_take(stream, RESOURCE_STREAM, &resource), accErrorInvalidResourceHandle);
  capture_forget_stream(&found);
  allocation_destroy(resource);
  return accSuccess;
}

// ---- Properties ----

accError_t accDeviceGetStreamPriorityRange(int *least, int *greatest) {
  if (least) *least = LEAST_PRIORITY;
  if (greatest) *greatest = GREATEST_PRIORITY;
  return error_record(device_check_current());
}

// Opens a stream for a function that answers through `result`.
static accError_t open_query(accStream_t stream, const void *result, Stream *found) {
  TRY(stream_open(stream, found));
  return result ? accSuccess : accErrorInvalidValue;
}

accError_t accStreamGetFlags(accStream_t stream, unsigned *flags) {
  Stream found;
  TRY(open_query(stream, flags, &found));
  *flags = found.flags;
  return accSuccess;
}

accError_t accStreamGetDevice(accStream_t stream, int *device) {
  Stream found;
  TRY(open_query(stream, device, &found));
  *device = found.device;
  return accSuccess;
}

accError_t accStreamGetId(accStream_t stream, unsigned long long *id) {
  Stream found;
  TRY(open_query(stream, id, &found));
  *id = stream_id(&found);
  return accSuccess;
}

static bool read_attribute(accStream_t object, accStreamAttrID attribute,
                           accStreamAttrValue *value) {
  switch (attribute) {
  case accStreamAttributeAccessPolicyWindow: value->accessPolicyWindow = object->window; break;
  case accStreamAttributePriority: value->priority = object->priority; break;
  case accStreamAttributeSynchronizationPolicy:
    value->syncPolicy = object->policy ? object->policy : accSyncPolicyAuto;
    break;
  default: return false;
  }
  return true;
}

static bool is_valid_window(const struct accAccessPolicyWindow *window) {
  return window->num_bytes == 0 || (window->num_bytes <= DEVICE_MAX_WINDOW_BYTES &&
                                    window->hitRatio >= 0 && window->hitRatio <= 1);
}

static bool write_attribute(accStream_t object, accStreamAttrID attribute,
                            const accStreamAttrValue *value) {
  switch (attribute) {
  case accStreamAttributeAccessPolicyWindow:
    if (!is_valid_window(&value->accessPolicyWindow)) return false;
    object->window = value->accessPolicyWindow;
    return true;
  case accStreamAttributePriority: object->priority = clamp_priority(value->priority); return true;
  case accStreamAttributeSynchronizationPolicy: object->policy = value->syncPolicy; return true;
  default: return false;
  }
}

accError_t accStreamGetAttribute(accStream_t stream, accStreamAttrID attribute,
                                 accStreamAttrValue *value) {
  Stream found;
  TRY(open_query(stream, value, &found));
  pthread_mutex_lock(&attribute_lock);
  bool known = read_attribute(found.object, attribute, value);
  pthread_mutex_unlock(&attribute_lock);
  return known ? accSuccess : error_record(accErrorInvalidValue);
}

accError_t accStreamSetAttribute(accStream_t stream, accStreamAttrID attribute,
                                 const accStreamAttrValue *value) {
  Stream found;
  TRY(open_query(stream, value, &found));
  pthread_mutex_lock(&attribute_lock);
  bool valid = write_attribute(found.object, attribute, value);
  pthread_mutex_unlock(&attribute_lock);
  return valid ? accSuccess : error_record(accErrorInvalidValue);
}

accError_t accStreamGetPriority(accStream_t stream, int *priority) {
  accStreamAttrValue value;
  REQUIRE(priority, accErrorInvalidValue);
  TRY(accStreamGetAttribute(stream, accStreamAttributePriority, &value));
  *priority = value.priority;
  return accSuccess;
}

accError_t accStreamCopyAttributes(accStream_t to, accStream_t from) {
  static const accStreamAttrID attributes[] = {accStreamAttributeAccessPolicyWindow,
                                               accStreamAttributeSynchronizationPolicy,
                                               accStreamAttributePriority};
  for (size_t i = 0; i < sizeof attributes / sizeof *attributes; ++i) {
    accStreamAttrValue value;
    TRY(accStreamGetAttribute(from, attributes[i], &value));
    TRY(accStreamSetAttribute(to, attributes[i], &value));
  }
  return accSuccess;
}

// ---- Waiting ----

accError_t accDeviceSynchronize(void) {
  accCpuCommand command = {.kind = accCpuCommandSynchronizeDevice, .blocking = true};
  TRY(accCpuSubmit(&command));
  return error_record(device_check_current());
}

accError_t accStreamSynchronize(accStream_t stream) {
  TRY(stream_check(stream));
  accCpuCommand command = {
      .kind = accCpuCommandSynchronizeStream, .blocking = true, .stream = stream};
  return error_record(accCpuSubmit(&command));
}

// This waits, and so never returns accErrorNotReady.
accError_t accStreamQuery(accStream_t stream) { return accStreamSynchronize(stream); }

// ---- Host functions ----

static accError_t run_host_function(const void *operands) {
  const struct accHostNodeParams *call = operands;
  call->fn(call->userData);
  return accSuccess;
}

accError_t accLaunchHostFunc(accStream_t stream, accHostFn_t function, void *data) {
  TRY(stream_check(stream));
  REQUIRE(function, accErrorInvalidValue);
  struct accHostNodeParams call = {function, data};
  accCpuCommand command = {.kind = accCpuCommandHostFunction,
                           .stream = stream,
                           .run = run_host_function,
                           OPERANDS(call)};
  return error_record(accCpuSubmit(&command));
}

typedef struct {
  accStreamCallback_t function;
  accStream_t stream;
  int device;
  void *data;
} Callback;

static accError_t run_callback(const void *operands) {
  const Callback *call = operands;
  call->function(call->stream, device_fault(call->device), call->data);
  return accSuccess;
}

accError_t accStreamAddCallback(accStream_t stream, accStreamCallback_t callback, void *data,
                                unsigned flags) {
  Stream found;
  TRY(device_check(device_current()));
  REQUIRE(stream_find(stream, &found), accErrorInvalidResourceHandle);
  REQUIRE(callback && flags == 0, accErrorInvalidValue);
  Callback call = {callback, stream, found.device, data};
  accCpuCommand command = {
      .kind = accCpuCommandCallback, .stream = stream, .run = run_callback, OPERANDS(call)};
  return error_record(accCpuSubmit(&command));
}
