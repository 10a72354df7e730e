# The CUDA runtime API. Its constants are in runtime_constants.yml, runtime_errors.yml and
# runtime_attributes.yml.
version: 1
library: runtime
header: acc/runtime.h
provides: [acc/target.h, acc/launch.h, acc/library_types.h]
prefixes: [cuda, make_cuda, CUDARTAPI]
advice: >-
  The interface has no counterpart of this runtime name. Use one that it has, or keep this code
  under #ifdef ACC_BACKEND_CUDA.

headers:
  cuda_runtime.h: acc/runtime.h
  cuda_runtime_api.h: acc/runtime.h
  cuda_device_runtime_api.h: acc/runtime.h
  cuda_profiler_api.h: acc/runtime.h
  builtin_types.h: acc/runtime.h
  common_functions.h: acc/runtime.h
  device_atomic_functions.h: acc/runtime.h
  device_double_functions.h: acc/runtime.h
  device_functions.h: acc/runtime.h
  device_launch_parameters.h: acc/runtime.h
  device_types.h: acc/runtime.h
  driver_functions.h: acc/runtime.h
  driver_types.h: acc/runtime.h
  host_config.h: acc/runtime.h
  host_defines.h: acc/runtime.h
  math_functions.h: acc/runtime.h
  vector_functions.h: acc/runtime.h
  vector_types.h: acc/runtime.h
  crt/host_config.h: acc/runtime.h
  crt/host_defines.h: acc/runtime.h
  crt/device_functions.h: acc/runtime.h
  crt/math_functions.h: acc/runtime.h
  sm_20_atomic_functions.h: acc/runtime.h
  sm_20_intrinsics.h: acc/runtime.h
  sm_30_intrinsics.h: acc/runtime.h
  sm_32_atomic_functions.h: acc/runtime.h
  sm_32_intrinsics.h: acc/runtime.h
  sm_35_atomic_functions.h: acc/runtime.h
  sm_35_intrinsics.h: acc/runtime.h
  sm_60_atomic_functions.h: acc/runtime.h
  sm_61_intrinsics.h: acc/runtime.h
  cuda_occupancy.h:
    manual: >-
      Use accOccupancyMaxPotentialBlockSize and its kin, from <acc/runtime.h>.

