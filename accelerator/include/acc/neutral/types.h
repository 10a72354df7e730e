/* The types of <acc/runtime.h>. Each has the layout of CUDA's. */
#ifndef ACC_NEUTRAL_TYPES_H
#define ACC_NEUTRAL_TYPES_H

#include <acc/neutral/uuid.h>
#include <acc/neutral/values/launch_attributes.h>
#include <acc/neutral/values/launch_functions.h>
#include <acc/neutral/values/runtime_constants.h>
#include <acc/neutral/values/runtime_errors.h>

#include <stddef.h>

/* ---- Handles and callbacks ---- */

typedef struct accStreamObject *accStream_t;
typedef struct accEventObject *accEvent_t;
typedef struct accMemPoolObject *accMemPool_t;

typedef void (*accHostFn_t)(void *data);
typedef void (*accStreamCallback_t)(accStream_t stream, accError_t status, void *data);

/* ---- Devices and kernels ---- */

typedef struct accUUID accUUID_t;

/* Sizes are in bytes. What a backend lacks (clusters, sharing between processes) is 0. */
struct accDeviceProp {
  char name[256];
  accUUID_t uuid;
  char luid[8];
  unsigned luidDeviceNodeMask;
  size_t totalGlobalMem, sharedMemPerBlock;
  int regsPerBlock, warpSize;
  size_t memPitch;
  int maxThreadsPerBlock, maxThreadsDim[3], maxGridSize[3];
  size_t totalConstMem;
  int major, minor;
  size_t textureAlignment, texturePitchAlignment;
  int multiProcessorCount, integrated, canMapHostMemory, maxTexture1D, maxTexture1DMipmap;
  int maxTexture2D[2], maxTexture2DMipmap[2], maxTexture2DLinear[3], maxTexture2DGather[2];
  int maxTexture3D[3], maxTexture3DAlt[3], maxTextureCubemap, maxTexture1DLayered[2];
  int maxTexture2DLayered[3], maxTextureCubemapLayered[2], maxSurface1D, maxSurface2D[2];
  int maxSurface3D[3], maxSurface1DLayered[2], maxSurface2DLayered[3], maxSurfaceCubemap;
  int maxSurfaceCubemapLayered[2];
  size_t surfaceAlignment;
  int concurrentKernels, ECCEnabled, pciBusID, pciDeviceID, pciDomainID, tccDriver;
  int asyncEngineCount, unifiedAddressing, memoryBusWidth, l2CacheSize;
  int persistingL2CacheMaxSize, maxThreadsPerMultiProcessor, streamPrioritiesSupported;
  int globalL1CacheSupported, localL1CacheSupported;
  size_t sharedMemPerMultiprocessor;
  int regsPerMultiprocessor, managedMemory, isMultiGpuBoard, multiGpuBoardGroupID;
  int hostNativeAtomicSupported, pageableMemoryAccess, concurrentManagedAccess;
  int computePreemptionSupported, canUseHostPointerForRegisteredMem, cooperativeLaunch;
  size_t sharedMemPerBlockOptin;
  int pageableMemoryAccessUsesHostPageTables, directManagedMemAccessFromHost;
  int maxBlocksPerMultiProcessor, accessPolicyMaxWindowSize;
  size_t reservedSharedMemPerBlock;
  int hostRegisterSupported, sparseCudaArraySupported, hostRegisterReadOnlySupported;
  int timelineSemaphoreInteropSupported, memoryPoolsSupported, gpuDirectRDMASupported;
  unsigned gpuDirectRDMAFlushWritesOptions;
  int gpuDirectRDMAWritesOrdering;
  unsigned memoryPoolSupportedHandleTypes;
  int deferredMappingCudaArraySupported, ipcEventSupported, clusterLaunch;
  int unifiedFunctionPointers, deviceNumaConfig, deviceNumaId, mpsEnabled, hostNumaId;
  unsigned gpuPciDeviceID, gpuPciSubsystemID;
  int hostNumaMultinodeIpcSupported;
  int reserved[56];
};

struct accFuncAttributes {
  size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
  int maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion, cacheModeCA;
  int maxDynamicSharedSizeBytes, preferredShmemCarveout, clusterDimMustBeSet;
  int requiredClusterWidth, requiredClusterHeight, requiredClusterDepth;
  int clusterSchedulingPolicyPreference, nonPortableClusterSizeAllowed;
  int reserved[16];
};

/* ---- Memory ---- */

struct accPointerAttributes {
  enum accMemoryType type;
  int device;
  void *devicePointer;
  void *hostPointer;
  long reserved[8];
};

struct accMemLocation {
  enum accMemLocationType type;
  int id;
};

struct accMemAccessDesc {
  struct accMemLocation location;
  enum accMemAccessFlags flags;
};

struct accMemPoolProps {
  enum accMemAllocationType allocType;
  enum accMemAllocationHandleType handleTypes;
  struct accMemLocation location;
  void *win32SecurityAttributes;
  size_t maxSize;
  unsigned short usage;
  unsigned char reserved[54];
};

/* `width` and `x` are in bytes, and the rest in rows and slices. */
struct accExtent {
  size_t width, height, depth;
};
struct accPos {
  size_t x, y, z;
};

/* A slice has `ysize` rows, `pitch` bytes apart. */
struct accPitchedPtr {
  void *ptr;
  size_t pitch, xsize, ysize;
};

/* Each side has an array or a pointer. If either has an array, the extent and both positions count
 * its elements. */
struct accMemcpy3DParms {
  struct accArray *srcArray;
  struct accPos srcPos;
  struct accPitchedPtr srcPtr;
  struct accArray *dstArray;
  struct accPos dstPos;
  struct accPitchedPtr dstPtr;
  struct accExtent extent;
  enum accMemcpyKind kind;
};
struct accMemcpy3DPeerParms {
  struct accArray *srcArray;
  struct accPos srcPos;
  struct accPitchedPtr srcPtr;
  int srcDevice;
  struct accArray *dstArray;
  struct accPos dstPos;
  struct accPitchedPtr dstPtr;
  int dstDevice;
  struct accExtent extent;
};

/* ---- Streams ---- */

struct accAccessPolicyWindow {
  void *base_ptr;
  size_t num_bytes;
  float hitRatio;
  enum accAccessProperty hitProp, missProp;
};

typedef struct {
  unsigned char default_, remote;
} accLaunchMemSyncDomainMap;

/* Launches and kernel nodes have their attributes in this too. */
typedef union accStreamAttrValue {
  char pad[64];
  struct accAccessPolicyWindow accessPolicyWindow;
  enum accSynchronizationPolicy syncPolicy;
  int priority, cooperative, programmaticStreamSerializationAllowed;
  struct {
    accEvent_t event;
    int flags, triggerAtBlockStart;
  } programmaticEvent;
  struct {
    accEvent_t event;
    int flags;
  } launchCompletionEvent;
  accLaunchMemSyncDomainMap memSyncDomainMap;
  accLaunchMemSyncDomain memSyncDomain;
  unsigned sharedMemCarveout;
} accStreamAttrValue;

#endif
