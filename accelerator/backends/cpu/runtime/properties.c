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
    .texturePitchAlignment = DEVICE_TEXTURE_PITCH_ALIGNMENT,
    .maxTexture1D = 131072,
    .maxTexture1DMipmap = 32768,
    .maxTexture2D = {131072, 65536},
    .maxTexture2DMipmap = {32768, 32768},
    .maxTexture2DLinear = {131072, 65000, 2097120},
    .maxTexture2DGather = {32768, 32768},
    .maxTexture3D = {16384, 16384, 16384},
    .maxTexture3DAlt = {8192, 8192, 32768},
    .maxTextureCubemap = 32768,
    .maxTexture1DLayered = {32768, 2048},
    .maxTexture2DLayered = {32768, 32768, 2048},
    .maxTextureCubemapLayered = {32768, 2046},
    .maxSurface1D = 32768,
    .maxSurface2D = {131072, 65536},
    .maxSurface3D = {16384, 16384, 16384},
    .maxSurface1DLayered = {32768, 2048},
    .maxSurface2DLayered = {32768, 32768, 2048},
    .maxSurfaceCubemap = 32768,
    .maxSurfaceCubemapLayered = {32768, 2046},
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
    .cooperativeLaunch = 1,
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

static int read_texture_limit(const struct accDeviceProp *p, enum accDeviceAttr attribute) {
  switch (attribute) {
  case accDevAttrMaxTexture1DWidth: return p->maxTexture1D;
  case accDevAttrMaxTexture2DWidth: return p->maxTexture2D[0];
  case accDevAttrMaxTexture2DHeight: return p->maxTexture2D[1];
  case accDevAttrMaxTexture3DWidth: return p->maxTexture3D[0];
  case accDevAttrMaxTexture3DHeight: return p->maxTexture3D[1];
  case accDevAttrMaxTexture3DDepth: return p->maxTexture3D[2];
  case accDevAttrMaxTexture1DLayeredWidth: return p->maxTexture1DLayered[0];
  case accDevAttrMaxTexture1DLayeredLayers: return p->maxTexture1DLayered[1];
  case accDevAttrMaxTexture2DLayeredWidth: return p->maxTexture2DLayered[0];
  case accDevAttrMaxTexture2DLayeredHeight: return p->maxTexture2DLayered[1];
  case accDevAttrMaxTexture2DLayeredLayers: return p->maxTexture2DLayered[2];
  case accDevAttrMaxTextureCubemapWidth: return p->maxTextureCubemap;
  case accDevAttrMaxTextureCubemapLayeredWidth: return p->maxTextureCubemapLayered[0];
  case accDevAttrMaxTextureCubemapLayeredLayers: return p->maxTextureCubemapLayered[1];
  case accDevAttrMaxTexture1DMipmappedWidth: return p->maxTexture1DMipmap;
  case accDevAttrMaxTexture2DMipmappedWidth: return p->maxTexture2DMipmap[0];
  case accDevAttrMaxTexture2DMipmappedHeight: return p->maxTexture2DMipmap[1];
  case accDevAttrMaxTexture2DLinearWidth: return p->maxTexture2DLinear[0];
  case accDevAttrMaxTexture2DLinearHeight: return p->maxTexture2DLinear[1];
  case accDevAttrMaxTexture2DLinearPitch: return p->maxTexture2DLinear[2];
  case accDevAttrMaxTexture2DGatherWidth: return p->maxTexture2DGather[0];
  case accDevAttrMaxTexture2DGatherHeight: return p->maxTexture2DGather[1];
  case accDevAttrMaxTexture3DWidthAlt: return p->maxTexture3DAlt[0];
  case accDevAttrMaxTexture3DHeightAlt: return p->maxTexture3DAlt[1];
  case accDevAttrMaxTexture3DDepthAlt: return p->maxTexture3DAlt[2];
  case accDevAttrMaxSurface1DWidth: return p->maxSurface1D;
  case accDevAttrMaxSurface2DWidth: return p->maxSurface2D[0];
  case accDevAttrMaxSurface2DHeight: return p->maxSurface2D[1];
  case accDevAttrMaxSurface3DWidth: return p->maxSurface3D[0];
  case accDevAttrMaxSurface3DHeight: return p->maxSurface3D[1];
  case accDevAttrMaxSurface3DDepth: return p->maxSurface3D[2];
  case accDevAttrMaxSurface1DLayeredWidth: return p->maxSurface1DLayered[0];
  case accDevAttrMaxSurface1DLayeredLayers: return p->maxSurface1DLayered[1];
  case accDevAttrMaxSurface2DLayeredWidth: return p->maxSurface2DLayered[0];
  case accDevAttrMaxSurface2DLayeredHeight: return p->maxSurface2DLayered[1];
  case accDevAttrMaxSurface2DLayeredLayers: return p->maxSurface2DLayered[2];
  case accDevAttrMaxSurfaceCubemapWidth: return p->maxSurfaceCubemap;
  case accDevAttrMaxSurfaceCubemapLayeredWidth: return p->maxSurfaceCubemapLayered[0];
  case accDevAttrMaxSurfaceCubemapLayeredLayers: return p->maxSurfaceCubemapLayered[1];
  case accDevAttrMaxTexture1DLinearWidth: return DEVICE_MAX_LINEAR_TEXELS;
  default: return 0; // What the device lacks, and accComputeModeDefault.
  }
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
  case accDevAttrCooperativeLaunch: return p->cooperativeLaunch;
  default: return read_texture_limit(p, attribute);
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