functions:
  cudaGetLastError: accGetLastError
  cudaPeekAtLastError: accPeekAtLastError
  cudaGetErrorName: accGetErrorName
  cudaGetErrorString: accGetErrorString
  cudaDriverGetVersion: accDriverGetVersion
  cudaRuntimeGetVersion: accRuntimeGetVersion
  cudaGetDeviceCount: accGetDeviceCount
  cudaSetDevice: accSetDevice
  cudaGetDevice: accGetDevice
  cudaInitDevice: accInitDevice
  cudaChooseDevice: accChooseDevice
  cudaGetDeviceProperties: accGetDeviceProperties
  cudaDeviceGetAttribute: accDeviceGetAttribute
  cudaDeviceGetPCIBusId: accDeviceGetPCIBusId
  cudaDeviceGetByPCIBusId: accDeviceGetByPCIBusId
  cudaSetDeviceFlags: accSetDeviceFlags
  cudaGetDeviceFlags: accGetDeviceFlags
  cudaDeviceSetLimit: accDeviceSetLimit
  cudaDeviceGetLimit: accDeviceGetLimit
  cudaDeviceSetCacheConfig: accDeviceSetCacheConfig
  cudaDeviceGetCacheConfig: accDeviceGetCacheConfig
  cudaDeviceSetSharedMemConfig: accDeviceSetSharedMemConfig
  cudaDeviceGetSharedMemConfig: accDeviceGetSharedMemConfig
  cudaCtxResetPersistingL2Cache: accCtxResetPersistingL2Cache
  cudaDeviceSynchronize: accDeviceSynchronize
  cudaDeviceReset: accDeviceReset
  cudaProfilerStart: accProfilerStart
  cudaProfilerStop: accProfilerStop
  cudaDeviceCanAccessPeer: accDeviceCanAccessPeer
  cudaDeviceGetP2PAttribute: accDeviceGetP2PAttribute
  cudaDeviceEnablePeerAccess: accDeviceEnablePeerAccess
  cudaDeviceDisablePeerAccess: accDeviceDisablePeerAccess
  cudaMalloc: accMalloc
  cudaMallocPitch: accMallocPitch
  cudaMalloc3D: accMalloc3D
  cudaMallocManaged: accMallocManaged
  cudaFree: accFree
  cudaMallocHost: accMallocHost
  cudaHostAlloc: accHostAlloc
  cudaFreeHost: accFreeHost
  cudaHostRegister: accHostRegister
  cudaHostUnregister: accHostUnregister
  cudaHostGetDevicePointer: accHostGetDevicePointer
  cudaHostGetFlags: accHostGetFlags
  cudaPointerGetAttributes: accPointerGetAttributes
  cudaMemGetInfo: accMemGetInfo
  cudaMemAdvise: accMemAdvise
  cudaMemPrefetchAsync: accMemPrefetchAsync
  cudaStreamAttachMemAsync: accStreamAttachMemAsync
  cudaMallocAsync: accMallocAsync
  cudaMallocFromPoolAsync: accMallocFromPoolAsync
  cudaFreeAsync: accFreeAsync
  cudaDeviceGetDefaultMemPool: accDeviceGetDefaultMemPool
  cudaDeviceGetMemPool: accDeviceGetMemPool
  cudaDeviceSetMemPool: accDeviceSetMemPool
  cudaMemPoolCreate: accMemPoolCreate
  cudaMemPoolDestroy: accMemPoolDestroy
  cudaMemPoolSetAttribute: accMemPoolSetAttribute
  cudaMemPoolGetAttribute: accMemPoolGetAttribute
  cudaMemPoolSetAccess: accMemPoolSetAccess
  cudaMemPoolGetAccess: accMemPoolGetAccess
  cudaMemPoolTrimTo: accMemPoolTrimTo
  cudaMemcpy: accMemcpy
  cudaMemcpyAsync: accMemcpyAsync
  cudaMemcpy2D: accMemcpy2D
  cudaMemcpy2DAsync: accMemcpy2DAsync
  cudaMemcpy3D: accMemcpy3D
  cudaMemcpy3DAsync: accMemcpy3DAsync
  cudaMemcpyPeer: accMemcpyPeer
  cudaMemcpyPeerAsync: accMemcpyPeerAsync
  cudaMemcpy3DPeer: accMemcpy3DPeer
  cudaMemcpy3DPeerAsync: accMemcpy3DPeerAsync
  cudaMemset: accMemset
  cudaMemsetAsync: accMemsetAsync
  cudaMemset2D: accMemset2D
  cudaMemset2DAsync: accMemset2DAsync
  cudaMemset3D: accMemset3D
  cudaMemset3DAsync: accMemset3DAsync
  make_cudaExtent: make_accExtent
  make_cudaPos: make_accPos
  make_cudaPitchedPtr: make_accPitchedPtr
  cudaMemcpyToSymbol: accMemcpyToSymbol
  cudaMemcpyFromSymbol: accMemcpyFromSymbol
  cudaMemcpyToSymbolAsync: accMemcpyToSymbolAsync
  cudaMemcpyFromSymbolAsync: accMemcpyFromSymbolAsync
  cudaGetSymbolAddress: accGetSymbolAddress
  cudaGetSymbolSize: accGetSymbolSize
  cudaStreamCreate: accStreamCreate
  cudaStreamCreateWithFlags: accStreamCreateWithFlags
  cudaStreamCreateWithPriority: accStreamCreateWithPriority
  cudaStreamDestroy: accStreamDestroy
  cudaDeviceGetStreamPriorityRange: accDeviceGetStreamPriorityRange
  cudaStreamGetFlags: accStreamGetFlags
  cudaStreamGetPriority: accStreamGetPriority
  cudaStreamGetDevice: accStreamGetDevice
  cudaStreamGetId: accStreamGetId
  cudaStreamSetAttribute: accStreamSetAttribute
  cudaStreamGetAttribute: accStreamGetAttribute
  cudaStreamCopyAttributes: accStreamCopyAttributes
  cudaStreamSynchronize: accStreamSynchronize
  cudaStreamQuery: accStreamQuery
  cudaStreamWaitEvent: accStreamWaitEvent
  cudaLaunchHostFunc: accLaunchHostFunc
  cudaStreamAddCallback: accStreamAddCallback
  cudaEventCreate: accEventCreate
  cudaEventCreateWithFlags: accEventCreateWithFlags
  cudaEventDestroy: accEventDestroy
  cudaEventRecord: accEventRecord
  cudaEventRecordWithFlags: accEventRecordWithFlags
  cudaEventSynchronize: accEventSynchronize
  cudaEventQuery: accEventQuery
  cudaEventElapsedTime: accEventElapsedTime
  cudaFuncGetAttributes: accFuncGetAttributes
  cudaFuncSetAttribute: accFuncSetAttribute
  cudaFuncSetCacheConfig: accFuncSetCacheConfig
  cudaFuncSetSharedMemConfig: accFuncSetSharedMemConfig
  cudaOccupancyMaxActiveBlocksPerMultiprocessor: accOccupancyMaxActiveBlocksPerMultiprocessor
  cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: accOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
  cudaOccupancyAvailableDynamicSMemPerBlock: accOccupancyAvailableDynamicSMemPerBlock
  cudaOccupancyMaxPotentialBlockSize: accOccupancyMaxPotentialBlockSize
  cudaOccupancyMaxPotentialBlockSizeWithFlags: accOccupancyMaxPotentialBlockSizeWithFlags
  cudaOccupancyMaxPotentialBlockSizeVariableSMem: accOccupancyMaxPotentialBlockSizeVariableSMem
  cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags: accOccupancyMaxPotentialBlockSizeVariableSMemWithFlags
  # Removed in CUDA 13.
  cudaThreadSynchronize: accDeviceSynchronize
  cudaThreadSetLimit: accDeviceSetLimit
  cudaThreadGetLimit: accDeviceGetLimit
  cudaThreadSetCacheConfig: accDeviceSetCacheConfig
  cudaThreadGetCacheConfig: accDeviceGetCacheConfig
  cudaThreadExit: accDeviceReset
  cudaMemAdvise_v2: accMemAdvise
  cudaMemPrefetchAsync_v2: accMemPrefetchAsync
  cudaSetValidDevices:
    manual: >-
      Choose the device yourself, with accSetDevice.

