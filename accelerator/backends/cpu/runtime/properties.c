// What a CPU device says about itself. It has the limits of compute capability 8.0, so programs
// take the paths that they take on a common GPU, and one multiprocessor for each thread that runs
// blocks. An attribute is read from the properties, so the two cannot disagree.
#include "device.h"

#include <stdio.h>
#include <string.h>

static const struct accDeviceProp shared_properties = {
    .name = "acc CPU",
    .uuid = {"acc-cpu"},
    .warpSize = DEVICE_WARP_SIZE,
    .maxThreadsPerBlock = DEVICE_MAX_THREADS_PER_BLOCK,
    .maxThreadsDim = {DEVICE_MAX_BLOCK_XY, DEVICE_MAX_BLOCK_XY, DEVICE_MAX_BLOCK_Z},
    .maxGridSize = {DEVICE_MAX_GRID_X, DEVICE_MAX_GRID_YZ, DEVICE_MAX_GRID_YZ},
    .maxThreadsPerMultiProcessor = DEVICE_THREADS_PER_PROCESSOR,
    .maxBlocksPerMultiProcessor = DEVICE_BLOCKS_PER_PROCESSOR,
    .sharedMemPerBlock = DEVICE_SHARED_PER_BLOCK,
    .sharedMemPerBlockOptin = DEVICE_SHARED_PER_BLOCK_OPT_IN,
    .sharedMemPerMultiprocessor = DEVICE_SHARED_PER_PROCESSOR,
    .reservedSharedMemPerBlock = DEVICE_SHARED_RESERVED,
    .regsPerBlock = 65536,
    .regsPerMultiprocessor = 65536,
    .totalConstMem = 65536,
    .memPitch = INT_MAX,
    .textureAlignment = DEVICE_PITCH_ALIGNMENT,
    .texturePitchAlignment = 32,
    .surfaceAlignment = DEVICE_PITCH_ALIGNMENT,
    .memoryBusWidth = 128,
    .l2CacheSize = DEVICE_L2_BYTES,
    .persistingL2CacheMaxSize = DEVICE_L2_BYTES / 2,
    .accessPolicyMaxWindowSize = DEVICE_MAX_WINDOW_BYTES,
    .asyncEngineCount = 2,
    .canMapHostMemory = 1,
    .concurrentKernels = 1,
    .unifiedAddressing = 1,
    .streamPrioritiesSupported = 1,
    .globalL1CacheSupported = 1,
    .localL1CacheSupported = 1,
    .managedMemory = 1,
    .concurrentManagedAccess = 1,
    .hostNativeAtomicSupported = 1,
    .computePreemptionSupported = 1,
    .canUseHostPointerForRegisteredMem = 1,
    .hostRegisterSupported = 1,
    .hostRegisterReadOnlySupported = 1,
    .memoryPoolsSupported = 1,
    .deviceNumaId = -1,
    .hostNumaId = -1,
};

accError_t accGetDeviceProperties(struct accDeviceProp *properties, int device) {
  REQUIRE(properties, accErrorInvalidValue);
  TRY(device_check(device));
  *properties = shared_properties;
  properties->uuid.bytes[sizeof properties->uuid.bytes - 1] = (char)device;
  properties->major = settings_arch() / 10;
  properties->minor = settings_arch() % 10;
  properties->pciBusID = device;
  properties->multiGpuBoardGroupID = device;
  properties->totalGlobalMem = settings_total_memory();
  properties->multiProcessorCount = settings_thread_count();
  return accSuccess;
}

