/* The flags and enumerations of <acc/runtime.h> on the CPU backend. Their values are CUDA's. */
#ifndef ACC_CPU_CONSTANTS_H
#define ACC_CPU_CONSTANTS_H

/* ---- Devices ---- */

#define accCpuDeviceId (-1)
#define accInvalidDeviceId (-2)

/* For accSetDeviceFlags and accInitDevice. */
#define accDeviceScheduleAuto 0
#define accDeviceScheduleSpin 1
#define accDeviceScheduleYield 2
#define accDeviceScheduleBlockingSync 4
#define accDeviceBlockingSync 4
#define accDeviceScheduleMask 7
#define accDeviceMapHost 8
#define accDeviceLmemResizeToMax 0x10
#define accDeviceSyncMemops 0x80
#define accDeviceMask 0xff
#define accInitDeviceFlagsAreValid 1

#define accPeerAccessDefault 0

enum accComputeMode {
  accComputeModeDefault = 0,
  accComputeModeExclusive = 1,
  accComputeModeProhibited = 2,
  accComputeModeExclusiveProcess = 3
};

enum accLimit {
  accLimitStackSize = 0,
  accLimitPrintfFifoSize = 1,
  accLimitMallocHeapSize = 2,
  accLimitDevRuntimeSyncDepth = 3,
  accLimitDevRuntimePendingLaunchCount = 4,
  accLimitMaxL2FetchGranularity = 5,
  accLimitPersistingL2CacheSize = 6
};

enum accDeviceP2PAttr {
  accDevP2PAttrPerformanceRank = 1,
  accDevP2PAttrAccessSupported = 2,
  accDevP2PAttrNativeAtomicSupported = 3,
  accDevP2PAttrCudaArrayAccessSupported = 4,
  accDevP2PAttrOnlyPartialNativeAtomicSupported = 5
};

/* ---- Memory ---- */

#define accHostAllocDefault 0
#define accHostAllocPortable 1
#define accHostAllocMapped 2
#define accHostAllocWriteCombined 4

#define accHostRegisterDefault 0
#define accHostRegisterPortable 1
#define accHostRegisterMapped 2
#define accHostRegisterIoMemory 4
#define accHostRegisterReadOnly 8

#define accMemAttachGlobal 1
#define accMemAttachHost 2
#define accMemAttachSingle 4

enum accMemcpyKind {
  accMemcpyHostToHost = 0,
  accMemcpyHostToDevice = 1,
  accMemcpyDeviceToHost = 2,
  accMemcpyDeviceToDevice = 3,
  accMemcpyDefault = 4
};

enum accMemoryType {
  accMemoryTypeUnregistered = 0,
  accMemoryTypeHost = 1,
  accMemoryTypeDevice = 2,
  accMemoryTypeManaged = 3
};

enum accMemoryAdvise {
  accMemAdviseSetReadMostly = 1,
  accMemAdviseUnsetReadMostly = 2,
  accMemAdviseSetPreferredLocation = 3,
  accMemAdviseUnsetPreferredLocation = 4,
  accMemAdviseSetAccessedBy = 5,
  accMemAdviseUnsetAccessedBy = 6
};

enum accMemLocationType {
  accMemLocationTypeInvalid = 0,
  accMemLocationTypeNone = 0,
  accMemLocationTypeDevice = 1,
  accMemLocationTypeHost = 2,
  accMemLocationTypeHostNuma = 3,
  accMemLocationTypeHostNumaCurrent = 4
};

enum accMemAccessFlags {
  accMemAccessFlagsProtNone = 0,
  accMemAccessFlagsProtRead = 1,
  accMemAccessFlagsProtReadWrite = 3
};

enum accMemPoolAttr {
  accMemPoolReuseFollowEventDependencies = 1,
  accMemPoolReuseAllowOpportunistic = 2,
  accMemPoolReuseAllowInternalDependencies = 3,
  accMemPoolAttrReleaseThreshold = 4,
  accMemPoolAttrReservedMemCurrent = 5,
  accMemPoolAttrReservedMemHigh = 6,
  accMemPoolAttrUsedMemCurrent = 7,
  accMemPoolAttrUsedMemHigh = 8
};

enum accMemAllocationType {
  accMemAllocationTypeInvalid = 0,
  accMemAllocationTypePinned = 1,
  accMemAllocationTypeManaged = 2,
  accMemAllocationTypeMax = 2147483647
};

enum accMemAllocationHandleType {
  accMemHandleTypeNone = 0,
  accMemHandleTypePosixFileDescriptor = 1,
  accMemHandleTypeWin32 = 2,
  accMemHandleTypeWin32Kmt = 4,
  accMemHandleTypeFabric = 8
};

/* ---- Streams and events ---- */

#define accStreamDefault 0
#define accStreamNonBlocking 1
#define accStreamLegacy ((accStream_t)1)
#define accStreamPerThread ((accStream_t)2)

#define accEventDefault 0
#define accEventBlockingSync 1
#define accEventDisableTiming 2
#define accEventInterprocess 4
#define accEventRecordDefault 0
#define accEventWaitDefault 0

enum accAccessProperty {
  accAccessPropertyNormal = 0,
  accAccessPropertyStreaming = 1,
  accAccessPropertyPersisting = 2
};

enum accSynchronizationPolicy {
  accSyncPolicyAuto = 1,
  accSyncPolicySpin = 2,
  accSyncPolicyYield = 3,
  accSyncPolicyBlockingSync = 4
};

typedef enum accStreamAttrID {
  accStreamAttributeAccessPolicyWindow = 1,
  accStreamAttributeSynchronizationPolicy = 3,
  accStreamAttributePriority = 8
} accStreamAttrID;

/* ---- Kernels ---- */

#define accOccupancyDefault 0
#define accOccupancyDisableCachingOverride 1

enum accFuncAttribute {
  accFuncAttributeMaxDynamicSharedMemorySize = 8,
  accFuncAttributePreferredSharedMemoryCarveout = 9
};

enum accFuncCache {
  accFuncCachePreferNone = 0,
  accFuncCachePreferShared = 1,
  accFuncCachePreferL1 = 2,
  accFuncCachePreferEqual = 3
};

enum accSharedMemConfig {
  accSharedMemBankSizeDefault = 0,
  accSharedMemBankSizeFourByte = 1,
  accSharedMemBankSizeEightByte = 2
};

enum accSharedCarveout {
  accSharedmemCarveoutDefault = -1,
  accSharedmemCarveoutMaxShared = 100,
  accSharedmemCarveoutMaxL1 = 0
};

#endif