types:
  cudaAccessPolicyWindow: accAccessPolicyWindow
  cudaAccessProperty: accAccessProperty
  cudaComputeMode: accComputeMode
  cudaDeviceAttr: accDeviceAttr
  cudaDeviceP2PAttr: accDeviceP2PAttr
  cudaDeviceProp: accDeviceProp
  cudaError: accError
  cudaError_t: accError_t
  cudaEvent_t: accEvent_t
  cudaExtent: accExtent
  cudaFuncAttribute: accFuncAttribute
  cudaFuncAttributes: accFuncAttributes
  cudaFuncCache: accFuncCache
  cudaHostFn_t: accHostFn_t
  cudaLimit: accLimit
  cudaMemAccessDesc: accMemAccessDesc
  cudaMemAccessFlags: accMemAccessFlags
  cudaMemAllocationHandleType: accMemAllocationHandleType
  cudaMemAllocationType: accMemAllocationType
  cudaMemLocation: accMemLocation
  cudaMemLocationType: accMemLocationType
  cudaMemPoolAttr: accMemPoolAttr
  cudaMemPoolProps: accMemPoolProps
  cudaMemPool_t: accMemPool_t
  cudaMemcpy3DParms: accMemcpy3DParms
  cudaMemcpy3DPeerParms: accMemcpy3DPeerParms
  cudaMemcpyKind: accMemcpyKind
  cudaMemoryAdvise: accMemoryAdvise
  cudaMemoryType: accMemoryType
  cudaPitchedPtr: accPitchedPtr
  cudaPointerAttributes: accPointerAttributes
  cudaPos: accPos
  cudaSharedCarveout: accSharedCarveout
  cudaSharedMemConfig: accSharedMemConfig
  cudaStreamAttrID: accStreamAttrID
  cudaStreamAttrValue: accStreamAttrValue
  cudaStreamCallback_t: accStreamCallback_t
  cudaStream_t: accStream_t
  cudaSynchronizationPolicy: accSynchronizationPolicy
  cudaUUID_t: accUUID_t
  CUstream_st: accStreamObject
  CUevent_st: accEventObject
  CUmemPoolHandle_st: accMemPoolObject
  CUuuid_st: accUUID

# Removed in CUDA 13.
fields:
  cudaDeviceProp.clockRate: {call: accDevicePropClockRate}
  cudaDeviceProp.memoryClockRate: {call: accDevicePropMemoryClockRate}
  cudaDeviceProp.computeMode: {call: accDevicePropComputeMode}
  cudaDeviceProp.deviceOverlap: {call: accDevicePropDeviceOverlap}
  cudaDeviceProp.kernelExecTimeoutEnabled: {call: accDevicePropKernelExecTimeoutEnabled}
  cudaDeviceProp.maxTexture1DLinear: {call: accDevicePropMaxTexture1DLinear}
  cudaDeviceProp.singleToDoublePrecisionPerfRatio: {call: accDevicePropSingleToDoublePrecisionPerfRatio}
  cudaDeviceProp.cooperativeMultiDeviceLaunch:
    manual: >-
      CUDA 13 removed launches that span devices. Treat this field as 0.
