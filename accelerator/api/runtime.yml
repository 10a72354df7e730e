# Devices, memory, streams, events and launches, in place of the CUDA runtime.
version: 1
library: runtime
spelling:
  cuda: {acc: cuda, make_acc: make_cuda}
  hip: {acc: hip, accDevAttr: hipDeviceAttribute, make_acc: make_hip}

parts:
  runtime:
    header: acc/runtime.h
    declared_in: acc/runtime_api.h
    headers:
      acc/runtime.h:
        replaces: [cuda_runtime.h, cuda_device_runtime_api.h, cuda_profiler_api.h, builtin_types.h,
          common_functions.h, device_atomic_functions.h, device_double_functions.h,
          device_functions.h, device_launch_parameters.h, device_types.h, driver_functions.h,
          driver_types.h, host_config.h, host_defines.h, math_functions.h, vector_functions.h,
          vector_types.h, crt/host_config.h, crt/host_defines.h, crt/device_functions.h,
          crt/math_functions.h, sm_20_atomic_functions.h, sm_20_intrinsics.h, sm_30_intrinsics.h,
          sm_32_atomic_functions.h, sm_32_intrinsics.h, sm_35_atomic_functions.h,
          sm_35_intrinsics.h, sm_60_atomic_functions.h, sm_61_intrinsics.h]
        cuda: [cuda_runtime.h, acc/cuda/removed_overloads.h, acc/cuda/host_overloads.h]
        cpu: [acc/cpu/runtime.h]
        hip: [acc/hip/runtime.h]
      acc/launch.h:
        cuda: [acc/cuda/launch.h]
        cpu: [acc/cpu/launch.h]
        hip: [acc/cuda/launch.h]
        macros_only: true
    functions:
      - accGetLastError
      - accPeekAtLastError
      - accGetErrorName
      - accGetErrorString
      - accDriverGetVersion
      - accRuntimeGetVersion
      - accGetDeviceCount
      - accSetDevice
      - accGetDevice
      - accInitDevice
      - accChooseDevice
      - accGetDeviceProperties
      - accDeviceGetAttribute
      - accDeviceGetPCIBusId
      - accDeviceGetByPCIBusId
      - accSetDeviceFlags
      - accGetDeviceFlags
      - accDeviceSetLimit: {also: [cudaThreadSetLimit]}
      - accDeviceGetLimit: {also: [cudaThreadGetLimit]}
      - accDeviceSetCacheConfig: {also: [cudaThreadSetCacheConfig]}
      - accDeviceGetCacheConfig: {also: [cudaThreadGetCacheConfig]}
      - accDeviceSetSharedMemConfig
      - accDeviceGetSharedMemConfig
      - accCtxResetPersistingL2Cache
      - accDeviceSynchronize: {also: [cudaThreadSynchronize]}
      - accDeviceReset: {also: [cudaThreadExit]}
      - accProfilerStart
      - accProfilerStop
      - accDeviceCanAccessPeer
      - accDeviceGetP2PAttribute
      - accDeviceEnablePeerAccess
      - accDeviceDisablePeerAccess
      - accMalloc
      - accMallocPitch
      - accMalloc3D
      - accMallocManaged
      - accFree
      - accMallocHost
      - accHostAlloc
      - accFreeHost: {hip: hipHostFree}
      - accHostRegister
      - accHostUnregister
      - accHostGetDevicePointer
      - accHostGetFlags
      - accPointerGetAttributes
      - accMemGetInfo
      - accMemAdvise: {also: [cudaMemAdvise_v2]}
      - accMemPrefetchAsync: {also: [cudaMemPrefetchAsync_v2]}
      - accStreamAttachMemAsync
      - accMallocAsync
      - accMallocFromPoolAsync
      - accFreeAsync
      - accDeviceGetDefaultMemPool
      - accDeviceGetMemPool
      - accDeviceSetMemPool
      - accMemPoolCreate
      - accMemPoolDestroy
      - accMemPoolSetAttribute
      - accMemPoolGetAttribute
      - accMemPoolSetAccess
      - accMemPoolGetAccess
      - accMemPoolTrimTo
      - accMemcpy
      - accMemcpyAsync
      - accMemcpy2D
      - accMemcpy2DAsync
      - accMemcpy3D
      - accMemcpy3DAsync
      - accMemcpyPeer
      - accMemcpyPeerAsync
      - accMemcpy3DPeer
      - accMemcpy3DPeerAsync
      - accMemset
      - accMemsetAsync
      - accMemset2D
      - accMemset2DAsync
      - accMemset3D
      - accMemset3DAsync
      - make_accExtent
      - make_accPos
      - make_accPitchedPtr
      - accMemcpyToSymbol
      - accMemcpyFromSymbol
      - accMemcpyToSymbolAsync
      - accMemcpyFromSymbolAsync
      - accGetSymbolAddress
      - accGetSymbolSize
      - accStreamCreate
      - accStreamCreateWithFlags
      - accStreamCreateWithPriority
      - accStreamDestroy
      - accDeviceGetStreamPriorityRange
      - accStreamGetFlags
      - accStreamGetPriority
      - accStreamGetDevice
      - accStreamGetId
      - accStreamSetAttribute
      - accStreamGetAttribute
      - accStreamCopyAttributes
      - accStreamSynchronize
      - accStreamQuery
      - accStreamWaitEvent
      - accLaunchHostFunc
      - accStreamAddCallback
      - accEventCreate
      - accEventCreateWithFlags
      - accEventDestroy
      - accEventRecord
      - accEventRecordWithFlags
      - accEventSynchronize
      - accEventQuery
      - accEventElapsedTime
      - accFuncGetAttributes
      - accFuncSetAttribute
      - accFuncSetCacheConfig
      - accFuncSetSharedMemConfig
      - accOccupancyMaxActiveBlocksPerMultiprocessor
      - accOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
      - accOccupancyAvailableDynamicSMemPerBlock
      - accOccupancyMaxPotentialBlockSize
      - accOccupancyMaxPotentialBlockSizeWithFlags
      - accOccupancyMaxPotentialBlockSizeVariableSMem
      - accOccupancyMaxPotentialBlockSizeVariableSMemWithFlags
    types:
      - accAccessPolicyWindow
      - accDeviceProp
      - accEvent_t
      - accExtent
      - accFuncAttributes
      - accHostFn_t
      - accMemAccessDesc
      - accMemLocation
      - accMemPoolProps
      - accMemPool_t
      - accMemcpy3DParms
      - accMemcpy3DPeerParms
      - accPitchedPtr
      - accPointerAttributes
      - accPos
      - accStreamAttrValue
      - accStreamCallback_t
      - accStream_t
      - accUUID_t
      - accStreamObject: {cuda: CUstream_st}
      - accEventObject: {cuda: CUevent_st}
      - accMemPoolObject: {cuda: CUmemPoolHandle_st}
      - accUUID: {cuda: CUuuid_st}
    hip:
      own: [accGetLastError, accPeekAtLastError, accGetErrorName, accGetErrorString,
        accDriverGetVersion, accRuntimeGetVersion, accInitDevice, accChooseDevice, accSetDeviceFlags,
        accHostAlloc, accHostGetFlags,
        accGetDeviceProperties, accDeviceGetAttribute, "accDevice?etCacheConfig",
        "accDevice?etSharedMemConfig", accCtxResetPersistingL2Cache, "accProfiler*", accMallocHost,
        accPointerGetAttributes, accMemAdvise, accMemPrefetchAsync, accMemcpy3DPeer,
        accMemcpy3DPeerAsync, "make_*", accStreamSetAttribute, accStreamCopyAttributes,
        accEventRecordWithFlags, accLaunchHostFunc,
        accExtent, accFuncAttributes, accMemAccessDesc, accMemLocation,
        accMemPoolProps, accMemcpy3DParms, accPitchedPtr, accPos, accMemPoolSetAccess,
        accMemPoolGetAccess]
      since:
        "5.3": [accDeviceSetLimit]
        "5.6": [accStreamGetDevice]
      lacks:
        - names: [accStreamGetId, accStreamGetAttribute, accOccupancyAvailableDynamicSMemPerBlock]
          advice: >-
            HIP cannot be asked this. Keep the answer yourself, or keep this code under #ifndef
            ACC_BACKEND_HIP.
    policy:
      provides: [acc/target.h, acc/launch.h, acc/library_types.h, acc/runtime_api.h]
      prefixes: [cuda, make_cuda, CUDARTAPI]
      advice: >-
        The interface has no counterpart of this runtime name. Use one that it has, or keep this
        code under #ifdef ACC_BACKEND_CUDA.
      headers:
        cuda_occupancy.h:
          manual: >-
            Use accOccupancyMaxPotentialBlockSize and its kin, from <acc/runtime.h>.
      functions:
        cudaSetValidDevices:
          manual: >-
            Choose the device yourself, with accSetDevice.
      fields:
        # Removed in CUDA 13.
        cudaDeviceProp.clockRate: {call: accDevicePropClockRate}
        cudaDeviceProp.memoryClockRate: {call: accDevicePropMemoryClockRate}
        cudaDeviceProp.computeMode: {call: accDevicePropComputeMode}
        cudaDeviceProp.deviceOverlap: {call: accDevicePropDeviceOverlap}
        cudaDeviceProp.kernelExecTimeoutEnabled: {call: accDevicePropKernelExecTimeoutEnabled}
        cudaDeviceProp.maxTexture1DLinear: {call: accDevicePropMaxTexture1DLinear}
        cudaDeviceProp.singleToDoublePrecisionPerfRatio:
          call: accDevicePropSingleToDoublePrecisionPerfRatio
        cudaDeviceProp.cooperativeMultiDeviceLaunch:
          manual: >-
            CUDA 13 removed launches that span devices. Treat this field as 0.

  runtime_api:
    header: acc/runtime_api.h
    headers:
      acc/runtime_api.h:
        replaces: [cuda_runtime_api.h]
        cuda: [cuda_runtime_api.h, acc/cuda/runtime_api.h]
        cpu: [acc/cpu/backend.h]
        hip: [acc/hip/runtime_api.h]
    policy:
      # Code that did without the C++ overloads needs no more of <acc/runtime.h> than this.
      provides: [acc/runtime.h, acc/target.h, acc/launch.h, acc/library_types.h]

  runtime_constants:
    header: acc/runtime.h
    declared_in: acc/runtime_api.h
    types:
      - accLimit: {hip: enum hipLimit_t}
      - accFuncCache: {hip: hipFuncCache_t}
    constants:
      ACC_CB: {value: "", cuda: CUDART_CB, note: "The calling convention of callbacks."}
      accCpuDeviceId: "(-1)"
      accInvalidDeviceId: "(-2)"
      accDeviceScheduleAuto: {value: 0, note: "For accSetDeviceFlags and accInitDevice."}
      accDeviceScheduleSpin: 1
      accDeviceScheduleYield: 2
      accDeviceScheduleBlockingSync: 4
      accDeviceBlockingSync: 4
      accDeviceScheduleMask: 7
      accDeviceMapHost: 8
      accDeviceLmemResizeToMax: 0x10
      accDeviceSyncMemops: 0x80
      accDeviceMask: 0xff
      accInitDeviceFlagsAreValid: 1
      accPeerAccessDefault: 0
      accHostAllocDefault: 0
      accHostAllocPortable: 1
      accHostAllocMapped: 2
      accHostAllocWriteCombined: 4
      accHostRegisterDefault: 0
      accHostRegisterPortable: 1
      accHostRegisterMapped: 2
      accHostRegisterIoMemory: 4
      accHostRegisterReadOnly: 8
      accMemAttachGlobal: 1
      accMemAttachHost: 2
      accMemAttachSingle: 4
      accStreamDefault: 0
      accStreamNonBlocking: 1
      accStreamLegacy: "((accStream_t)1)"
      accStreamPerThread: "((accStream_t)2)"
      accEventDefault: 0
      accEventBlockingSync: 1
      accEventDisableTiming: 2
      accEventInterprocess: 4
      accEventRecordDefault: 0
      accEventWaitDefault: 0
      accOccupancyDefault: 0
      accOccupancyDisableCachingOverride: 1
    enumerations:
      - tag: accComputeMode
        values:
          accComputeModeDefault: 0
          accComputeModeExclusive: 1
          accComputeModeProhibited: 2
          accComputeModeExclusiveProcess: 3
      - tag: accLimit
        values:
          accLimitStackSize: 0
          accLimitPrintfFifoSize: 1
          accLimitMallocHeapSize: 2
          accLimitDevRuntimeSyncDepth: 3
          accLimitDevRuntimePendingLaunchCount: 4
          accLimitMaxL2FetchGranularity: 5
          accLimitPersistingL2CacheSize: 6
      - tag: accDeviceP2PAttr
        values:
          accDevP2PAttrPerformanceRank: 1
          accDevP2PAttrAccessSupported: 2
          accDevP2PAttrNativeAtomicSupported: 3
          accDevP2PAttrCudaArrayAccessSupported: {value: 4, hip: hipDevP2PAttrHipArrayAccessSupported}
          accDevP2PAttrOnlyPartialNativeAtomicSupported: 5
      - tag: accMemcpyKind
        values:
          accMemcpyHostToHost: 0
          accMemcpyHostToDevice: 1
          accMemcpyDeviceToHost: 2
          accMemcpyDeviceToDevice: 3
          accMemcpyDefault: 4
      - tag: accMemoryType
        values:
          accMemoryTypeUnregistered: 0
          accMemoryTypeHost: 1
          accMemoryTypeDevice: 2
          accMemoryTypeManaged: 3
      - tag: accMemoryAdvise
        values:
          accMemAdviseSetReadMostly: 1
          accMemAdviseUnsetReadMostly: 2
          accMemAdviseSetPreferredLocation: 3
          accMemAdviseUnsetPreferredLocation: 4
          accMemAdviseSetAccessedBy: 5
          accMemAdviseUnsetAccessedBy: 6
      - tag: accMemLocationType
        values:
          accMemLocationTypeInvalid: 0
          accMemLocationTypeNone: 0
          accMemLocationTypeDevice: 1
          accMemLocationTypeHost: 2
          accMemLocationTypeHostNuma: 3
          accMemLocationTypeHostNumaCurrent: 4
      - tag: accMemAccessFlags
        values:
          accMemAccessFlagsProtNone: 0
          accMemAccessFlagsProtRead: 1
          accMemAccessFlagsProtReadWrite: 3
      - tag: accMemPoolAttr
        values:
          accMemPoolReuseFollowEventDependencies: 1
          accMemPoolReuseAllowOpportunistic: 2
          accMemPoolReuseAllowInternalDependencies: 3
          accMemPoolAttrReleaseThreshold: 4
          accMemPoolAttrReservedMemCurrent: 5
          accMemPoolAttrReservedMemHigh: 6
          accMemPoolAttrUsedMemCurrent: 7
          accMemPoolAttrUsedMemHigh: 8
      - tag: accMemAllocationType
        values:
          accMemAllocationTypeInvalid: 0
          accMemAllocationTypePinned: 1
          accMemAllocationTypeManaged: 2
          accMemAllocationTypeMax: 2147483647
      - tag: accMemAllocationHandleType
        values:
          accMemHandleTypeNone: 0
          accMemHandleTypePosixFileDescriptor: 1
          accMemHandleTypeWin32: 2
          accMemHandleTypeWin32Kmt: 4
          accMemHandleTypeFabric: 8
      - tag: accAccessProperty
        values:
          accAccessPropertyNormal: 0
          accAccessPropertyStreaming: 1
          accAccessPropertyPersisting: 2
      - tag: accSynchronizationPolicy
        values:
          accSyncPolicyAuto: 1
          accSyncPolicySpin: 2
          accSyncPolicyYield: 3
          accSyncPolicyBlockingSync: 4
      - tag: accFuncAttribute
        values:
          accFuncAttributeMaxDynamicSharedMemorySize: 8
          accFuncAttributePreferredSharedMemoryCarveout: 9
      - tag: accFuncCache
        values:
          accFuncCachePreferNone: 0
          accFuncCachePreferShared: 1
          accFuncCachePreferL1: 2
          accFuncCachePreferEqual: 3
      - tag: accSharedMemConfig
        values:
          accSharedMemBankSizeDefault: 0
          accSharedMemBankSizeFourByte: 1
          accSharedMemBankSizeEightByte: 2
      - tag: accSharedCarveout
        values:
          accSharedmemCarveoutDefault: -1
          accSharedmemCarveoutMaxShared: 100
          accSharedmemCarveoutMaxL1: 0
    hip:
      unused: [ACC_CB, accDeviceLmemResizeToMax,
        "accSyncPolicy*", accSynchronizationPolicy, "accSharedmemCarveout*",
        accSharedCarveout, accMemLocationTypeNone, "accMemLocationTypeHost*", "accMemoryType*",
        "accAccessProperty*"]
      since:
        "5.3": [accLimitStackSize]
      lacks:
        - names: ["accLimitDevRuntime*", accLimitMaxL2FetchGranularity,
            accLimitPersistingL2CacheSize, accDevP2PAttrOnlyPartialNativeAtomicSupported,
            accMemAllocationTypeManaged, accMemHandleTypeFabric]
          advice: >-
            A call that is given this fails on HIP. Allow for that, or keep this code under #ifndef
            ACC_BACKEND_HIP.

  runtime_errors:
    header: acc/runtime.h
    declared_in: acc/runtime_api.h
    enumerations:
      - tag: accError
        typedefs: [accError_t]
        names_macro: ACC_ERROR_NAMES_
        values:
          accSuccess: 0
          accErrorInvalidValue: 1
          accErrorMemoryAllocation: 2
          accErrorInitializationError: 3
          accErrorCudartUnloading: {value: 4, hip: hipErrorDeinitialized}
          accErrorProfilerDisabled: 5
          accErrorProfilerNotInitialized: 6
          accErrorProfilerAlreadyStarted: 7
          accErrorProfilerAlreadyStopped: 8
          accErrorInvalidConfiguration: 9
          accErrorInvalidPitchValue: 12
          accErrorInvalidSymbol: 13
          accErrorInvalidHostPointer: 16
          accErrorInvalidDevicePointer: 17
          accErrorInvalidTexture: 18
          accErrorInvalidTextureBinding: 19
          accErrorInvalidChannelDescriptor: 20
          accErrorInvalidMemcpyDirection: 21
          accErrorAddressOfConstant: 22
          accErrorTextureFetchFailed: 23
          accErrorTextureNotBound: 24
          accErrorSynchronizationError: 25
          accErrorInvalidFilterSetting: 26
          accErrorInvalidNormSetting: 27
          accErrorMixedDeviceExecution: 28
          accErrorNotYetImplemented: 31
          accErrorMemoryValueTooLarge: 32
          accErrorStubLibrary: 34
          accErrorInsufficientDriver: 35
          accErrorCallRequiresNewerDriver: 36
          accErrorInvalidSurface: 37
          accErrorDuplicateVariableName: 43
          accErrorDuplicateTextureName: 44
          accErrorDuplicateSurfaceName: 45
          accErrorDevicesUnavailable: 46
          accErrorIncompatibleDriverContext: 49
          accErrorMissingConfiguration: 52
          accErrorPriorLaunchFailure: 53
          accErrorLaunchMaxDepthExceeded: 65
          accErrorLaunchFileScopedTex: 66
          accErrorLaunchFileScopedSurf: 67
          accErrorSyncDepthExceeded: 68
          accErrorLaunchPendingCountExceeded: 69
          accErrorInvalidDeviceFunction: 98
          accErrorNoDevice: 100
          accErrorInvalidDevice: 101
          accErrorDeviceNotLicensed: 102
          accErrorSoftwareValidityNotEstablished: 103
          accErrorStartupFailure: 127
          accErrorInvalidKernelImage: {value: 200, hip: hipErrorInvalidImage}
          accErrorDeviceUninitialized: {value: 201, hip: hipErrorInvalidContext}
          accErrorMapBufferObjectFailed: 205
          accErrorUnmapBufferObjectFailed: {value: 206, hip: hipErrorUnmapFailed}
          accErrorArrayIsMapped: 207
          accErrorAlreadyMapped: 208
          accErrorNoKernelImageForDevice: {value: 209, hip: hipErrorNoBinaryForGpu}
          accErrorAlreadyAcquired: 210
          accErrorNotMapped: 211
          accErrorNotMappedAsArray: 212
          accErrorNotMappedAsPointer: 213
          accErrorECCUncorrectable: {value: 214, hip: hipErrorECCNotCorrectable}
          accErrorUnsupportedLimit: 215
          accErrorDeviceAlreadyInUse: {value: 216, hip: hipErrorContextAlreadyInUse}
          accErrorPeerAccessUnsupported: 217
          accErrorInvalidPtx: {value: 218, hip: hipErrorInvalidKernelFile}
          accErrorInvalidGraphicsContext: 219
          accErrorNvlinkUncorrectable: 220
          accErrorJitCompilerNotFound: 221
          accErrorUnsupportedPtxVersion: 222
          accErrorJitCompilationDisabled: 223
          accErrorUnsupportedExecAffinity: 224
          accErrorUnsupportedDevSideSync: 225
          accErrorContained: 226
          accErrorInvalidSource: 300
          accErrorFileNotFound: 301
          accErrorSharedObjectSymbolNotFound: 302
          accErrorSharedObjectInitFailed: 303
          accErrorOperatingSystem: 304
          accErrorInvalidResourceHandle: 400
          accErrorIllegalState: 401
          accErrorLossyQuery: 402
          accErrorSymbolNotFound: {value: 500, hip: hipErrorNotFound}
          accErrorNotReady: 600
          accErrorIllegalAddress: 700
          accErrorLaunchOutOfResources: 701
          accErrorLaunchTimeout: {value: 702, hip: hipErrorLaunchTimeOut}
          accErrorLaunchIncompatibleTexturing: 703
          accErrorPeerAccessAlreadyEnabled: 704
          accErrorPeerAccessNotEnabled: 705
          accErrorSetOnActiveProcess: 708
          accErrorContextIsDestroyed: 709
          accErrorAssert: 710
          accErrorTooManyPeers: 711
          accErrorHostMemoryAlreadyRegistered: 712
          accErrorHostMemoryNotRegistered: 713
          accErrorHardwareStackError: 714
          accErrorIllegalInstruction: 715
          accErrorMisalignedAddress: 716
          accErrorInvalidAddressSpace: 717
          accErrorInvalidPc: 718
          accErrorLaunchFailure: 719
          accErrorCooperativeLaunchTooLarge: 720
          accErrorTensorMemoryLeak: 721
          accErrorNotPermitted: 800
          accErrorNotSupported: 801
          accErrorSystemNotReady: 802
          accErrorSystemDriverMismatch: 803
          accErrorCompatNotSupportedOnDevice: 804
          accErrorMpsConnectionFailed: 805
          accErrorMpsRpcFailure: 806
          accErrorMpsServerNotReady: 807
          accErrorMpsMaxClientsReached: 808
          accErrorMpsMaxConnectionsReached: 809
          accErrorMpsClientTerminated: 810
          accErrorCdpNotSupported: 811
          accErrorCdpVersionMismatch: 812
          accErrorStreamCaptureUnsupported: 900
          accErrorStreamCaptureInvalidated: 901
          accErrorStreamCaptureMerge: 902
          accErrorStreamCaptureUnmatched: 903
          accErrorStreamCaptureUnjoined: 904
          accErrorStreamCaptureIsolation: 905
          accErrorStreamCaptureImplicit: 906
          accErrorCapturedEvent: 907
          accErrorStreamCaptureWrongThread: 908
          accErrorTimeout: 909
          accErrorGraphExecUpdateFailure: 910
          accErrorExternalDevice: 911
          accErrorInvalidClusterSize: 912
          accErrorFunctionNotLoaded: 913
          accErrorInvalidResourceType: 914
          accErrorInvalidResourceConfiguration: 915
          accErrorUnknown: 999
          accErrorApiFailureBase: 10000
    hip:
      unused: [accErrorInvalidHostPointer, accErrorInvalidTextureBinding, accErrorAddressOfConstant,
        accErrorTextureFetchFailed, accErrorTextureNotBound, accErrorSynchronizationError,
        accErrorInvalidFilterSetting, accErrorInvalidNormSetting, accErrorMixedDeviceExecution,
        accErrorNotYetImplemented, accErrorMemoryValueTooLarge, accErrorStubLibrary,
        accErrorCallRequiresNewerDriver, accErrorInvalidSurface, accErrorDuplicateVariableName,
        accErrorDuplicateTextureName, accErrorDuplicateSurfaceName, accErrorDevicesUnavailable,
        accErrorIncompatibleDriverContext, accErrorLaunchMaxDepthExceeded,
        accErrorLaunchFileScopedTex, accErrorLaunchFileScopedSurf, accErrorSyncDepthExceeded,
        accErrorLaunchPendingCountExceeded, accErrorDeviceNotLicensed,
        accErrorSoftwareValidityNotEstablished, accErrorStartupFailure, accErrorNvlinkUncorrectable,
        accErrorJitCompilerNotFound, accErrorUnsupportedPtxVersion, accErrorJitCompilationDisabled,
        accErrorUnsupportedExecAffinity, accErrorUnsupportedDevSideSync, accErrorContained,
        accErrorLossyQuery, accErrorLaunchIncompatibleTexturing, accErrorTooManyPeers,
        accErrorHardwareStackError, accErrorIllegalInstruction, accErrorMisalignedAddress,
        accErrorInvalidAddressSpace, accErrorInvalidPc, accErrorTensorMemoryLeak,
        accErrorNotPermitted, accErrorSystemNotReady, accErrorSystemDriverMismatch,
        accErrorCompatNotSupportedOnDevice, accErrorMpsConnectionFailed, accErrorMpsRpcFailure,
        accErrorMpsServerNotReady, accErrorMpsMaxClientsReached, accErrorMpsMaxConnectionsReached,
        accErrorMpsClientTerminated, accErrorCdpNotSupported, accErrorCdpVersionMismatch,
        accErrorTimeout, accErrorExternalDevice, accErrorInvalidClusterSize,
        accErrorFunctionNotLoaded, accErrorInvalidResourceType,
        accErrorInvalidResourceConfiguration, accErrorApiFailureBase]
      since:
        "6.3": [accErrorInvalidTexture, accErrorInvalidChannelDescriptor]

  runtime_attributes:
    header: acc/runtime.h
    declared_in: acc/runtime_api.h
    types:
      - accDeviceAttr: {hip: hipDeviceAttribute_t}
    enumerations:
      - tag: accDeviceAttr
        values:
          accDevAttrMaxThreadsPerBlock: 1
          accDevAttrMaxBlockDimX: 2
          accDevAttrMaxBlockDimY: 3
          accDevAttrMaxBlockDimZ: 4
          accDevAttrMaxGridDimX: 5
          accDevAttrMaxGridDimY: 6
          accDevAttrMaxGridDimZ: 7
          accDevAttrMaxSharedMemoryPerBlock: 8
          accDevAttrTotalConstantMemory: 9
          accDevAttrWarpSize: 10
          accDevAttrMaxPitch: 11
          accDevAttrMaxRegistersPerBlock: 12
          accDevAttrClockRate: 13
          accDevAttrTextureAlignment: 14
          accDevAttrGpuOverlap: 15
          accDevAttrMultiProcessorCount: {value: 16, hip: hipDeviceAttributeMultiprocessorCount}
          accDevAttrKernelExecTimeout: 17
          accDevAttrIntegrated: 18
          accDevAttrCanMapHostMemory: 19
          accDevAttrComputeMode: 20
          accDevAttrMaxTexture1DWidth: 21
          accDevAttrMaxTexture2DWidth: 22
          accDevAttrMaxTexture2DHeight: 23
          accDevAttrMaxTexture3DWidth: 24
          accDevAttrMaxTexture3DHeight: 25
          accDevAttrMaxTexture3DDepth: 26
          accDevAttrMaxTexture2DLayeredWidth: 27
          accDevAttrMaxTexture2DLayeredHeight: 28
          accDevAttrMaxTexture2DLayeredLayers: 29
          accDevAttrSurfaceAlignment: 30
          accDevAttrConcurrentKernels: 31
          accDevAttrEccEnabled: 32
          accDevAttrPciBusId: 33
          accDevAttrPciDeviceId: 34
          accDevAttrTccDriver: 35
          accDevAttrMemoryClockRate: 36
          accDevAttrGlobalMemoryBusWidth: {value: 37, hip: hipDeviceAttributeMemoryBusWidth}
          accDevAttrL2CacheSize: 38
          accDevAttrMaxThreadsPerMultiProcessor: 39
          accDevAttrAsyncEngineCount: 40
          accDevAttrUnifiedAddressing: 41
          accDevAttrMaxTexture1DLayeredWidth: 42
          accDevAttrMaxTexture1DLayeredLayers: 43
          accDevAttrMaxTexture2DGatherWidth: 45
          accDevAttrMaxTexture2DGatherHeight: 46
          accDevAttrMaxTexture3DWidthAlt: 47
          accDevAttrMaxTexture3DHeightAlt: 48
          accDevAttrMaxTexture3DDepthAlt: 49
          accDevAttrPciDomainId: 50
          accDevAttrTexturePitchAlignment: 51
          accDevAttrMaxTextureCubemapWidth: 52
          accDevAttrMaxTextureCubemapLayeredWidth: 53
          accDevAttrMaxTextureCubemapLayeredLayers: 54
          accDevAttrMaxSurface1DWidth: 55
          accDevAttrMaxSurface2DWidth: 56
          accDevAttrMaxSurface2DHeight: 57
          accDevAttrMaxSurface3DWidth: 58
          accDevAttrMaxSurface3DHeight: 59
          accDevAttrMaxSurface3DDepth: 60
          accDevAttrMaxSurface1DLayeredWidth: 61
          accDevAttrMaxSurface1DLayeredLayers: 62
          accDevAttrMaxSurface2DLayeredWidth: 63
          accDevAttrMaxSurface2DLayeredHeight: 64
          accDevAttrMaxSurface2DLayeredLayers: 65
          accDevAttrMaxSurfaceCubemapWidth: 66
          accDevAttrMaxSurfaceCubemapLayeredWidth: 67
          accDevAttrMaxSurfaceCubemapLayeredLayers: 68
          accDevAttrMaxTexture1DLinearWidth: 69
          accDevAttrMaxTexture2DLinearWidth: 70
          accDevAttrMaxTexture2DLinearHeight: 71
          accDevAttrMaxTexture2DLinearPitch: 72
          accDevAttrMaxTexture2DMipmappedWidth: 73
          accDevAttrMaxTexture2DMipmappedHeight: 74
          accDevAttrComputeCapabilityMajor: 75
          accDevAttrComputeCapabilityMinor: 76
          accDevAttrMaxTexture1DMipmappedWidth: 77
          accDevAttrStreamPrioritiesSupported: 78
          accDevAttrGlobalL1CacheSupported: 79
          accDevAttrLocalL1CacheSupported: 80
          accDevAttrMaxSharedMemoryPerMultiprocessor: 81
          accDevAttrMaxRegistersPerMultiprocessor: 82
          accDevAttrManagedMemory: 83
          accDevAttrIsMultiGpuBoard: 84
          accDevAttrMultiGpuBoardGroupID: 85
          accDevAttrHostNativeAtomicSupported: 86
          accDevAttrSingleToDoublePrecisionPerfRatio: 87
          accDevAttrPageableMemoryAccess: 88
          accDevAttrConcurrentManagedAccess: 89
          accDevAttrComputePreemptionSupported: 90
          accDevAttrCanUseHostPointerForRegisteredMem: 91
          accDevAttrCooperativeLaunch: 95
          accDevAttrMaxSharedMemoryPerBlockOptin: {value: 97, hip: hipDeviceAttributeSharedMemPerBlockOptin}
          accDevAttrCanFlushRemoteWrites: 98
          accDevAttrHostRegisterSupported: 99
          accDevAttrPageableMemoryAccessUsesHostPageTables: 100
          accDevAttrDirectManagedMemAccessFromHost: 101
          accDevAttrMaxBlocksPerMultiprocessor: 106
          accDevAttrMaxPersistingL2CacheSize: 108
          accDevAttrMaxAccessPolicyWindowSize: 109
          accDevAttrReservedSharedMemoryPerBlock: 111
          accDevAttrSparseCudaArraySupported: 112
          accDevAttrHostRegisterReadOnlySupported: 113
          accDevAttrTimelineSemaphoreInteropSupported:
            value: 114
            also: [cudaDevAttrMaxTimelineSemaphoreInteropSupported]
          accDevAttrMemoryPoolsSupported: 115
          accDevAttrGPUDirectRDMASupported: 116
          accDevAttrGPUDirectRDMAFlushWritesOptions: 117
          accDevAttrGPUDirectRDMAWritesOrdering: 118
          accDevAttrMemoryPoolSupportedHandleTypes: 119
          accDevAttrClusterLaunch: 120
          accDevAttrDeferredMappingCudaArraySupported: 121
          accDevAttrIpcEventSupport: 125
          accDevAttrMemSyncDomainCount: 126
          accDevAttrNumaConfig: 130
          accDevAttrNumaId: 131
          accDevAttrMpsEnabled: 133
          accDevAttrHostNumaId: 134
          accDevAttrD3D12CigSupported: 135
          accDevAttrVulkanCigSupported: 138
          accDevAttrGpuPciDeviceId: 139
          accDevAttrGpuPciSubsystemId: 140
          accDevAttrHostNumaMemoryPoolsSupported: 142
          accDevAttrHostNumaMultinodeIpcSupported: 143
          accDevAttrHostMemoryPoolsSupported: 144
          accDevAttrOnlyPartialHostNativeAtomicSupported: 147
          accDevAttrMax: 148
    hip:
      unused: ["accDevAttrMaxTexture?D[LG]*", "accDevAttrMaxTexture*Mipmapped*",
        "accDevAttrMaxTexture*Alt", "accDevAttrMaxTextureCubemap*", "accDevAttrMaxSurface*",
        accDevAttrGpuOverlap, accDevAttrPciDomainId, accDevAttrCanFlushRemoteWrites,
        accDevAttrMaxBlocksPerMultiprocessor, accDevAttrMaxPersistingL2CacheSize,
        accDevAttrMaxAccessPolicyWindowSize, accDevAttrReservedSharedMemoryPerBlock,
        accDevAttrSparseCudaArraySupported, accDevAttrHostRegisterReadOnlySupported,
        accDevAttrTimelineSemaphoreInteropSupported, accDevAttrGPUDirectRDMASupported,
        accDevAttrGPUDirectRDMAFlushWritesOptions, accDevAttrGPUDirectRDMAWritesOrdering,
        accDevAttrClusterLaunch, accDevAttrDeferredMappingCudaArraySupported,
        accDevAttrIpcEventSupport, accDevAttrMemSyncDomainCount, accDevAttrNumaConfig,
        accDevAttrNumaId, accDevAttrMpsEnabled, accDevAttrHostNumaId, accDevAttrD3D12CigSupported,
        accDevAttrVulkanCigSupported, accDevAttrGpuPciDeviceId, accDevAttrGpuPciSubsystemId,
        accDevAttrHostNumaMemoryPoolsSupported, accDevAttrHostNumaMultinodeIpcSupported,
        accDevAttrHostMemoryPoolsSupported, accDevAttrOnlyPartialHostNativeAtomicSupported,
        accDevAttrMax]
      since:
        "6.0": [accDevAttrHostRegisterSupported]
        "6.1": [accDevAttrMemoryPoolSupportedHandleTypes]
    policy:
      constants:
        cudaDevAttrCooperativeMultiDeviceLaunch:
          manual: >-
            CUDA 13 removed launches that span devices. Treat this attribute as 0.

  library_types:
    header: acc/library_types.h
    spelling: {cuda: {acc: cuda, ACC_: CUDA_}, hip: {acc: hip, ACC_: HIP_}}
    headers:
      acc/library_types.h:
        replaces: [library_types.h]
        cuda: [library_types.h]
        cpu: []
        hip: []
    enumerations:
      - tag: accDataType_t
        typedefs: [accDataType, accDataType_t]
        values:
          ACC_R_32F: 0
          ACC_R_64F: 1
          ACC_R_16F: 2
          ACC_R_8I: 3
          ACC_C_32F: 4
          ACC_C_64F: 5
          ACC_C_16F: 6
          ACC_C_8I: 7
          ACC_R_8U: 8
          ACC_C_8U: 9
          ACC_R_32I: 10
          ACC_C_32I: 11
          ACC_R_32U: 12
          ACC_C_32U: 13
          ACC_R_16BF: 14
          ACC_C_16BF: 15
          ACC_R_4I: 16
          ACC_C_4I: 17
          ACC_R_4U: 18
          ACC_C_4U: 19
          ACC_R_16I: 20
          ACC_C_16I: 21
          ACC_R_16U: 22
          ACC_C_16U: 23
          ACC_R_64I: 24
          ACC_C_64I: 25
          ACC_R_64U: 26
          ACC_C_64U: 27
          ACC_R_8F_E4M3: 28
          ACC_R_8F_E5M2: 29
    hip:
      since:
        "5.5": ["ACC_?_[48][IU]", "ACC_?_16[IU]", "ACC_?_32[IU]", "ACC_?_64[IU]", "ACC_?_16BF"]
      lacks:
        - names: ["ACC_R_8F_*"]
          advice: >-
            AMD's formats of 8 bits differ by GPU. Convert to half, or keep this code under #ifndef
            ACC_BACKEND_HIP.
    policy:
      prefixes: [CUDA_R_, CUDA_C_]
      advice: >-
        No routine of the interface takes this type. Keep it under #ifdef ACC_BACKEND_CUDA.
