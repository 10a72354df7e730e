# Contexts, memory and modules, in place of the driver API.
version: 1
library: driver
link:
  title: the driver API
  cuda: [cuda]
spelling:
  cuda:
    accdrv: cu
    ACCDRV: CU
    ACCDRVAPI: CUDAAPI
    ACCDRVresult_enum: cudaError_enum
    ACCDRV_ARRAY: CUDA_ARRAY
    ACCDRV_CB: CUDA_CB
    ACCDRV_ERROR_: CUDA_ERROR_
    ACCDRV_MEMCPY: CUDA_MEMCPY
    ACCDRV_RESOURCE_DESC: CUDA_RESOURCE_DESC
    ACCDRV_RESOURCE_VIEW_DESC: CUDA_RESOURCE_VIEW_DESC
    ACCDRV_SUCCESS: CUDA_SUCCESS
    ACCDRV_TEXTURE_DESC: CUDA_TEXTURE_DESC

parts:
  driver:
    header: acc/driver.h
    headers:
      acc/driver.h:
        replaces: [cuda.h]
        cuda: [cuda.h]
        cpu: [acc/neutral/driver/types.h]
        hip: [acc/neutral/driver/types.h]
    guards:
      ACC_HAS_DRIVER: {cuda: __cuda_cuda_h__, header: acc/target.h}
    functions:
      - accdrvGetErrorName
      - accdrvGetErrorString
      - accdrvInit
      - accdrvDriverGetVersion
      - accdrvDeviceGetCount
      - accdrvDeviceGet
      - accdrvDeviceGetName
      - accdrvDeviceGetUuid
      - accdrvDeviceTotalMem
      - accdrvDeviceGetAttribute
      - accdrvDeviceComputeCapability
      - accdrvDeviceGetPCIBusId
      - accdrvDeviceGetByPCIBusId
      - accdrvDeviceCanAccessPeer
      - accdrvDeviceGetP2PAttribute
      - accdrvDevicePrimaryCtxRetain
      - accdrvDevicePrimaryCtxRelease
      - accdrvDevicePrimaryCtxReset
      - accdrvDevicePrimaryCtxSetFlags
      - accdrvDevicePrimaryCtxGetState
      - accdrvCtxCreate
      - accdrvCtxDestroy
      - accdrvCtxPushCurrent
      - accdrvCtxPopCurrent
      - accdrvCtxSetCurrent
      - accdrvCtxGetCurrent
      - accdrvCtxGetDevice
      - accdrvCtxGetFlags
      - accdrvCtxGetId
      - accdrvCtxGetApiVersion
      - accdrvCtxSynchronize
      - accdrvCtxSetLimit
      - accdrvCtxGetLimit
      - accdrvCtxSetCacheConfig
      - accdrvCtxGetCacheConfig
      - accdrvCtxGetStreamPriorityRange
      - accdrvCtxEnablePeerAccess
      - accdrvCtxDisablePeerAccess
      - accdrvMemGetInfo
      - accdrvMemAlloc
      - accdrvMemAllocPitch
      - accdrvMemAllocManaged
      - accdrvMemFree
      - accdrvMemAllocHost
      - accdrvMemHostAlloc
      - accdrvMemFreeHost
      - accdrvMemHostRegister
      - accdrvMemHostUnregister
      - accdrvMemHostGetDevicePointer
      - accdrvMemHostGetFlags
      - accdrvMemAdvise
      - accdrvMemPrefetchAsync
      - accdrvMemAllocAsync
      - accdrvMemAllocFromPoolAsync
      - accdrvMemFreeAsync
      - accdrvDeviceGetDefaultMemPool
      - accdrvMemPoolSetAttribute
      - accdrvMemPoolGetAttribute
      - accdrvMemPoolTrimTo
      - accdrvMemGetAddressRange
      - accdrvPointerGetAttribute
      - accdrvPointerGetAttributes
      - accdrvMemcpy
      - accdrvMemcpyAsync
      - accdrvMemcpyHtoD
      - accdrvMemcpyHtoDAsync
      - accdrvMemcpyDtoH
      - accdrvMemcpyDtoHAsync
      - accdrvMemcpyDtoD
      - accdrvMemcpyDtoDAsync
      - accdrvMemcpyPeer
      - accdrvMemcpyPeerAsync
      - accdrvMemcpyHtoA
      - accdrvMemcpyAtoH
      - accdrvMemcpy2D
      - accdrvMemcpy2DAsync
      - accdrvMemcpy2DUnaligned
      - accdrvMemcpy3D
      - accdrvMemcpy3DAsync
      - accdrvMemsetD8
      - accdrvMemsetD8Async
      - accdrvMemsetD16
      - accdrvMemsetD16Async
      - accdrvMemsetD32
      - accdrvMemsetD32Async
      - accdrvMemsetD2D8
      - accdrvMemsetD2D8Async
      - accdrvMemsetD2D16
      - accdrvMemsetD2D16Async
      - accdrvMemsetD2D32
      - accdrvMemsetD2D32Async
      - accdrvMemGetAllocationGranularity
      - accdrvMemAddressReserve
      - accdrvMemAddressFree
      - accdrvMemCreate
      - accdrvMemRelease
      - accdrvMemGetAllocationPropertiesFromHandle
      - accdrvMemRetainAllocationHandle
      - accdrvMemMap
      - accdrvMemUnmap
      - accdrvMemSetAccess
      - accdrvMemGetAccess
      - accdrvMemExportToShareableHandle
      - accdrvMemImportFromShareableHandle
      - accdrvModuleLoad
      - accdrvModuleLoadData
      - accdrvModuleLoadFatBinary
      - accdrvModuleLoadDataEx
      - accdrvModuleUnload
      - accdrvModuleGetFunction
      - accdrvModuleGetGlobal
      - accdrvLinkCreate
      - accdrvLinkAddData
      - accdrvLinkAddFile
      - accdrvLinkComplete
      - accdrvLinkDestroy
      - accdrvFuncGetAttribute
      - accdrvFuncSetAttribute
      - accdrvFuncSetCacheConfig
      - accdrvFuncGetParamInfo
      - accdrvOccupancyMaxActiveBlocksPerMultiprocessor
      - accdrvOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
      - accdrvOccupancyMaxPotentialBlockSize
      - accdrvLaunchKernel
      - accdrvLaunchCooperativeKernel
      - accdrvStreamCreate
      - accdrvStreamCreateWithPriority
      - accdrvStreamDestroy
      - accdrvStreamGetFlags
      - accdrvStreamGetPriority
      - accdrvStreamGetId
      - accdrvStreamQuery
      - accdrvStreamSynchronize
      - accdrvStreamWaitEvent
      - accdrvStreamAttachMemAsync
      - accdrvStreamAddCallback
      - accdrvLaunchHostFunc
      - accdrvEventCreate
      - accdrvEventDestroy
      - accdrvEventRecord
      - accdrvEventRecordWithFlags
      - accdrvEventQuery
      - accdrvEventSynchronize
      - accdrvEventElapsedTime
      - accdrvArrayCreate
      - accdrvArray3DCreate
      - accdrvArrayGetDescriptor
      - accdrvArray3DGetDescriptor
      - accdrvArrayDestroy
      - accdrvMipmappedArrayCreate
      - accdrvMipmappedArrayGetLevel
      - accdrvMipmappedArrayDestroy
      - accdrvTexObjectCreate
      - accdrvTexObjectDestroy
      - accdrvSurfObjectCreate
      - accdrvSurfObjectDestroy
    types:
      - accdrvuint32_t
      - accdrvuint64_t
      - ACCDRVdevice
      - ACCDRVdeviceptr
      - ACCDRVtexObject
      - ACCDRVsurfObject
      - ACCDRVmemGenericAllocationHandle
      - ACCDRVuuid
      - ACCDRVctx_st
      - ACCDRVcontext
      - ACCDRVmod_st
      - ACCDRVmodule
      - ACCDRVlinkState_st
      - ACCDRVlinkState
      - ACCDRVarray_st
      - ACCDRVarray
      - ACCDRVmipmappedArray_st
      - ACCDRVmipmappedArray
      - ACCDRVfunction
      - ACCDRVstream
      - ACCDRVevent
      - ACCDRVmemoryPool
      - ACCDRVhostFn
      - ACCDRVstreamCallback
      - ACCDRVoccupancyB2DSize
      - ACCDRVctxCreateParams_st
      - ACCDRVctxCreateParams
      - ACCDRV_MEMCPY2D_st
      - ACCDRV_MEMCPY2D
      - ACCDRV_MEMCPY3D_st
      - ACCDRV_MEMCPY3D
      - ACCDRVmemLocation_st
      - ACCDRVmemLocation
      - ACCDRVmemAccessDesc_st
      - ACCDRVmemAccessDesc
      - ACCDRVmemAllocationProp_st
      - ACCDRVmemAllocationProp
      - ACCDRV_ARRAY_DESCRIPTOR_st
      - ACCDRV_ARRAY_DESCRIPTOR
      - ACCDRV_ARRAY3D_DESCRIPTOR_st
      - ACCDRV_ARRAY3D_DESCRIPTOR
      - ACCDRV_RESOURCE_DESC_st
      - ACCDRV_RESOURCE_DESC
      - ACCDRV_TEXTURE_DESC_st
      - ACCDRV_TEXTURE_DESC
      - ACCDRV_RESOURCE_VIEW_DESC_st
      - ACCDRV_RESOURCE_VIEW_DESC
    constants:
      ACCDRVAPI: {value: ""}
      ACCDRV_CB: {value: ""}
      ACCDRV_MEMHOSTALLOC_PORTABLE: 0x01
      ACCDRV_MEMHOSTALLOC_DEVICEMAP: 0x02
      ACCDRV_MEMHOSTALLOC_WRITECOMBINED: 0x04
      ACCDRV_MEMHOSTREGISTER_PORTABLE: 0x01
      ACCDRV_MEMHOSTREGISTER_DEVICEMAP: 0x02
      ACCDRV_MEMHOSTREGISTER_IOMEMORY: 0x04
      ACCDRV_MEMHOSTREGISTER_READ_ONLY: 0x08
      ACCDRV_ARRAY3D_LAYERED: 0x01
      ACCDRV_ARRAY3D_SURFACE_LDST: 0x02
      ACCDRV_ARRAY3D_CUBEMAP: 0x04
      ACCDRV_ARRAY3D_TEXTURE_GATHER: 0x08
      ACCDRV_TRSF_READ_AS_INTEGER: 0x01
      ACCDRV_TRSF_NORMALIZED_COORDINATES: 0x02
      ACCDRV_TRSF_SRGB: 0x10
      ACCDRV_TRSF_DISABLE_TRILINEAR_OPTIMIZATION: 0x20
      ACCDRV_TRSF_SEAMLESS_CUBEMAP: 0x40
      ACCDRV_STREAM_LEGACY: ((ACCDRVstream)0x1)
      ACCDRV_STREAM_PER_THREAD: ((ACCDRVstream)0x2)
      ACCDRV_LAUNCH_PARAM_END: ((void *)0x0)
      ACCDRV_LAUNCH_PARAM_BUFFER_POINTER: ((void *)0x1)
      ACCDRV_LAUNCH_PARAM_BUFFER_SIZE: ((void *)0x2)
      ACCDRV_DEVICE_CPU: ((ACCDRVdevice)-1)
      ACCDRV_DEVICE_INVALID: ((ACCDRVdevice)-2)
    enumerations:
      - tag: ACCDRVresult_enum
        typedefs: [ACCDRVresult]
        names_macro: ACCDRV_ERROR_NAMES_
        values:
          ACCDRV_SUCCESS: 0
          ACCDRV_ERROR_INVALID_VALUE: 1
          ACCDRV_ERROR_OUT_OF_MEMORY: 2
          ACCDRV_ERROR_NOT_INITIALIZED: 3
          ACCDRV_ERROR_DEINITIALIZED: 4
          ACCDRV_ERROR_PROFILER_DISABLED: 5
          ACCDRV_ERROR_PROFILER_NOT_INITIALIZED: 6
          ACCDRV_ERROR_PROFILER_ALREADY_STARTED: 7
          ACCDRV_ERROR_PROFILER_ALREADY_STOPPED: 8
          ACCDRV_ERROR_STUB_LIBRARY: 34
          ACCDRV_ERROR_CALL_REQUIRES_NEWER_DRIVER: 36
          ACCDRV_ERROR_DEVICE_UNAVAILABLE: 46
          ACCDRV_ERROR_NO_DEVICE: 100
          ACCDRV_ERROR_INVALID_DEVICE: 101
          ACCDRV_ERROR_DEVICE_NOT_LICENSED: 102
          ACCDRV_ERROR_INVALID_IMAGE: 200
          ACCDRV_ERROR_INVALID_CONTEXT: 201
          ACCDRV_ERROR_CONTEXT_ALREADY_CURRENT: 202
          ACCDRV_ERROR_MAP_FAILED: 205
          ACCDRV_ERROR_UNMAP_FAILED: 206
          ACCDRV_ERROR_ARRAY_IS_MAPPED: 207
          ACCDRV_ERROR_ALREADY_MAPPED: 208
          ACCDRV_ERROR_NO_BINARY_FOR_GPU: 209
          ACCDRV_ERROR_ALREADY_ACQUIRED: 210
          ACCDRV_ERROR_NOT_MAPPED: 211
          ACCDRV_ERROR_NOT_MAPPED_AS_ARRAY: 212
          ACCDRV_ERROR_NOT_MAPPED_AS_POINTER: 213
          ACCDRV_ERROR_ECC_UNCORRECTABLE: 214
          ACCDRV_ERROR_UNSUPPORTED_LIMIT: 215
          ACCDRV_ERROR_CONTEXT_ALREADY_IN_USE: 216
          ACCDRV_ERROR_PEER_ACCESS_UNSUPPORTED: 217
          ACCDRV_ERROR_INVALID_PTX: 218
          ACCDRV_ERROR_INVALID_GRAPHICS_CONTEXT: 219
          ACCDRV_ERROR_NVLINK_UNCORRECTABLE: 220
          ACCDRV_ERROR_JIT_COMPILER_NOT_FOUND: 221
          ACCDRV_ERROR_UNSUPPORTED_PTX_VERSION: 222
          ACCDRV_ERROR_JIT_COMPILATION_DISABLED: 223
          ACCDRV_ERROR_UNSUPPORTED_EXEC_AFFINITY: 224
          ACCDRV_ERROR_UNSUPPORTED_DEVSIDE_SYNC: 225
          ACCDRV_ERROR_CONTAINED: 226
          ACCDRV_ERROR_INVALID_SOURCE: 300
          ACCDRV_ERROR_FILE_NOT_FOUND: 301
          ACCDRV_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND: 302
          ACCDRV_ERROR_SHARED_OBJECT_INIT_FAILED: 303
          ACCDRV_ERROR_OPERATING_SYSTEM: 304
          ACCDRV_ERROR_INVALID_HANDLE: 400
          ACCDRV_ERROR_ILLEGAL_STATE: 401
          ACCDRV_ERROR_LOSSY_QUERY: 402
          ACCDRV_ERROR_NOT_FOUND: 500
          ACCDRV_ERROR_NOT_READY: 600
          ACCDRV_ERROR_ILLEGAL_ADDRESS: 700
          ACCDRV_ERROR_LAUNCH_OUT_OF_RESOURCES: 701
          ACCDRV_ERROR_LAUNCH_TIMEOUT: 702
          ACCDRV_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING: 703
          ACCDRV_ERROR_PEER_ACCESS_ALREADY_ENABLED: 704
          ACCDRV_ERROR_PEER_ACCESS_NOT_ENABLED: 705
          ACCDRV_ERROR_PRIMARY_CONTEXT_ACTIVE: 708
          ACCDRV_ERROR_CONTEXT_IS_DESTROYED: 709
          ACCDRV_ERROR_ASSERT: 710
          ACCDRV_ERROR_TOO_MANY_PEERS: 711
          ACCDRV_ERROR_HOST_MEMORY_ALREADY_REGISTERED: 712
          ACCDRV_ERROR_HOST_MEMORY_NOT_REGISTERED: 713
          ACCDRV_ERROR_HARDWARE_STACK_ERROR: 714
          ACCDRV_ERROR_ILLEGAL_INSTRUCTION: 715
          ACCDRV_ERROR_MISALIGNED_ADDRESS: 716
          ACCDRV_ERROR_INVALID_ADDRESS_SPACE: 717
          ACCDRV_ERROR_INVALID_PC: 718
          ACCDRV_ERROR_LAUNCH_FAILED: 719
          ACCDRV_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE: 720
          ACCDRV_ERROR_TENSOR_MEMORY_LEAK: 721
          ACCDRV_ERROR_NOT_PERMITTED: 800
          ACCDRV_ERROR_NOT_SUPPORTED: 801
          ACCDRV_ERROR_SYSTEM_NOT_READY: 802
          ACCDRV_ERROR_SYSTEM_DRIVER_MISMATCH: 803
          ACCDRV_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE: 804
          ACCDRV_ERROR_MPS_CONNECTION_FAILED: 805
          ACCDRV_ERROR_MPS_RPC_FAILURE: 806
          ACCDRV_ERROR_MPS_SERVER_NOT_READY: 807
          ACCDRV_ERROR_MPS_MAX_CLIENTS_REACHED: 808
          ACCDRV_ERROR_MPS_MAX_CONNECTIONS_REACHED: 809
          ACCDRV_ERROR_MPS_CLIENT_TERMINATED: 810
          ACCDRV_ERROR_CDP_NOT_SUPPORTED: 811
          ACCDRV_ERROR_CDP_VERSION_MISMATCH: 812
          ACCDRV_ERROR_STREAM_CAPTURE_UNSUPPORTED: 900
          ACCDRV_ERROR_STREAM_CAPTURE_INVALIDATED: 901
          ACCDRV_ERROR_STREAM_CAPTURE_MERGE: 902
          ACCDRV_ERROR_STREAM_CAPTURE_UNMATCHED: 903
          ACCDRV_ERROR_STREAM_CAPTURE_UNJOINED: 904
          ACCDRV_ERROR_STREAM_CAPTURE_ISOLATION: 905
          ACCDRV_ERROR_STREAM_CAPTURE_IMPLICIT: 906
          ACCDRV_ERROR_CAPTURED_EVENT: 907
          ACCDRV_ERROR_STREAM_CAPTURE_WRONG_THREAD: 908
          ACCDRV_ERROR_TIMEOUT: 909
          ACCDRV_ERROR_GRAPH_EXEC_UPDATE_FAILURE: 910
          ACCDRV_ERROR_EXTERNAL_DEVICE: 911
          ACCDRV_ERROR_INVALID_CLUSTER_SIZE: 912
          ACCDRV_ERROR_FUNCTION_NOT_LOADED: 913
          ACCDRV_ERROR_INVALID_RESOURCE_TYPE: 914
          ACCDRV_ERROR_INVALID_RESOURCE_CONFIGURATION: 915
          ACCDRV_ERROR_KEY_ROTATION: 916
          ACCDRV_ERROR_UNKNOWN: 999
      - tag: ACCDRVdevice_attribute_enum
        typedefs: [ACCDRVdevice_attribute]
        values:
          ACCDRV_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK: 1
          ACCDRV_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X: 2
          ACCDRV_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y: 3
          ACCDRV_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z: 4
          ACCDRV_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X: 5
          ACCDRV_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y: 6
          ACCDRV_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z: 7
          ACCDRV_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK: 8
          ACCDRV_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK: 8
          ACCDRV_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY: 9
          ACCDRV_DEVICE_ATTRIBUTE_WARP_SIZE: 10
          ACCDRV_DEVICE_ATTRIBUTE_MAX_PITCH: 11
          ACCDRV_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK: 12
          ACCDRV_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK: 12
          ACCDRV_DEVICE_ATTRIBUTE_CLOCK_RATE: 13
          ACCDRV_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT: 14
          ACCDRV_DEVICE_ATTRIBUTE_GPU_OVERLAP: 15
          ACCDRV_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT: 16
          ACCDRV_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT: 17
          ACCDRV_DEVICE_ATTRIBUTE_INTEGRATED: 18
          ACCDRV_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY: 19
          ACCDRV_DEVICE_ATTRIBUTE_COMPUTE_MODE: 20
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH: 21
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH: 22
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT: 23
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH: 24
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT: 25
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH: 26
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH: 27
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT: 28
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS: 29
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH: 27
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT: 28
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES: 29
          ACCDRV_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT: 30
          ACCDRV_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS: 31
          ACCDRV_DEVICE_ATTRIBUTE_ECC_ENABLED: 32
          ACCDRV_DEVICE_ATTRIBUTE_PCI_BUS_ID: 33
          ACCDRV_DEVICE_ATTRIBUTE_PCI_DEVICE_ID: 34
          ACCDRV_DEVICE_ATTRIBUTE_TCC_DRIVER: 35
          ACCDRV_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE: 36
          ACCDRV_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH: 37
          ACCDRV_DEVICE_ATTRIBUTE_L2_CACHE_SIZE: 38
          ACCDRV_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR: 39
          ACCDRV_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT: 40
          ACCDRV_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING: 41
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH: 42
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS: 43
          ACCDRV_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER: 44
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH: 45
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT: 46
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE: 47
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE: 48
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE: 49
          ACCDRV_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID: 50
          ACCDRV_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT: 51
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH: 52
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH: 53
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS: 54
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH: 55
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH: 56
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT: 57
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH: 58
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT: 59
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH: 60
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH: 61
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS: 62
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH: 63
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT: 64
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS: 65
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH: 66
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH: 67
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS: 68
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH: 69
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH: 70
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT: 71
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH: 72
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH: 73
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT: 74
          ACCDRV_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: 75
          ACCDRV_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: 76
          ACCDRV_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH: 77
          ACCDRV_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED: 78
          ACCDRV_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED: 79
          ACCDRV_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED: 80
          ACCDRV_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR: 81
          ACCDRV_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR: 82
          ACCDRV_DEVICE_ATTRIBUTE_MANAGED_MEMORY: 83
          ACCDRV_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD: 84
          ACCDRV_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID: 85
          ACCDRV_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED: 86
          ACCDRV_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO: 87
          ACCDRV_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS: 88
          ACCDRV_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS: 89
          ACCDRV_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED: 90
          ACCDRV_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM: 91
          ACCDRV_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1: 92
          ACCDRV_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1: 93
          ACCDRV_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1: 94
          ACCDRV_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH: 95
          ACCDRV_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH: 96
          ACCDRV_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: 97
          ACCDRV_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES: 98
          ACCDRV_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED: 99
          ACCDRV_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES: 100
          ACCDRV_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST: 101
          ACCDRV_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED: 102
          ACCDRV_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: 102
          ACCDRV_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED: 103
          ACCDRV_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED: 104
          ACCDRV_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED: 105
          ACCDRV_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR: 106
          ACCDRV_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED: 107
          ACCDRV_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE: 108
          ACCDRV_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE: 109
          ACCDRV_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED: 110
          ACCDRV_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK: 111
          ACCDRV_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED: 112
          ACCDRV_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED: 113
          ACCDRV_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED: 114
          ACCDRV_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED: 115
          ACCDRV_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED: 116
          ACCDRV_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS: 117
          ACCDRV_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING: 118
          ACCDRV_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES: 119
          ACCDRV_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH: 120
          ACCDRV_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED: 121
          ACCDRV_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS: 122
          ACCDRV_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR: 123
          ACCDRV_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED: 124
          ACCDRV_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED: 125
          ACCDRV_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT: 126
          ACCDRV_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED: 127
          ACCDRV_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED: 128
          ACCDRV_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS: 129
          ACCDRV_DEVICE_ATTRIBUTE_NUMA_CONFIG: 130
          ACCDRV_DEVICE_ATTRIBUTE_NUMA_ID: 131
          ACCDRV_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED: 132
          ACCDRV_DEVICE_ATTRIBUTE_MPS_ENABLED: 133
          ACCDRV_DEVICE_ATTRIBUTE_HOST_NUMA_ID: 134
          ACCDRV_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED: 135
          ACCDRV_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK: 136
          ACCDRV_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH: 137
          ACCDRV_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED: 138
          ACCDRV_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID: 139
          ACCDRV_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID: 140
          ACCDRV_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: 141
          ACCDRV_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED: 142
          ACCDRV_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED: 143
          ACCDRV_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED: 144
          ACCDRV_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: 145
          ACCDRV_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED: 146
          ACCDRV_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED: 147
          ACCDRV_DEVICE_ATTRIBUTE_MAX: 148
      - tag: ACCDRVdevice_P2PAttribute_enum
        typedefs: [ACCDRVdevice_P2PAttribute]
        values:
          ACCDRV_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK: 1
          ACCDRV_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED: 2
          ACCDRV_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED: 3
          ACCDRV_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED: 4
          ACCDRV_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED: 4
          ACCDRV_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED: 5
      - tag: ACCDRVcomputemode_enum
        typedefs: [ACCDRVcomputemode]
        values:
          ACCDRV_COMPUTEMODE_DEFAULT: 0
          ACCDRV_COMPUTEMODE_PROHIBITED: 2
          ACCDRV_COMPUTEMODE_EXCLUSIVE_PROCESS: 3
      - tag: ACCDRVctx_flags_enum
        typedefs: [ACCDRVctx_flags]
        values:
          ACCDRV_CTX_SCHED_AUTO: 0
          ACCDRV_CTX_SCHED_SPIN: 1
          ACCDRV_CTX_SCHED_YIELD: 2
          ACCDRV_CTX_SCHED_BLOCKING_SYNC: 4
          ACCDRV_CTX_BLOCKING_SYNC: 4
          ACCDRV_CTX_SCHED_MASK: 7
          ACCDRV_CTX_MAP_HOST: 8
          ACCDRV_CTX_LMEM_RESIZE_TO_MAX: 16
          ACCDRV_CTX_COREDUMP_ENABLE: 32
          ACCDRV_CTX_USER_COREDUMP_ENABLE: 64
          ACCDRV_CTX_SYNC_MEMOPS: 128
          ACCDRV_CTX_FLAGS_MASK: 255
      - tag: ACCDRVfunc_cache_enum
        typedefs: [ACCDRVfunc_cache]
        values:
          ACCDRV_FUNC_CACHE_PREFER_NONE: 0
          ACCDRV_FUNC_CACHE_PREFER_SHARED: 1
          ACCDRV_FUNC_CACHE_PREFER_L1: 2
          ACCDRV_FUNC_CACHE_PREFER_EQUAL: 3
      - tag: ACCDRVstream_flags_enum
        typedefs: [ACCDRVstream_flags]
        values:
          ACCDRV_STREAM_DEFAULT: 0
          ACCDRV_STREAM_NON_BLOCKING: 1
      - tag: ACCDRVevent_flags_enum
        typedefs: [ACCDRVevent_flags]
        values:
          ACCDRV_EVENT_DEFAULT: 0
          ACCDRV_EVENT_BLOCKING_SYNC: 1
          ACCDRV_EVENT_DISABLE_TIMING: 2
          ACCDRV_EVENT_INTERPROCESS: 4
      - tag: ACCDRVevent_record_flags_enum
        typedefs: [ACCDRVevent_record_flags]
        values:
          ACCDRV_EVENT_RECORD_DEFAULT: 0
          ACCDRV_EVENT_RECORD_EXTERNAL: 1
      - tag: ACCDRVevent_wait_flags_enum
        typedefs: [ACCDRVevent_wait_flags]
        values:
          ACCDRV_EVENT_WAIT_DEFAULT: 0
          ACCDRV_EVENT_WAIT_EXTERNAL: 1
      - tag: ACCDRVmemorytype_enum
        typedefs: [ACCDRVmemorytype]
        values:
          ACCDRV_MEMORYTYPE_HOST: 1
          ACCDRV_MEMORYTYPE_DEVICE: 2
          ACCDRV_MEMORYTYPE_ARRAY: 3
          ACCDRV_MEMORYTYPE_UNIFIED: 4
      - tag: ACCDRVmemAttach_flags_enum
        typedefs: [ACCDRVmemAttach_flags]
        values:
          ACCDRV_MEM_ATTACH_GLOBAL: 1
          ACCDRV_MEM_ATTACH_HOST: 2
          ACCDRV_MEM_ATTACH_SINGLE: 4
      - tag: ACCDRVmem_advise_enum
        typedefs: [ACCDRVmem_advise]
        values:
          ACCDRV_MEM_ADVISE_SET_READ_MOSTLY: 1
          ACCDRV_MEM_ADVISE_UNSET_READ_MOSTLY: 2
          ACCDRV_MEM_ADVISE_SET_PREFERRED_LOCATION: 3
          ACCDRV_MEM_ADVISE_UNSET_PREFERRED_LOCATION: 4
          ACCDRV_MEM_ADVISE_SET_ACCESSED_BY: 5
          ACCDRV_MEM_ADVISE_UNSET_ACCESSED_BY: 6
      - tag: ACCDRVmemPool_attribute_enum
        typedefs: [ACCDRVmemPool_attribute]
        values:
          ACCDRV_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES: 1
          ACCDRV_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC: 2
          ACCDRV_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES: 3
          ACCDRV_MEMPOOL_ATTR_RELEASE_THRESHOLD: 4
          ACCDRV_MEMPOOL_ATTR_RESERVED_MEM_CURRENT: 5
          ACCDRV_MEMPOOL_ATTR_RESERVED_MEM_HIGH: 6
          ACCDRV_MEMPOOL_ATTR_USED_MEM_CURRENT: 7
          ACCDRV_MEMPOOL_ATTR_USED_MEM_HIGH: 8
      - tag: ACCDRVmemLocationType_enum
        typedefs: [ACCDRVmemLocationType]
        values:
          ACCDRV_MEM_LOCATION_TYPE_INVALID: 0
          ACCDRV_MEM_LOCATION_TYPE_NONE: 0
          ACCDRV_MEM_LOCATION_TYPE_DEVICE: 1
          ACCDRV_MEM_LOCATION_TYPE_HOST: 2
          ACCDRV_MEM_LOCATION_TYPE_HOST_NUMA: 3
          ACCDRV_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT: 4
          ACCDRV_MEM_LOCATION_TYPE_MAX: 2147483647
      - tag: ACCDRVmemAllocationType_enum
        typedefs: [ACCDRVmemAllocationType]
        values:
          ACCDRV_MEM_ALLOCATION_TYPE_INVALID: 0
          ACCDRV_MEM_ALLOCATION_TYPE_PINNED: 1
          ACCDRV_MEM_ALLOCATION_TYPE_MANAGED: 2
          ACCDRV_MEM_ALLOCATION_TYPE_MAX: 2147483647
      - tag: ACCDRVmemAllocationHandleType_enum
        typedefs: [ACCDRVmemAllocationHandleType]
        values:
          ACCDRV_MEM_HANDLE_TYPE_NONE: 0
          ACCDRV_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR: 1
          ACCDRV_MEM_HANDLE_TYPE_WIN32: 2
          ACCDRV_MEM_HANDLE_TYPE_WIN32_KMT: 4
          ACCDRV_MEM_HANDLE_TYPE_FABRIC: 8
          ACCDRV_MEM_HANDLE_TYPE_MAX: 2147483647
      - tag: ACCDRVmemAccess_flags_enum
        typedefs: [ACCDRVmemAccess_flags]
        values:
          ACCDRV_MEM_ACCESS_FLAGS_PROT_NONE: 0
          ACCDRV_MEM_ACCESS_FLAGS_PROT_READ: 1
          ACCDRV_MEM_ACCESS_FLAGS_PROT_READWRITE: 3
          ACCDRV_MEM_ACCESS_FLAGS_PROT_MAX: 2147483647
      - tag: ACCDRVmemAllocationGranularity_flags_enum
        typedefs: [ACCDRVmemAllocationGranularity_flags]
        values:
          ACCDRV_MEM_ALLOC_GRANULARITY_MINIMUM: 0
          ACCDRV_MEM_ALLOC_GRANULARITY_RECOMMENDED: 1
      - tag: ACCDRVmemAllocationCompType_enum
        typedefs: [ACCDRVmemAllocationCompType]
        values:
          ACCDRV_MEM_ALLOCATION_COMP_NONE: 0
          ACCDRV_MEM_ALLOCATION_COMP_GENERIC: 1
      - tag: ACCDRVaddress_mode_enum
        typedefs: [ACCDRVaddress_mode]
        values:
          ACCDRV_TR_ADDRESS_MODE_WRAP: 0
          ACCDRV_TR_ADDRESS_MODE_CLAMP: 1
          ACCDRV_TR_ADDRESS_MODE_MIRROR: 2
          ACCDRV_TR_ADDRESS_MODE_BORDER: 3
      - tag: ACCDRVfilter_mode_enum
        typedefs: [ACCDRVfilter_mode]
        values:
          ACCDRV_TR_FILTER_MODE_POINT: 0
          ACCDRV_TR_FILTER_MODE_LINEAR: 1
      - tag: ACCDRVresourcetype_enum
        typedefs: [ACCDRVresourcetype]
        values:
          ACCDRV_RESOURCE_TYPE_ARRAY: 0
          ACCDRV_RESOURCE_TYPE_MIPMAPPED_ARRAY: 1
          ACCDRV_RESOURCE_TYPE_LINEAR: 2
          ACCDRV_RESOURCE_TYPE_PITCH2D: 3
      - tag: ACCDRVjit_target_enum
        typedefs: [ACCDRVjit_target]
        values:
          ACCDRV_TARGET_COMPUTE_30: 30
          ACCDRV_TARGET_COMPUTE_32: 32
          ACCDRV_TARGET_COMPUTE_35: 35
          ACCDRV_TARGET_COMPUTE_37: 37
          ACCDRV_TARGET_COMPUTE_50: 50
          ACCDRV_TARGET_COMPUTE_52: 52
          ACCDRV_TARGET_COMPUTE_53: 53
          ACCDRV_TARGET_COMPUTE_60: 60
          ACCDRV_TARGET_COMPUTE_61: 61
          ACCDRV_TARGET_COMPUTE_62: 62
          ACCDRV_TARGET_COMPUTE_70: 70
          ACCDRV_TARGET_COMPUTE_72: 72
          ACCDRV_TARGET_COMPUTE_75: 75
          ACCDRV_TARGET_COMPUTE_80: 80
          ACCDRV_TARGET_COMPUTE_86: 86
          ACCDRV_TARGET_COMPUTE_87: 87
          ACCDRV_TARGET_COMPUTE_89: 89
          ACCDRV_TARGET_COMPUTE_90: 90
          ACCDRV_TARGET_COMPUTE_100: 100
          ACCDRV_TARGET_COMPUTE_110: 110
          ACCDRV_TARGET_COMPUTE_103: 103
          ACCDRV_TARGET_COMPUTE_120: 120
          ACCDRV_TARGET_COMPUTE_121: 121
          ACCDRV_TARGET_COMPUTE_90A: 65626
          ACCDRV_TARGET_COMPUTE_100A: 65636
          ACCDRV_TARGET_COMPUTE_110A: 65646
          ACCDRV_TARGET_COMPUTE_103A: 65639
          ACCDRV_TARGET_COMPUTE_120A: 65656
          ACCDRV_TARGET_COMPUTE_121A: 65657
          ACCDRV_TARGET_COMPUTE_100F: 131172
          ACCDRV_TARGET_COMPUTE_110F: 131182
          ACCDRV_TARGET_COMPUTE_103F: 131175
          ACCDRV_TARGET_COMPUTE_120F: 131192
          ACCDRV_TARGET_COMPUTE_121F: 131193
      - tag: ACCDRVjit_fallback_enum
        typedefs: [ACCDRVjit_fallback]
        values:
          ACCDRV_PREFER_PTX: 0
          ACCDRV_PREFER_BINARY: 1
      - tag: ACCDRVjit_cacheMode_enum
        typedefs: [ACCDRVjit_cacheMode]
        values:
          ACCDRV_JIT_CACHE_OPTION_NONE: 0
          ACCDRV_JIT_CACHE_OPTION_CG: 1
          ACCDRV_JIT_CACHE_OPTION_CA: 2
      - tag: ACCDRVoccupancy_flags_enum
        typedefs: [ACCDRVoccupancy_flags]
        values:
          ACCDRV_OCCUPANCY_DEFAULT: 0
          ACCDRV_OCCUPANCY_DISABLE_CACHING_OVERRIDE: 1
      - tag: ACCDRVshared_carveout_enum
        typedefs: [ACCDRVshared_carveout]
        values:
          ACCDRV_SHAREDMEM_CARVEOUT_DEFAULT: -1
          ACCDRV_SHAREDMEM_CARVEOUT_MAX_SHARED: 100
          ACCDRV_SHAREDMEM_CARVEOUT_MAX_L1: 0
      - tag: ACCDRVlimit_enum
        typedefs: [ACCDRVlimit]
        values:
          ACCDRV_LIMIT_STACK_SIZE: 0
          ACCDRV_LIMIT_PRINTF_FIFO_SIZE: 1
          ACCDRV_LIMIT_MALLOC_HEAP_SIZE: 2
          ACCDRV_LIMIT_DEV_RUNTIME_SYNC_DEPTH: 3
          ACCDRV_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT: 4
          ACCDRV_LIMIT_MAX_L2_FETCH_GRANULARITY: 5
          ACCDRV_LIMIT_PERSISTING_L2_CACHE_SIZE: 6
      - tag: ACCDRVpointer_attribute_enum
        typedefs: [ACCDRVpointer_attribute]
        values:
          ACCDRV_POINTER_ATTRIBUTE_CONTEXT: 1
          ACCDRV_POINTER_ATTRIBUTE_MEMORY_TYPE: 2
          ACCDRV_POINTER_ATTRIBUTE_DEVICE_POINTER: 3
          ACCDRV_POINTER_ATTRIBUTE_HOST_POINTER: 4
          ACCDRV_POINTER_ATTRIBUTE_IS_MANAGED: 8
          ACCDRV_POINTER_ATTRIBUTE_DEVICE_ORDINAL: 9
          ACCDRV_POINTER_ATTRIBUTE_RANGE_START_ADDR: 11
          ACCDRV_POINTER_ATTRIBUTE_RANGE_SIZE: 12
          ACCDRV_POINTER_ATTRIBUTE_MAPPED: 13
      - tag: ACCDRVarray_format_enum
        typedefs: [ACCDRVarray_format]
        values:
          ACCDRV_AD_FORMAT_UNSIGNED_INT8: 1
          ACCDRV_AD_FORMAT_UNSIGNED_INT16: 2
          ACCDRV_AD_FORMAT_UNSIGNED_INT32: 3
          ACCDRV_AD_FORMAT_SIGNED_INT8: 8
          ACCDRV_AD_FORMAT_SIGNED_INT16: 9
          ACCDRV_AD_FORMAT_SIGNED_INT32: 10
          ACCDRV_AD_FORMAT_HALF: 16
          ACCDRV_AD_FORMAT_FLOAT: 32
      - tag: ACCDRVresourceViewFormat_enum
        typedefs: [ACCDRVresourceViewFormat]
        values:
          ACCDRV_RES_VIEW_FORMAT_NONE: 0
          ACCDRV_RES_VIEW_FORMAT_UINT_1X8: 1
          ACCDRV_RES_VIEW_FORMAT_UINT_2X8: 2
          ACCDRV_RES_VIEW_FORMAT_UINT_4X8: 3
          ACCDRV_RES_VIEW_FORMAT_SINT_1X8: 4
          ACCDRV_RES_VIEW_FORMAT_SINT_2X8: 5
          ACCDRV_RES_VIEW_FORMAT_SINT_4X8: 6
          ACCDRV_RES_VIEW_FORMAT_UINT_1X16: 7
          ACCDRV_RES_VIEW_FORMAT_UINT_2X16: 8
          ACCDRV_RES_VIEW_FORMAT_UINT_4X16: 9
          ACCDRV_RES_VIEW_FORMAT_SINT_1X16: 10
          ACCDRV_RES_VIEW_FORMAT_SINT_2X16: 11
          ACCDRV_RES_VIEW_FORMAT_SINT_4X16: 12
          ACCDRV_RES_VIEW_FORMAT_UINT_1X32: 13
          ACCDRV_RES_VIEW_FORMAT_UINT_2X32: 14
          ACCDRV_RES_VIEW_FORMAT_UINT_4X32: 15
          ACCDRV_RES_VIEW_FORMAT_SINT_1X32: 16
          ACCDRV_RES_VIEW_FORMAT_SINT_2X32: 17
          ACCDRV_RES_VIEW_FORMAT_SINT_4X32: 18
          ACCDRV_RES_VIEW_FORMAT_FLOAT_1X16: 19
          ACCDRV_RES_VIEW_FORMAT_FLOAT_2X16: 20
          ACCDRV_RES_VIEW_FORMAT_FLOAT_4X16: 21
          ACCDRV_RES_VIEW_FORMAT_FLOAT_1X32: 22
          ACCDRV_RES_VIEW_FORMAT_FLOAT_2X32: 23
          ACCDRV_RES_VIEW_FORMAT_FLOAT_4X32: 24
      - tag: ACCDRVfunction_attribute_enum
        typedefs: [ACCDRVfunction_attribute]
        values:
          ACCDRV_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: 0
          ACCDRV_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: 1
          ACCDRV_FUNC_ATTRIBUTE_CONST_SIZE_BYTES: 2
          ACCDRV_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES: 3
          ACCDRV_FUNC_ATTRIBUTE_NUM_REGS: 4
          ACCDRV_FUNC_ATTRIBUTE_PTX_VERSION: 5
          ACCDRV_FUNC_ATTRIBUTE_BINARY_VERSION: 6
          ACCDRV_FUNC_ATTRIBUTE_CACHE_MODE_CA: 7
          ACCDRV_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES: 8
          ACCDRV_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: 9
      - tag: ACCDRVjit_option_enum
        typedefs: [ACCDRVjit_option]
        values:
          ACCDRV_JIT_MAX_REGISTERS: 0
          ACCDRV_JIT_THREADS_PER_BLOCK: 1
          ACCDRV_JIT_WALL_TIME: 2
          ACCDRV_JIT_INFO_LOG_BUFFER: 3
          ACCDRV_JIT_INFO_LOG_BUFFER_SIZE_BYTES: 4
          ACCDRV_JIT_ERROR_LOG_BUFFER: 5
          ACCDRV_JIT_ERROR_LOG_BUFFER_SIZE_BYTES: 6
          ACCDRV_JIT_OPTIMIZATION_LEVEL: 7
          ACCDRV_JIT_TARGET_FROM_CUCONTEXT: 8
          ACCDRV_JIT_TARGET: 9
          ACCDRV_JIT_FALLBACK_STRATEGY: 10
          ACCDRV_JIT_GENERATE_DEBUG_INFO: 11
          ACCDRV_JIT_LOG_VERBOSE: 12
          ACCDRV_JIT_GENERATE_LINE_INFO: 13
          ACCDRV_JIT_CACHE_MODE: 14
          ACCDRV_JIT_FAST_COMPILE: 16
      - tag: ACCDRVjitInputType_enum
        typedefs: [ACCDRVjitInputType]
        values:
          ACCDRV_JIT_INPUT_CUBIN: 0
          ACCDRV_JIT_INPUT_PTX: 1
          ACCDRV_JIT_INPUT_FATBINARY: 2
    hip:
      lacks:
        - names: ["accdrv[A-Z]*"]
          advice: >-
            The driver API loads NVIDIA's code. Use the runtime's functions, or keep this code under
            #ifndef ACC_BACKEND_HIP.
    policy:
      formerly_unmapped: true
      advice: >-
        This part of the driver API has no neutral form. Use the runtime function that does the same
        (accGraphLaunch for cuGraphLaunch), or keep this code under #ifdef ACC_BACKEND_CUDA.
      prefixes: [cuArray, cuArray3D, cuCheckpoint, cuCoredump, cuCtx, cuDestroyExternal,
        cuDevResource, cuDevSmResource, cuDevice, cuDriver, cuEvent, cuExternal, cuFlushGPU, cuFunc,
        cuGetError, cuGetExportTable, cuGetProcAddress, cuGraph, cuGraphics, cuGreenCtx, cuGL,
        cuEGL, cuVDPAU, cuD3D, cuImportExternal, cuInit, cuIpc, cuKernel, cuLaunch, cuLibrary,
        cuLink, cuLogs, cuMem, cuMemcpy, cuMemset, cuMipmappedArray, cuModule, cuMulticast,
        cuOccupancy, cuParamSet, cuParamSetf, cuParamSeti, cuParamSetv, cuPointer, cuProfiler,
        cuSignalExternal, cuStream, cuSurfObject, cuSurfRef, cuTensorMap, cuTexObject, cuTexRef,
        cuThreadExchange, cuUserObject, cuWaitExternal, CU_, CUDA_SUCCESS, CUDA_ERROR_, CUDA_CB,
        CUDAAPI, CUDA_ARRAY, CUDA_BATCH_MEM_OP_, CUDA_CHILD_GRAPH_, CUDA_CONDITIONAL_NODE_,
        CUDA_COOPERATIVE_LAUNCH_, CUDA_EVENT_RECORD_NODE_, CUDA_EVENT_WAIT_NODE_, CUDA_EXT_SEM_,
        CUDA_EXTERNAL_, CUDA_GRAPH_INSTANTIATE_, CUDA_HOST_NODE_, CUDA_KERNEL_NODE_,
        CUDA_LAUNCH_PARAMS, CUDA_MEM_ALLOC_NODE_, CUDA_MEM_FREE_NODE_, CUDA_MEMCPY2D, CUDA_MEMCPY3D,
        CUDA_MEMCPY_NODE_, CUDA_MEMSET_NODE_, CUDA_POINTER_ATTRIBUTE_, CUDA_RESOURCE_,
        CUDA_TEXTURE_DESC, CUaccess, CUaddress, CUarray, CUasync, CUatomic, CUcheckpoint, CUcig,
        CUcluster, CUcomputemode, CUcontext, CUcoredump, CUctx, CUdev, CUdevice, CUdeviceptr,
        CUdevprop, CUdriver, CUegl, CUevent, CUexec, CUextent, CUexternal, CUfilter, CUflush,
        CUfunc, CUfunction, CUgraph, CUgraphics, CUgreen, CUhost, CUipc, CUjit, CUkernel, CUlaunch,
        CUlibrary, CUlimit, CUlink, CUlog, CUlogs, CUmem, CUmemcpy, CUmemory, CUmemorytype,
        CUmipmapped, CUmodule, CUmulticast, CUoccupancy, CUoffset, CUpointer, CUprocess, CUresource,
        CUresourcetype, CUresult, CUshared, CUsharedconfig, CUstream, CUsurf, CUsurfref,
        CUsynchronization, CUtensor, CUtex, CUtexref, CUuser, CUuuid, cudaGetDriverEntryPoint,
        cudaGetExportTable, cudaDriverEntryPoint, cudaLibrary, cudaKernel_t, cudaFunction_t,
        cudaGetKernel, cudaGetFuncBySymbol, cudaJit]
      headers:
        cudaTypedefs.h: {manual: ""}
        cudaProfiler.h: {manual: ""}
        cudaProfilerTypedefs.h: {manual: ""}
