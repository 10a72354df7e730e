// The state of each device. It is static and zero means "as at the start", so the API works before
// main and in static destructors. Each field is atomic and stands alone, so there is no lock.
#include "device.h"

#include <acc/cpu/for_libraries.h>

#include <stdatomic.h>

enum { LIMIT_COUNT = accLimitPersistingL2CacheSize + 1 };

typedef struct {
  _Atomic accError_t fault;
  // Whether a call has returned `fault` yet. Until then accGetLastError does not: a GPU runs a
  // kernel later, so the check right after a launch cannot see its fault.
  atomic_bool fault_reported;
  atomic_bool is_held; // See accCpuRuntimeHolds.
  atomic_uint flags;
  atomic_int cache_config;
  atomic_size_t limits[LIMIT_COUNT];
  atomic_uint limits_set; // One bit a limit.
  _Atomic uint64_t peers; // One bit a device.
} Device;

static const size_t default_limits[LIMIT_COUNT] = {
    [accLimitStackSize] = 1024,
    [accLimitPrintfFifoSize] = 1 << 20,
    [accLimitMallocHeapSize] = 8 << 20,
    [accLimitDevRuntimeSyncDepth] = 2,
    [accLimitDevRuntimePendingLaunchCount] = 2048,
    [accLimitMaxL2FetchGranularity] = 64,
};

static Device devices[MAX_DEVICES];
static atomic_bool has_started;
static _Thread_local int current;
static _Thread_local bool uses_device;

int device_current(void) { return current; }
void device_make_current(int device) { current = device; }

accError_t device_check(int device) {
  int count = settings_device_count();
  if (count == 0) return accErrorNoDevice;
  if (!has_started) has_started = true; // Reading first keeps the cache line shared.
  return device >= 0 && device < count ? accSuccess : accErrorInvalidDevice;
}

accError_t device_fault(int device) { return devices[device].fault; }

void device_set_fault(accError_t error) {
  accError_t none = accSuccess;
  atomic_compare_exchange_strong(&devices[current].fault, &none, error);
}

accError_t device_check_usable(int device) {
  accError_t fault = device_fault(device);
  if (fault == accSuccess) return device_check(device);
  devices[device].fault_reported = true;
  return fault;
}

accError_t device_check_current(void) {
  if (!uses_device) devices[current].is_held = uses_device = true;
  return device_check_usable(current);
}

int accCpuHasStarted(void) { return has_started; }
int accCpuDeviceInUse(void) { return uses_device ? current : -1; }
void accCpuLeaveDevice(void) { uses_device = false; }
int accCpuRuntimeHolds(int device) { return devices[device].is_held; }

void accCpuEnterDevice(int device) {
  current = device;
  uses_device = true;
}

// Reading the last error clears it, but a fault that has been reported comes back until a reset.
accError_t accPeekAtLastError(void) {
  if (error_last() != accSuccess) return error_last();
  return devices[current].fault_reported ? device_fault(current) : accSuccess;
}

accError_t accGetLastError(void) {
  accError_t error = accPeekAtLastError();
  error_clear();
  return error;
}

void device_restore(void) {
  Device *device = &devices[current];
  device->fault = accSuccess;
  device->fault_reported = false;
  device->flags = 0;
  device->cache_config = accFuncCachePreferNone;
  device->limits_set = 0;
  device->peers = 0;
  for (int other = 0; other < MAX_DEVICES; ++other) devices[other].peers &= ~(1ULL << current);
}

accError_t accGetDeviceCount(int *count) {
  REQUIRE(count, accErrorInvalidValue);
  *count = settings_device_count();
  return error_record(device_check(0));
}

accError_t accSetDevice(int device) {
  TRY(device_check(device));
  current = device;
  devices[current].is_held = uses_device = true;
  return accSuccess;
}

accError_t accGetDevice(int *device) {
  REQUIRE(device, accErrorInvalidValue);
  TRY(device_check(current));
  *device = current;
  return accSuccess;
}

// ---- Flags, limits and hints ----

static accError_t set_flags(int device, unsigned flags) {
  unsigned schedule = flags & accDeviceScheduleMask;
  TRY(device_check(device));
  REQUIRE(flags <= accDeviceMask && (schedule & (schedule - 1)) == 0, accErrorInvalidValue);
  devices[device].flags = flags;
  return accSuccess;
}

accError_t accSetDeviceFlags(unsigned flags) { return set_flags(current, flags); }

accError_t accInitDevice(int device, unsigned deviceFlags, unsigned flags) {
  REQUIRE(flags <= accInitDeviceFlagsAreValid, accErrorInvalidValue);
  return flags ? set_flags(device, deviceFlags) : error_record(device_check(device));
}

