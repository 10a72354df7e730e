/* The functions of <acc/runtime.h> on the CUDA backend: each calls its original. */
#ifndef ACC_CUDA_RUNTIME_H
#define ACC_CUDA_RUNTIME_H

ACC_DEVICE_API_ accError_t accGetLastError(void) { return cudaGetLastError(); }
ACC_DEVICE_API_ accError_t accPeekAtLastError(void) { return cudaPeekAtLastError(); }
ACC_DEVICE_API_ const char *accGetErrorName(accError_t error) { return cudaGetErrorName(error); }
ACC_DEVICE_API_ const char *accGetErrorString(accError_t error) {
  return cudaGetErrorString(error);
}
ACC_API_ accError_t accDriverGetVersion(int *version) { return cudaDriverGetVersion(version); }
ACC_DEVICE_API_ accError_t accRuntimeGetVersion(int *version) {
  return cudaRuntimeGetVersion(version);
}
ACC_DEVICE_API_ accError_t accGetDeviceCount(int *count) { return cudaGetDeviceCount(count); }
ACC_API_ accError_t accSetDevice(int device) { return cudaSetDevice(device); }
ACC_DEVICE_API_ accError_t accGetDevice(int *device) { return cudaGetDevice(device); }
ACC_API_ accError_t accInitDevice(int device, unsigned deviceFlags, unsigned flags) {
  return cudaInitDevice(device, deviceFlags, flags);
}
ACC_API_ accError_t accChooseDevice(int *device, const struct accDeviceProp *wanted) {
  return cudaChooseDevice(device, wanted);
}
ACC_API_ accError_t accGetDeviceProperties(struct accDeviceProp *properties, int device) {
  return cudaGetDeviceProperties(properties, device);
}
ACC_DEVICE_API_ accError_t accDeviceGetAttribute(int *value, enum accDeviceAttr attribute,
                                                 int device) {
  return cudaDeviceGetAttribute(value, attribute, device);
}
ACC_API_ accError_t accDeviceGetPCIBusId(char *address, int size, int device) {
  return cudaDeviceGetPCIBusId(address, size, device);
}
ACC_API_ accError_t accDeviceGetByPCIBusId(int *device, const char *address) {
  return cudaDeviceGetByPCIBusId(device, address);
}
ACC_API_ accError_t accSetDeviceFlags(unsigned flags) { return cudaSetDeviceFlags(flags); }
ACC_API_ accError_t accGetDeviceFlags(unsigned *flags) { return cudaGetDeviceFlags(flags); }
ACC_API_ accError_t accDeviceSetLimit(enum accLimit limit, size_t value) {
  return cudaDeviceSetLimit(limit, value);
}
ACC_DEVICE_API_ accError_t accDeviceGetLimit(size_t *value, enum accLimit limit) {
  return cudaDeviceGetLimit(value, limit);
}
ACC_API_ accError_t accDeviceSetCacheConfig(enum accFuncCache config) {
  return cudaDeviceSetCacheConfig(config);
}
ACC_DEVICE_API_ accError_t accDeviceGetCacheConfig(enum accFuncCache *config) {
  return cudaDeviceGetCacheConfig(config);
}
ACC_API_ accError_t accCtxResetPersistingL2Cache(void) { return cudaCtxResetPersistingL2Cache(); }
ACC_API_ accError_t accDeviceSynchronize(void) { return cudaDeviceSynchronize(); }
ACC_API_ accError_t accDeviceReset(void) { return cudaDeviceReset(); }
ACC_API_ accError_t accProfilerStart(void) { return cudaProfilerStart(); }
ACC_API_ accError_t accProfilerStop(void) { return cudaProfilerStop(); }
ACC_API_ accError_t accDeviceCanAccessPeer(int *can, int device, int peer) {
  return cudaDeviceCanAccessPeer(can, device, peer);
}
ACC_API_ accError_t accDeviceGetP2PAttribute(int *value, enum accDeviceP2PAttr attribute,
                                             int device, int peer) {
  return cudaDeviceGetP2PAttribute(value, attribute, device, peer);
}
ACC_API_ accError_t accDeviceEnablePeerAccess(int peer, unsigned flags) {
  return cudaDeviceEnablePeerAccess(peer, flags);
}
ACC_API_ accError_t accDeviceDisablePeerAccess(int peer) {
  return cudaDeviceDisablePeerAccess(peer);
}
ACC_DEVICE_API_ accError_t accMalloc(void **pointer, size_t bytes) {
  return cudaMalloc(pointer, bytes);
}
ACC_API_ accError_t accMallocPitch(void **pointer, size_t *pitch, size_t width, size_t height) {
  return cudaMallocPitch(pointer, pitch, width, height);
}
ACC_API_ accError_t accMalloc3D(struct accPitchedPtr *pointer, struct accExtent extent) {
  return cudaMalloc3D(pointer, extent);
}
ACC_API_ accError_t accMallocManaged(void **pointer, size_t bytes, unsigned flags) {
  return cudaMallocManaged(pointer, bytes, flags);
}
ACC_DEVICE_API_ accError_t accFree(void *pointer) { return cudaFree(pointer); }
ACC_API_ accError_t accMallocHost(void **pointer, size_t bytes) {
  return cudaMallocHost(pointer, bytes);
}
ACC_API_ accError_t accHostAlloc(void **pointer, size_t bytes, unsigned flags) {
  return cudaHostAlloc(pointer, bytes, flags);
}
ACC_API_ accError_t accFreeHost(void *pointer) { return cudaFreeHost(pointer); }
ACC_API_ accError_t accHostRegister(void *pointer, size_t bytes, unsigned flags) {
  return cudaHostRegister(pointer, bytes, flags);
}
ACC_API_ accError_t accHostUnregister(void *pointer) { return cudaHostUnregister(pointer); }
ACC_API_ accError_t accHostGetDevicePointer(void **devicePointer, void *hostPointer,
                                            unsigned flags) {
  return cudaHostGetDevicePointer(devicePointer, hostPointer, flags);
}
ACC_API_ accError_t accHostGetFlags(unsigned *flags, void *hostPointer) {
  return cudaHostGetFlags(flags, hostPointer);
}
ACC_API_ accError_t accPointerGetAttributes(struct accPointerAttributes *attributes,
                                            const void *pointer) {
  return cudaPointerGetAttributes(attributes, pointer);
}
ACC_API_ accError_t accMemGetInfo(size_t *freeBytes, size_t *totalBytes) {
  return cudaMemGetInfo(freeBytes, totalBytes);
}
ACC_API_ accError_t accMemAdvise(const void *pointer, size_t bytes, enum accMemoryAdvise advice,
                                 struct accMemLocation location) {
#if CUDART_VERSION >= 13000
  return cudaMemAdvise(pointer, bytes, advice, location);
#else
  return cudaMemAdvise_v2(pointer, bytes, advice, location);
#endif
}
ACC_API_ accError_t accMemPrefetchAsync(const void *pointer, size_t bytes,
                                        struct accMemLocation location, unsigned flags,
                                        accStream_t stream) {
#if CUDART_VERSION >= 13000
  return cudaMemPrefetchAsync(pointer, bytes, location, flags, stream);
#else
  return cudaMemPrefetchAsync_v2(pointer, bytes, location, flags, stream);
#endif
}
ACC_API_ accError_t accStreamAttachMemAsync(accStream_t stream, void *pointer, size_t bytes,
                                            unsigned flags) {
  return cudaStreamAttachMemAsync(stream, pointer, bytes, flags);
}
ACC_API_ accError_t accMallocAsync(void **pointer, size_t bytes, accStream_t stream) {
  return cudaMallocAsync(pointer, bytes, stream);
}
ACC_API_ accError_t accMallocFromPoolAsync(void **pointer, size_t bytes, accMemPool_t pool,
                                           accStream_t stream) {
  return cudaMallocFromPoolAsync(pointer, bytes, pool, stream);
}
ACC_API_ accError_t accFreeAsync(void *pointer, accStream_t stream) {
  return cudaFreeAsync(pointer, stream);
}
ACC_API_ accError_t accDeviceGetDefaultMemPool(accMemPool_t *pool, int device) {
  return cudaDeviceGetDefaultMemPool(pool, device);
}
ACC_API_ accError_t accDeviceGetMemPool(accMemPool_t *pool, int device) {
  return cudaDeviceGetMemPool(pool, device);
}
ACC_API_ accError_t accDeviceSetMemPool(int device, accMemPool_t pool) {
  return cudaDeviceSetMemPool(device, pool);
}
ACC_API_ accError_t accMemPoolCreate(accMemPool_t *pool, const struct accMemPoolProps *properties) {
  return cudaMemPoolCreate(pool, properties);
}
ACC_API_ accError_t accMemPoolDestroy(accMemPool_t pool) { return cudaMemPoolDestroy(pool); }
ACC_API_ accError_t accMemPoolSetAttribute(accMemPool_t pool, enum accMemPoolAttr attribute,
                                           void *value) {
  return cudaMemPoolSetAttribute(pool, attribute, value);
}
ACC_API_ accError_t accMemPoolGetAttribute(accMemPool_t pool, enum accMemPoolAttr attribute,
                                           void *value) {
  return cudaMemPoolGetAttribute(pool, attribute, value);
}
ACC_API_ accError_t accMemPoolSetAccess(accMemPool_t pool, const struct accMemAccessDesc *list,
                                        size_t count) {
  return cudaMemPoolSetAccess(pool, list, count);
}
ACC_API_ accError_t accMemPoolGetAccess(enum accMemAccessFlags *flags, accMemPool_t pool,
                                        struct accMemLocation *location) {
  return cudaMemPoolGetAccess(flags, pool, location);
}
ACC_API_ accError_t accMemPoolTrimTo(accMemPool_t pool, size_t bytesToKeep) {
  return cudaMemPoolTrimTo(pool, bytesToKeep);
}
ACC_API_ accError_t accMemcpy(void *to, const void *from, size_t bytes, enum accMemcpyKind kind) {
  return cudaMemcpy(to, from, bytes, kind);
}
ACC_DEVICE_API_ accError_t accMemcpyAsync(void *to, const void *from, size_t bytes,
                                          enum accMemcpyKind kind, accStream_t stream) {
  return cudaMemcpyAsync(to, from, bytes, kind, stream);
}
ACC_API_ accError_t accMemcpy2D(void *to, size_t toPitch, const void *from, size_t fromPitch,
                                size_t width, size_t height, enum accMemcpyKind kind) {
  return cudaMemcpy2D(to, toPitch, from, fromPitch, width, height, kind);
}
ACC_DEVICE_API_ accError_t accMemcpy2DAsync(void *to, size_t toPitch, const void *from,
                                            size_t fromPitch, size_t width, size_t height,
                                            enum accMemcpyKind kind, accStream_t stream) {
  return cudaMemcpy2DAsync(to, toPitch, from, fromPitch, width, height, kind, stream);
}
ACC_API_ accError_t accMemcpy3D(const struct accMemcpy3DParms *copy) { return cudaMemcpy3D(copy); }
ACC_DEVICE_API_ accError_t accMemcpy3DAsync(const struct accMemcpy3DParms *copy,
                                            accStream_t stream) {
  return cudaMemcpy3DAsync(copy, stream);
}
ACC_API_ accError_t accMemcpyPeer(void *to, int toDevice, const void *from, int fromDevice,
                                  size_t bytes) {
  return cudaMemcpyPeer(to, toDevice, from, fromDevice, bytes);
}
ACC_API_ accError_t accMemcpyPeerAsync(void *to, int toDevice, const void *from, int fromDevice,
                                       size_t bytes, accStream_t stream) {
  return cudaMemcpyPeerAsync(to, toDevice, from, fromDevice, bytes, stream);
}
ACC_API_ accError_t accMemcpy3DPeer(const struct accMemcpy3DPeerParms *copy) {
  return cudaMemcpy3DPeer(copy);
}
ACC_API_ accError_t accMemcpy3DPeerAsync(const struct accMemcpy3DPeerParms *copy,
                                         accStream_t stream) {
  return cudaMemcpy3DPeerAsync(copy, stream);
}
ACC_API_ accError_t accMemset(void *to, int value, size_t bytes) {
  return cudaMemset(to, value, bytes);
}
ACC_DEVICE_API_ accError_t accMemsetAsync(void *to, int value, size_t bytes, accStream_t stream) {
  return cudaMemsetAsync(to, value, bytes, stream);
}
ACC_API_ accError_t accMemset2D(void *to, size_t pitch, int value, size_t width, size_t height) {
  return cudaMemset2D(to, pitch, value, width, height);
}
ACC_DEVICE_API_ accError_t accMemset2DAsync(void *to, size_t pitch, int value, size_t width,
                                            size_t height, accStream_t stream) {
  return cudaMemset2DAsync(to, pitch, value, width, height, stream);
}
ACC_API_ accError_t accMemset3D(struct accPitchedPtr to, int value, struct accExtent extent) {
  return cudaMemset3D(to, value, extent);
}
ACC_DEVICE_API_ accError_t accMemset3DAsync(struct accPitchedPtr to, int value,
                                            struct accExtent extent, accStream_t stream) {
  return cudaMemset3DAsync(to, value, extent, stream);
}
ACC_API_ struct accExtent make_accExtent(size_t width, size_t height, size_t depth) {
  return make_cudaExtent(width, height, depth);
}
ACC_API_ struct accPos make_accPos(size_t x, size_t y, size_t z) { return make_cudaPos(x, y, z); }
ACC_API_ struct accPitchedPtr make_accPitchedPtr(void *pointer, size_t pitch, size_t width,
                                                 size_t height) {
  return make_cudaPitchedPtr(pointer, pitch, width, height);
}
ACC_API_ accError_t accMemcpyToSymbol(const void *symbol, const void *from, size_t bytes,
                                      size_t offset, enum accMemcpyKind kind) {
  return cudaMemcpyToSymbol(symbol, from, bytes, offset, kind);
}
ACC_API_ accError_t accMemcpyFromSymbol(void *to, const void *symbol, size_t bytes, size_t offset,
                                        enum accMemcpyKind kind) {
  return cudaMemcpyFromSymbol(to, symbol, bytes, offset, kind);
}
ACC_API_ accError_t accMemcpyToSymbolAsync(const void *symbol, const void *from, size_t bytes,
                                           size_t offset, enum accMemcpyKind kind,
                                           accStream_t stream) {
  return cudaMemcpyToSymbolAsync(symbol, from, bytes, offset, kind, stream);
}
ACC_API_ accError_t accMemcpyFromSymbolAsync(void *to, const void *symbol, size_t bytes,
                                             size_t offset, enum accMemcpyKind kind,
                                             accStream_t stream) {
  return cudaMemcpyFromSymbolAsync(to, symbol, bytes, offset, kind, stream);
}
ACC_API_ accError_t accGetSymbolAddress(void **pointer, const void *symbol) {
  return cudaGetSymbolAddress(pointer, symbol);
}
ACC_API_ accError_t accGetSymbolSize(size_t *bytes, const void *symbol) {
  return cudaGetSymbolSize(bytes, symbol);
}
ACC_API_ accError_t accStreamCreate(accStream_t *stream) { return cudaStreamCreate(stream); }
ACC_DEVICE_API_ accError_t accStreamCreateWithFlags(accStream_t *stream, unsigned flags) {
  return cudaStreamCreateWithFlags(stream, flags);
}
ACC_API_ accError_t accStreamCreateWithPriority(accStream_t *stream, unsigned flags, int priority) {
  return cudaStreamCreateWithPriority(stream, flags, priority);
}
ACC_DEVICE_API_ accError_t accStreamDestroy(accStream_t stream) {
  return cudaStreamDestroy(stream);
}
ACC_API_ accError_t accDeviceGetStreamPriorityRange(int *least, int *greatest) {
  return cudaDeviceGetStreamPriorityRange(least, greatest);
}
ACC_API_ accError_t accStreamGetFlags(accStream_t stream, unsigned *flags) {
  return cudaStreamGetFlags(stream, flags);
}
ACC_API_ accError_t accStreamGetPriority(accStream_t stream, int *priority) {
  return cudaStreamGetPriority(stream, priority);
}
ACC_API_ accError_t accStreamGetDevice(accStream_t stream, int *device) {
#if CUDART_VERSION >= 12080
  return cudaStreamGetDevice(stream, device);
#else
  return (void)stream, (void)device, cudaErrorNotSupported;
#endif
}
ACC_API_ accError_t accStreamGetId(accStream_t stream, unsigned long long *id) {
  return cudaStreamGetId(stream, id);
}
ACC_API_ accError_t accStreamSetAttribute(accStream_t stream, accStreamAttrID attribute,
                                          const accStreamAttrValue *value) {
  return cudaStreamSetAttribute(stream, attribute, value);
}
ACC_API_ accError_t accStreamGetAttribute(accStream_t stream, accStreamAttrID attribute,
                                          accStreamAttrValue *value) {
  return cudaStreamGetAttribute(stream, attribute, value);
}
ACC_API_ accError_t accStreamCopyAttributes(accStream_t to, accStream_t from) {
  return cudaStreamCopyAttributes(to, from);
}
ACC_API_ accError_t accStreamSynchronize(accStream_t stream) {
  return cudaStreamSynchronize(stream);
}
ACC_API_ accError_t accStreamQuery(accStream_t stream) { return cudaStreamQuery(stream); }
ACC_DEVICE_API_ accError_t accStreamWaitEvent(accStream_t stream, accEvent_t event,
                                              unsigned flags) {
  return cudaStreamWaitEvent(stream, event, flags);
}
ACC_API_ accError_t accLaunchHostFunc(accStream_t stream, accHostFn_t function, void *data) {
  return cudaLaunchHostFunc(stream, function, data);
}
ACC_API_ accError_t accStreamAddCallback(accStream_t stream, accStreamCallback_t callback,
                                         void *data, unsigned flags) {
  return cudaStreamAddCallback(stream, callback, data, flags);
}
ACC_API_ accError_t accEventCreate(accEvent_t *event) { return cudaEventCreate(event); }
ACC_DEVICE_API_ accError_t accEventCreateWithFlags(accEvent_t *event, unsigned flags) {
  return cudaEventCreateWithFlags(event, flags);
}
ACC_DEVICE_API_ accError_t accEventDestroy(accEvent_t event) { return cudaEventDestroy(event); }
ACC_DEVICE_API_ accError_t accEventRecord(accEvent_t event, accStream_t stream) {
  return cudaEventRecord(event, stream);
}
ACC_DEVICE_API_ accError_t accEventRecordWithFlags(accEvent_t event, accStream_t stream,
                                                   unsigned flags) {
  return cudaEventRecordWithFlags(event, stream, flags);
}
ACC_API_ accError_t accEventSynchronize(accEvent_t event) { return cudaEventSynchronize(event); }
ACC_API_ accError_t accEventQuery(accEvent_t event) { return cudaEventQuery(event); }
ACC_API_ accError_t accEventElapsedTime(float *milliseconds, accEvent_t start, accEvent_t end) {
  return cudaEventElapsedTime(milliseconds, start, end);
}
ACC_DEVICE_API_ accError_t accFuncGetAttributes(struct accFuncAttributes *attributes,
                                                const void *kernel) {
  return cudaFuncGetAttributes(attributes, kernel);
}
ACC_API_ accError_t accFuncSetAttribute(const void *kernel, enum accFuncAttribute attribute,
                                        int value) {
  return cudaFuncSetAttribute(kernel, attribute, value);
}
ACC_API_ accError_t accFuncSetCacheConfig(const void *kernel, enum accFuncCache config) {
  return cudaFuncSetCacheConfig(kernel, config);
}
ACC_DEVICE_API_ accError_t accOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks,
                                                                        const void *kernel,
                                                                        int blockSize,
                                                                        size_t sharedBytes) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, kernel, blockSize, sharedBytes);
}
ACC_DEVICE_API_ accError_t accOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *blocks, const void *kernel, int blockSize, size_t sharedBytes, unsigned flags) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, kernel, blockSize,
                                                                sharedBytes, flags);
}
ACC_API_ accError_t accOccupancyAvailableDynamicSMemPerBlock(size_t *sharedBytes,
                                                             const void *kernel, int blocks,
                                                             int blockSize) {
  return cudaOccupancyAvailableDynamicSMemPerBlock(sharedBytes, kernel, blocks, blockSize);
}

/* CUDA deprecates these, which must not draw a warning in every program. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
ACC_API_ accError_t accDeviceSetSharedMemConfig(enum accSharedMemConfig config) {
  return cudaDeviceSetSharedMemConfig(config);
}
ACC_API_ accError_t accDeviceGetSharedMemConfig(enum accSharedMemConfig *config) {
  return cudaDeviceGetSharedMemConfig(config);
}
ACC_API_ accError_t accFuncSetSharedMemConfig(const void *kernel, enum accSharedMemConfig config) {
  return cudaFuncSetSharedMemConfig(kernel, config);
}
#pragma GCC diagnostic pop

#endif
