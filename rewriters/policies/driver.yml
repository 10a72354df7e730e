# The driver API: no mapping, so each use is a manual finding.
version: 1
library: driver
advice: >-
  The driver API has no neutral form. Use the runtime function that does the same (accMalloc for
  cuMemAlloc, accSetDevice for a context, accLaunch for a module's kernel). Otherwise keep this
  code under #ifdef ACC_BACKEND_CUDA.
prefixes: [cuArray, cuArray3D, cuCheckpoint, cuCoredump, cuCtx, cuDestroyExternal, cuDevResource,
  cuDevSmResource, cuDevice, cuDriver, cuEvent, cuExternal, cuFlushGPU, cuFunc, cuGetError,
  cuGetExportTable, cuGetProcAddress, cuGraph, cuGraphics, cuGreenCtx, cuGL, cuEGL, cuVDPAU, cuD3D,
  cuImportExternal, cuInit, cuIpc, cuKernel, cuLaunch, cuLibrary, cuLink, cuLogs, cuMem, cuMemcpy,
  cuMemset, cuMipmappedArray, cuModule, cuMulticast, cuOccupancy, cuParamSet, cuParamSetf,
  cuParamSeti, cuParamSetv, cuPointer, cuProfiler, cuSignalExternal, cuStream, cuSurfObject,
  cuSurfRef, cuTensorMap, cuTexObject, cuTexRef, cuThreadExchange, cuUserObject, cuWaitExternal,
  CU_, CUDA_SUCCESS, CUDA_ERROR_, CUDA_CB, CUDAAPI, CUDA_ARRAY, CUDA_BATCH_MEM_OP_,
  CUDA_CHILD_GRAPH_, CUDA_CONDITIONAL_NODE_, CUDA_COOPERATIVE_LAUNCH_, CUDA_EVENT_RECORD_NODE_,
  CUDA_EVENT_WAIT_NODE_, CUDA_EXT_SEM_, CUDA_EXTERNAL_, CUDA_GRAPH_INSTANTIATE_, CUDA_HOST_NODE_,
  CUDA_KERNEL_NODE_, CUDA_LAUNCH_PARAMS, CUDA_MEM_ALLOC_NODE_, CUDA_MEM_FREE_NODE_, CUDA_MEMCPY2D,
  CUDA_MEMCPY3D, CUDA_MEMCPY_NODE_, CUDA_MEMSET_NODE_, CUDA_POINTER_ATTRIBUTE_, CUDA_RESOURCE_,
  CUDA_TEXTURE_DESC, CUaccess, CUaddress, CUarray, CUasync, CUatomic, CUcheckpoint, CUcig,
  CUcluster, CUcomputemode, CUcontext, CUcoredump, CUctx, CUdev, CUdevice, CUdeviceptr, CUdevprop,
  CUdriver, CUegl, CUevent, CUexec, CUextent, CUexternal, CUfilter, CUflush, CUfunc, CUfunction,
  CUgraph, CUgraphics, CUgreen, CUhost, CUipc, CUjit, CUkernel, CUlaunch, CUlibrary, CUlimit,
  CUlink, CUlog, CUlogs, CUmem, CUmemcpy, CUmemory, CUmemorytype, CUmipmapped, CUmodule,
  CUmulticast, CUoccupancy, CUoffset, CUpointer, CUprocess, CUresource, CUresourcetype, CUresult,
  CUshared, CUsharedconfig, CUstream, CUsurf, CUsurfref, CUsynchronization, CUtensor, CUtex,
  CUtexref, CUuser, CUuuid, cudaGetDriverEntryPoint, cudaGetExportTable, cudaDriverEntryPoint,
  cudaLibrary, cudaKernel_t, cudaFunction_t, cudaGetKernel, cudaGetFuncBySymbol, cudaJit]
headers:
  cudaTypedefs.h: {manual: ""}
  cudaProfiler.h: {manual: ""}
  cudaProfilerTypedefs.h: {manual: ""}
  cuda.h: acc/driver.h # Most programs include it for nothing but its version.
guards:
  __cuda_cuda_h__: {manual: ""}
types:
  cuuint32_t: {manual: ""}
  cuuint64_t: {manual: ""}
