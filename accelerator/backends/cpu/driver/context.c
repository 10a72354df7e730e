// The runtime API has a current device for each thread, and the driver API a stack of contexts. The
// two are kept in step. A change to the stack sets the runtime's device. If the runtime's device
// differs from that of the top context, the program has called the runtime since, and the primary
// context of the runtime's device replaces the top.
#include "context.h"

#include "loaded.h"

#include <pthread.h>
#include <stdatomic.h>
#include <sys/queue.h>

enum { DEEPEST_STACK = 256, API_VERSION = 3020 };

typedef struct ACCDRVctx_st {
  unsigned long long id;
  ACCDRVdevice device;
  unsigned flags;
  LIST_ENTRY(ACCDRVctx_st) link;
} Context;

// A copy of what a thread needs, since another may destroy the context.
typedef struct {
  Context *context;
  unsigned long long id;
  ACCDRVdevice device;
} Binding;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Context primaries[MOST_DEVICES]; // Only their addresses and flags are used.
static unsigned retains[MOST_DEVICES];
static LIST_HEAD(, ACCDRVctx_st) created;
static unsigned long long last_id = MOST_DEVICES;

static _Thread_local Binding stack[DEEPEST_STACK];
static _Thread_local int depth;

static Binding primary_of(ACCDRVdevice device) {
  return (Binding){&primaries[device], device + 1ULL, device};
}
static bool is_primary(Binding binding) { return binding.id <= MOST_DEVICES; }

// The result has no context if there is none at that address.
static Binding find(ACCDRVcontext context) {
  for (int device = 0; device < MOST_DEVICES; device++)
    if (context == &primaries[device]) return primary_of(device);
  Binding found = {0};
  pthread_mutex_lock(&lock);
  for (Context *each = LIST_FIRST(&created); each; each = LIST_NEXT(each, link))
    if (each == context) found = (Binding){each, each->id, each->device};
  pthread_mutex_unlock(&lock);
  return found;
}

static Binding current(void) {
  int device = accCpuDeviceInUse();
  if (device >= 0 && (!depth || stack[depth - 1].device != device)) {
    if (!depth) depth++;
    stack[depth - 1] = primary_of(device);
  }
  return depth ? stack[depth - 1] : (Binding){0};
}

static ACCDRVresult push(Binding binding) {
  current();
  REQUIRE(depth < DEEPEST_STACK, ACCDRV_ERROR_OUT_OF_MEMORY);
  stack[depth++] = binding;
  accCpuEnterDevice(binding.device);
  return ACCDRV_SUCCESS;
}

static void pop(void) {
  if (--depth)
    accCpuEnterDevice(stack[depth - 1].device);
  else
    accCpuLeaveDevice();
}

ACCDRVresult accdrvInit(unsigned flags) {
  REQUIRE(flags == 0, ACCDRV_ERROR_INVALID_VALUE);
  return RUNTIME(accGetDeviceCount(&(int){0}));
}

ACCDRVresult driver_check_started(void) {
  return accCpuHasStarted() ? ACCDRV_SUCCESS : ACCDRV_ERROR_NOT_INITIALIZED;
}

ACCDRVresult driver_check_device(ACCDRVdevice device) {
  int count = 0;
  TRY(WHEN_STARTED(accGetDeviceCount(&count)));
  return device >= 0 && device < count ? ACCDRV_SUCCESS : ACCDRV_ERROR_INVALID_DEVICE;
}

ACCDRVresult context_check(void) {
  TRY(driver_check_started());
  Binding binding = current();
  REQUIRE(binding.context, ACCDRV_ERROR_INVALID_CONTEXT);
  return find(binding.context).id == binding.id ? ACCDRV_SUCCESS
                                                : ACCDRV_ERROR_CONTEXT_IS_DESTROYED;
}

ACCDRVresult context_check_for(ACCDRVstream stream) {
  bool is_default = !stream || stream == ACCDRV_STREAM_LEGACY || stream == ACCDRV_STREAM_PER_THREAD;
  return is_default ? context_check() : driver_check_started();
}