accError_t accGetDeviceFlags(unsigned *flags) {
  REQUIRE(flags, accErrorInvalidValue);
  TRY(device_check(current));
  *flags = devices[current].flags | accDeviceMapHost;
  return accSuccess;
}

static size_t read_limit(enum accLimit limit) {
  const Device *device = &devices[current];
  return device->limits_set & (1U << limit) ? device->limits[limit] : default_limits[limit];
}

size_t device_stack_size(void) { return read_limit(accLimitStackSize); }

accError_t accDeviceSetLimit(enum accLimit limit, size_t value) {
  enum { MAX_STACK = 512 * 1024, MAX_FETCH = 128 };
  TRY(device_check_current());
  REQUIRE((unsigned)limit < LIMIT_COUNT, accErrorUnsupportedLimit);
  REQUIRE(limit != accLimitStackSize || value <= MAX_STACK, accErrorInvalidValue);
  REQUIRE(limit != accLimitMaxL2FetchGranularity || value <= MAX_FETCH, accErrorInvalidValue);
  devices[current].limits[limit] = value;
  devices[current].limits_set |= 1U << limit;
  return accSuccess;
}

accError_t accDeviceGetLimit(size_t *value, enum accLimit limit) {
  TRY(device_check_current());
  REQUIRE(value, accErrorInvalidValue);
  REQUIRE((unsigned)limit < LIMIT_COUNT, accErrorUnsupportedLimit);
  *value = read_limit(limit);
  return accSuccess;
}

accError_t accDeviceSetCacheConfig(enum accFuncCache config) {
  TRY(device_check_current());
  REQUIRE((unsigned)config <= accFuncCachePreferEqual, accErrorInvalidValue);
  devices[current].cache_config = (int)config;
  return accSuccess;
}

accError_t accDeviceGetCacheConfig(enum accFuncCache *config) {
  TRY(device_check_current());
  REQUIRE(config, accErrorInvalidValue);
  int stored = devices[current].cache_config;
  *config = (enum accFuncCache)stored;
  return accSuccess;
}

// Banks are four bytes wide whatever is asked for, as on every GPU that CUDA 13 supports.
accError_t accDeviceSetSharedMemConfig(enum accSharedMemConfig config) {
  REQUIRE((unsigned)config <= accSharedMemBankSizeEightByte, accErrorInvalidValue);
  return error_record(device_check_current());
}

accError_t accDeviceGetSharedMemConfig(enum accSharedMemConfig *config) {
  REQUIRE(config, accErrorInvalidValue);
  *config = accSharedMemBankSizeFourByte;
  return error_record(device_check_current());
}

// The CPU has no persisting cache lines, and its profilers take no orders from the program.
accError_t accCtxResetPersistingL2Cache(void) { return error_record(device_check_current()); }
accError_t accProfilerStart(void) { return error_record(device_check_current()); }
accError_t accProfilerStop(void) { return error_record(device_check_current()); }

// ---- Peers ----

accError_t accDeviceCanAccessPeer(int *can, int device, int peer) {
  REQUIRE(can, accErrorInvalidValue);
  TRY(device_check(device));
  TRY(device_check(peer));
  *can = device != peer;
  return accSuccess;
}

static accError_t check_pair(int device, int peer) {
  TRY(device_check(device));
  return device == peer ? accErrorInvalidDevice : device_check(peer);
}

accError_t accDeviceGetP2PAttribute(int *value, enum accDeviceP2PAttr attribute, int device,
                                    int peer) {
  TRY(check_pair(device, peer));
  REQUIRE(value && attribute >= accDevP2PAttrPerformanceRank &&
              attribute <= accDevP2PAttrOnlyPartialNativeAtomicSupported,
          accErrorInvalidValue);
  *value =
      attribute == accDevP2PAttrAccessSupported || attribute == accDevP2PAttrNativeAtomicSupported;
  return accSuccess;
}

accError_t accDeviceEnablePeerAccess(int peer, unsigned flags) {
  TRY(check_pair(current, peer));
  REQUIRE(flags == 0, accErrorInvalidValue);
  uint64_t bit = 1ULL << peer;
  REQUIRE(!(atomic_fetch_or(&devices[current].peers, bit) & bit), accErrorPeerAccessAlreadyEnabled);
  return accSuccess;
}

accError_t accDeviceDisablePeerAccess(int peer) {
  TRY(device_check(peer));
  uint64_t bit = 1ULL << peer;
  REQUIRE(atomic_fetch_and(&devices[current].peers, ~bit) & bit, accErrorPeerAccessNotEnabled);
  return accSuccess;
}