static int read_attribute(const struct accDeviceProp *p, enum accDeviceAttr attribute) {
  switch (attribute) {
  case accDevAttrMaxThreadsPerBlock: return p->maxThreadsPerBlock;
  case accDevAttrMaxBlockDimX: return p->maxThreadsDim[0];
  case accDevAttrMaxBlockDimY: return p->maxThreadsDim[1];
  case accDevAttrMaxBlockDimZ: return p->maxThreadsDim[2];
  case accDevAttrMaxGridDimX: return p->maxGridSize[0];
  case accDevAttrMaxGridDimY: return p->maxGridSize[1];
  case accDevAttrMaxGridDimZ: return p->maxGridSize[2];
  case accDevAttrMaxSharedMemoryPerBlock: return (int)p->sharedMemPerBlock;
  case accDevAttrTotalConstantMemory: return (int)p->totalConstMem;
  case accDevAttrWarpSize: return p->warpSize;
  case accDevAttrMaxPitch: return (int)p->memPitch;
  case accDevAttrMaxRegistersPerBlock: return p->regsPerBlock;
  case accDevAttrTextureAlignment: return (int)p->textureAlignment;
  case accDevAttrMultiProcessorCount: return p->multiProcessorCount;
  case accDevAttrCanMapHostMemory: return p->canMapHostMemory;
  case accDevAttrSurfaceAlignment: return (int)p->surfaceAlignment;
  case accDevAttrConcurrentKernels: return p->concurrentKernels;
  case accDevAttrPciBusId: return p->pciBusID;
  case accDevAttrGlobalMemoryBusWidth: return p->memoryBusWidth;
  case accDevAttrL2CacheSize: return p->l2CacheSize;
  case accDevAttrMaxThreadsPerMultiProcessor: return p->maxThreadsPerMultiProcessor;
  case accDevAttrAsyncEngineCount: return p->asyncEngineCount;
  case accDevAttrUnifiedAddressing: return p->unifiedAddressing;
  case accDevAttrTexturePitchAlignment: return (int)p->texturePitchAlignment;
  case accDevAttrComputeCapabilityMajor: return p->major;
  case accDevAttrComputeCapabilityMinor: return p->minor;
  case accDevAttrStreamPrioritiesSupported: return p->streamPrioritiesSupported;
  case accDevAttrGlobalL1CacheSupported: return p->globalL1CacheSupported;
  case accDevAttrLocalL1CacheSupported: return p->localL1CacheSupported;
  case accDevAttrMaxSharedMemoryPerMultiprocessor: return (int)p->sharedMemPerMultiprocessor;
  case accDevAttrMaxRegistersPerMultiprocessor: return p->regsPerMultiprocessor;
  case accDevAttrManagedMemory: return p->managedMemory;
  case accDevAttrMultiGpuBoardGroupID: return p->multiGpuBoardGroupID;
  case accDevAttrHostNativeAtomicSupported: return p->hostNativeAtomicSupported;
  case accDevAttrConcurrentManagedAccess: return p->concurrentManagedAccess;
  case accDevAttrComputePreemptionSupported: return p->computePreemptionSupported;
  case accDevAttrCanUseHostPointerForRegisteredMem: return p->canUseHostPointerForRegisteredMem;
  case accDevAttrMaxSharedMemoryPerBlockOptin: return (int)p->sharedMemPerBlockOptin;
  case accDevAttrHostRegisterSupported: return p->hostRegisterSupported;
  case accDevAttrMaxBlocksPerMultiprocessor: return p->maxBlocksPerMultiProcessor;
  case accDevAttrMaxPersistingL2CacheSize: return p->persistingL2CacheMaxSize;
  case accDevAttrMaxAccessPolicyWindowSize: return p->accessPolicyMaxWindowSize;
  case accDevAttrReservedSharedMemoryPerBlock: return (int)p->reservedSharedMemPerBlock;
  case accDevAttrHostRegisterReadOnlySupported: return p->hostRegisterReadOnlySupported;
  case accDevAttrMemoryPoolsSupported: return p->memoryPoolsSupported;
  case accDevAttrNumaId: return p->deviceNumaId;
  case accDevAttrHostNumaId: return p->hostNumaId;
  case accDevAttrGpuOverlap: return p->asyncEngineCount > 0;
  case accDevAttrClockRate: return 1000000; // In kHz: a kernel's clock() counts nanoseconds.
  case accDevAttrMemoryClockRate: return 1600000;
  case accDevAttrSingleToDoublePrecisionPerfRatio: return 2;
  case accDevAttrMemSyncDomainCount: return 1;
  default: return 0; // What the device lacks, and accComputeModeDefault.
  }
}

accError_t accDeviceGetAttribute(int *value, enum accDeviceAttr attribute, int device) {
  struct accDeviceProp properties;
  TRY(accGetDeviceProperties(&properties, device));
  REQUIRE(value && attribute > 0 && attribute < accDevAttrMax, accErrorInvalidValue);
  *value = read_attribute(&properties, attribute);
  return accSuccess;
}

// The devices are all alike, so the first is as good as any.
accError_t accChooseDevice(int *device, const struct accDeviceProp *wanted) {
  REQUIRE(device && wanted, accErrorInvalidValue);
  TRY(device_check(0));
  *device = 0;
  return accSuccess;
}

accError_t accDeviceGetPCIBusId(char *address, int size, int device) {
  TRY(device_check(device));
  REQUIRE(address && size > 0, accErrorInvalidValue);
  snprintf(address, (size_t)size, "0000:%02X:00.0", (unsigned)device);
  return accSuccess;
}

// The domain or the function may be left out.
accError_t accDeviceGetByPCIBusId(int *device, const char *address) {
  REQUIRE(device && address && strchr(address, ':'), accErrorInvalidValue);
  for (int candidate = 0; candidate < settings_device_count(); ++candidate) {
    char full[16];
    TRY(accDeviceGetPCIBusId(full, sizeof full, candidate));
    bool match = strcasecmp(address, full) == 0 || strcasecmp(address, strchr(full, ':') + 1) == 0;
    full[strcspn(full, ".")] = '\0';
    if (match || strcasecmp(address, full) == 0) {
      *device = candidate;
      return accSuccess;
    }
  }
  return error_record(accErrorInvalidDevice);
}

accError_t accRuntimeGetVersion(int *version) {
  REQUIRE(version, accErrorInvalidValue);
  *version = ACC_RUNTIME_VERSION;
  return accSuccess;
}

accError_t accDriverGetVersion(int *version) { return accRuntimeGetVersion(version); }