ACCDRVresult context_get_device(ACCDRVcontext context, ACCDRVdevice *device) {
  TRY(driver_check_started());
  Binding binding = find(context);
  REQUIRE(binding.context, ACCDRV_ERROR_INVALID_CONTEXT);
  *device = binding.device;
  return ACCDRV_SUCCESS;
}

ACCDRVcontext context_on_device(ACCDRVdevice device) {
  Binding binding = current();
  return binding.context && binding.device == device ? binding.context : &primaries[device];
}

// ---- The ends of contexts ----

static accError_t reset(ACCDRVdevice device) {
  int before = 0;
  accGetDevice(&before);
  accCpuEnterDevice(device);
  accError_t error = accDeviceReset();
  accCpuEnterDevice(before);
  return error;
}

// With the lock held.
static bool has_created_context(ACCDRVdevice device) {
  for (const Context *each = LIST_FIRST(&created); each; each = LIST_NEXT(each, link))
    if (each->device == device) return true;
  return false;
}

// Memory, streams and events do not record their context, so they are freed only when the last
// context of the device ends.
static ACCDRVresult end(Binding binding, bool ends_primary) {
  loaded_remove_all(binding.context);
  ACCDRVdevice device = binding.device;
  pthread_mutex_lock(&lock);
  bool has_primary = !ends_primary && (retains[device] || accCpuRuntimeHolds(device));
  ACCDRVresult result =
      has_primary || has_created_context(device) ? ACCDRV_SUCCESS : RUNTIME(reset(device));
  pthread_mutex_unlock(&lock);
  return result;
}

static bool are_flags(unsigned flags) {
  unsigned schedule = flags & ACCDRV_CTX_SCHED_MASK;
  return flags <= ACCDRV_CTX_FLAGS_MASK && (schedule & (schedule - 1)) == 0;
}

// ---- Primary contexts ----

ACCDRVresult accdrvDevicePrimaryCtxRetain(ACCDRVcontext *context, ACCDRVdevice device) {
  TRY(driver_check_device(device));
  REQUIRE(context, ACCDRV_ERROR_INVALID_VALUE);
  pthread_mutex_lock(&lock);
  retains[device]++;
  pthread_mutex_unlock(&lock);
  *context = &primaries[device];
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvDevicePrimaryCtxRelease(ACCDRVdevice device) {
  TRY(driver_check_device(device));
  pthread_mutex_lock(&lock);
  unsigned before = retains[device];
  if (before) retains[device]--;
  pthread_mutex_unlock(&lock);
  if (accCpuRuntimeHolds(device)) return ACCDRV_SUCCESS;
  REQUIRE(before, ACCDRV_ERROR_INVALID_CONTEXT);
  return before == 1 ? end(primary_of(device), false) : ACCDRV_SUCCESS;
}

ACCDRVresult accdrvDevicePrimaryCtxReset(ACCDRVdevice device) {
  TRY(driver_check_device(device));
  return end(primary_of(device), true);
}

ACCDRVresult accdrvDevicePrimaryCtxSetFlags(ACCDRVdevice device, unsigned flags) {
  TRY(driver_check_device(device));
  REQUIRE(are_flags(flags), ACCDRV_ERROR_INVALID_VALUE);
  pthread_mutex_lock(&lock);
  primaries[device].flags = flags;
  pthread_mutex_unlock(&lock);
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvDevicePrimaryCtxGetState(ACCDRVdevice device, unsigned *flags, int *active) {
  TRY(driver_check_device(device));
  REQUIRE(flags && active, ACCDRV_ERROR_INVALID_VALUE);
  pthread_mutex_lock(&lock);
  *flags = primaries[device].flags;
  *active = retains[device] || accCpuRuntimeHolds(device);
  pthread_mutex_unlock(&lock);
  return ACCDRV_SUCCESS;
}

// ---- The stack ----

ACCDRVresult accdrvCtxCreate(ACCDRVcontext *context, ACCDRVctxCreateParams *parameters,
                             unsigned flags, ACCDRVdevice device) {
  TRY(driver_check_device(device));
  REQUIRE(context && are_flags(flags), ACCDRV_ERROR_INVALID_VALUE);
  REQUIRE(!parameters || (!parameters->numExecAffinityParams && !parameters->cigParams),
          ACCDRV_ERROR_NOT_SUPPORTED);
  Context *made = depth < DEEPEST_STACK ? malloc(sizeof *made) : NULL;
  REQUIRE(made, ACCDRV_ERROR_OUT_OF_MEMORY);
  pthread_mutex_lock(&lock);
  *made = (Context){.id = ++last_id, .device = device, .flags = flags};
  LIST_INSERT_HEAD(&created, made, link);
  pthread_mutex_unlock(&lock);
  *context = made;
  return push(find(made));
}

ACCDRVresult accdrvCtxDestroy(ACCDRVcontext context) {
  TRY(driver_check_started());
  REQUIRE(context, ACCDRV_ERROR_INVALID_VALUE);
  Binding binding = find(context);
  REQUIRE(binding.context && !is_primary(binding), ACCDRV_ERROR_INVALID_CONTEXT);
  pthread_mutex_lock(&lock);
  LIST_REMOVE(context, link);
  pthread_mutex_unlock(&lock);
  if (current().id == binding.id) pop();
  ACCDRVresult result = end(binding, false);
  free(context);
  return result;
}

ACCDRVresult accdrvCtxPushCurrent(ACCDRVcontext context) {
  TRY(driver_check_started());
  REQUIRE(context, ACCDRV_ERROR_INVALID_VALUE);
  Binding binding = find(context);
  return binding.context ? push(binding) : ACCDRV_ERROR_INVALID_CONTEXT;
}

ACCDRVresult accdrvCtxPopCurrent(ACCDRVcontext *context) {
  TRY(driver_check_started());
  if (context) *context = current().context;
  REQUIRE(current().context, ACCDRV_ERROR_INVALID_CONTEXT);
  pop();
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvCtxSetCurrent(ACCDRVcontext context) {
  TRY(driver_check_started());
  Binding binding = find(context);
  REQUIRE(binding.context || !context, ACCDRV_ERROR_INVALID_CONTEXT);
  if (current().context) pop();
  return context ? push(binding) : ACCDRV_SUCCESS;
}

ACCDRVresult accdrvCtxGetCurrent(ACCDRVcontext *context) {
  TRY(driver_check_started());
  REQUIRE(context, ACCDRV_ERROR_INVALID_VALUE);
  *context = current().context;
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvCtxGetDevice(ACCDRVdevice *device) {
  TRY(context_check());
  REQUIRE(device, ACCDRV_ERROR_INVALID_VALUE);
  *device = current().device;
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvCtxGetFlags(unsigned *flags) {
  TRY(context_check());
  REQUIRE(flags, ACCDRV_ERROR_INVALID_VALUE);
  pthread_mutex_lock(&lock);
  *flags = stack[depth - 1].context->flags;
  pthread_mutex_unlock(&lock);
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvCtxGetId(ACCDRVcontext context, unsigned long long *id) {
  TRY(context ? driver_check_started() : context_check());
  REQUIRE(id, ACCDRV_ERROR_INVALID_VALUE);
  *id = context ? find(context).id : current().id;
  return *id ? ACCDRV_SUCCESS : ACCDRV_ERROR_INVALID_CONTEXT;
}

ACCDRVresult accdrvCtxGetApiVersion(ACCDRVcontext context, unsigned *version) {
  TRY(accdrvCtxGetId(context, &(unsigned long long){0}));
  REQUIRE(version, ACCDRV_ERROR_INVALID_VALUE);
  *version = API_VERSION;
  return ACCDRV_SUCCESS;
}
