// The C++ overloads of <acc/runtime.h>. Each does what the C function of its
// name does, and takes a typed pointer, a variable or a kernel without a cast.
#ifndef ACC_NEUTRAL_OVERLOADS_H
#define ACC_NEUTRAL_OVERLOADS_H

// ---- Memory, streams and events ----

template <class T> static inline accError_t accMalloc(T **pointer, size_t bytes) {
  return ::accMalloc((void **)pointer, bytes);
}
template <class T>
static inline accError_t accMallocPitch(T **pointer, size_t *pitch, size_t width, size_t height) {
  return ::accMallocPitch((void **)pointer, pitch, width, height);
}
template <class T>
static inline accError_t accMallocManaged(T **pointer, size_t bytes,
                                          unsigned flags = accMemAttachGlobal) {
  return ::accMallocManaged((void **)pointer, bytes, flags);
}
template <class T>
static inline accError_t accMallocHost(T **pointer, size_t bytes, unsigned flags = 0) {
  return ::accHostAlloc((void **)pointer, bytes, flags);
}
template <class T>
static inline accError_t accHostAlloc(T **pointer, size_t bytes, unsigned flags) {
  return ::accHostAlloc((void **)pointer, bytes, flags);
}
template <class T>
static inline accError_t accHostGetDevicePointer(T **devicePointer, void *hostPointer,
                                                 unsigned flags) {
  return ::accHostGetDevicePointer((void **)devicePointer, hostPointer, flags);
}
template <class T>
static inline accError_t accMallocAsync(T **pointer, size_t bytes, accStream_t stream) {
  return ::accMallocAsync((void **)pointer, bytes, stream);
}
template <class T>
static inline accError_t accMallocAsync(T **pointer, size_t bytes, accMemPool_t pool,
                                        accStream_t stream) {
  return ::accMallocFromPoolAsync((void **)pointer, bytes, pool, stream);
}
template <class T>
static inline accError_t accMallocFromPoolAsync(T **pointer, size_t bytes, accMemPool_t pool,
                                                accStream_t stream) {
  return ::accMallocFromPoolAsync((void **)pointer, bytes, pool, stream);
}
template <class T>
static inline accError_t accStreamAttachMemAsync(accStream_t stream, T *pointer, size_t bytes = 0,
                                                 unsigned flags = accMemAttachSingle) {
  return ::accStreamAttachMemAsync(stream, (void *)pointer, bytes, flags);
}
static inline accError_t accEventCreate(accEvent_t *event, unsigned flags) {
  return ::accEventCreateWithFlags(event, flags);
}

// Before CUDA 13, these two took a device number or accCpuDeviceId in place of a location.
static inline accMemLocation accLocationOfDevice_(int device) {
  accMemLocation location = accMemLocation();
  location.type = device == accCpuDeviceId ? accMemLocationTypeHost : accMemLocationTypeDevice;
  location.id = device == accCpuDeviceId ? 0 : device;
  return location;
}
static inline accError_t accMemAdvise(const void *pointer, size_t bytes, accMemoryAdvise advice,
                                      int device) {
  return ::accMemAdvise(pointer, bytes, advice, accLocationOfDevice_(device));
}
static inline accError_t accMemPrefetchAsync(const void *pointer, size_t bytes, int device,
                                             accStream_t stream = 0) {
  return ::accMemPrefetchAsync(pointer, bytes, accLocationOfDevice_(device), 0, stream);
}

// ---- Symbols ----

// The size of a variable, or the largest size for an array of unknown bound.
template <class T> struct accSymbolSize_ {
  static const size_t value = sizeof(T);
};
template <class T> struct accSymbolSize_<T[]> {
  static const size_t value = ~(size_t)0;
};

template <class T>
static inline accError_t accCheckSymbol_(const T &symbol, size_t offset, size_t bytes) {
  return ACC_CHECK_SYMBOL_((const void *)&symbol, accSymbolSize_<T>::value, offset, bytes);
}

// Enables the overloads that take the variable itself. In a host source CUDA has only the C
// functions, so there a pointer argument must mean the variable's address, and these are disabled
// for it.
template <class T> struct accIfVariable_ {
  typedef accError_t Result_;
};
#ifndef ACC_KERNEL_SOURCE
template <class T> struct accIfVariable_<T *> {};
#endif

template <class T>
static inline typename accIfVariable_<T>::Result_
accMemcpyToSymbol(const T &symbol, const void *from, size_t bytes, size_t offset = 0,
                  accMemcpyKind kind = accMemcpyHostToDevice) {
  if (accError_t error = accCheckSymbol_(symbol, offset, bytes)) return error;
  return ::accMemcpyToSymbol((const void *)&symbol, from, bytes, offset, kind);
}
template <class T>
static inline typename accIfVariable_<T>::Result_
accMemcpyToSymbolAsync(const T &symbol, const void *from, size_t bytes, size_t offset = 0,
                       accMemcpyKind kind = accMemcpyHostToDevice, accStream_t stream = 0) {
  if (accError_t error = accCheckSymbol_(symbol, offset, bytes)) return error;
  return ::accMemcpyToSymbolAsync((const void *)&symbol, from, bytes, offset, kind, stream);
}
template <class T>
static inline typename accIfVariable_<T>::Result_
accMemcpyFromSymbol(void *to, const T &symbol, size_t bytes, size_t offset = 0,
                    accMemcpyKind kind = accMemcpyDeviceToHost) {
  if (accError_t error = accCheckSymbol_(symbol, offset, bytes)) return error;
  return ::accMemcpyFromSymbol(to, (const void *)&symbol, bytes, offset, kind);
}
template <class T>
static inline typename accIfVariable_<T>::Result_
accMemcpyFromSymbolAsync(void *to, const T &symbol, size_t bytes, size_t offset = 0,
                         accMemcpyKind kind = accMemcpyDeviceToHost, accStream_t stream = 0) {
  if (accError_t error = accCheckSymbol_(symbol, offset, bytes)) return error;
  return ::accMemcpyFromSymbolAsync(to, (const void *)&symbol, bytes, offset, kind, stream);
}
template <class T>
static inline typename accIfVariable_<T>::Result_ accGetSymbolAddress(void **pointer,
                                                                      const T &symbol) {
  return ::accGetSymbolAddress(pointer, (const void *)&symbol);
}
template <class T>
static inline typename accIfVariable_<T>::Result_ accGetSymbolSize(size_t *bytes, const T &symbol) {
  if (bytes && accSymbolSize_<T>::value != accSymbolSize_<char[]>::value) {
    *bytes = accSymbolSize_<T>::value;
    return accCheckSymbol_(symbol, 0, 0);
  }
  return ::accGetSymbolSize(bytes, (const void *)&symbol);
}

// ---- Kernels ----

template <class T>
static inline accError_t accFuncGetAttributes(accFuncAttributes *attributes, T *kernel) {
  return ::accFuncGetAttributes(attributes, (const void *)kernel);
}
template <class T>
static inline accError_t accFuncSetAttribute(T *kernel, accFuncAttribute attribute, int value) {
  return ::accFuncSetAttribute((const void *)kernel, attribute, value);
}
template <class T> static inline accError_t accFuncSetCacheConfig(T *kernel, accFuncCache config) {
  return ::accFuncSetCacheConfig((const void *)kernel, config);
}
template <class T>
static inline accError_t accFuncSetSharedMemConfig(T *kernel, accSharedMemConfig config) {
  return ::accFuncSetSharedMemConfig((const void *)kernel, config);
}
template <class T>
static inline accError_t accOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, T kernel,
                                                                      int blockSize,
                                                                      size_t sharedBytes) {
  return ::accOccupancyMaxActiveBlocksPerMultiprocessor(blocks, (const void *)kernel, blockSize,
                                                        sharedBytes);
}
template <class T>
static inline accError_t
accOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks, T kernel, int blockSize,
                                                      size_t sharedBytes, unsigned flags) {
  return ::accOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, (const void *)kernel,
                                                                 blockSize, sharedBytes, flags);
}
template <class T>
static inline accError_t accOccupancyAvailableDynamicSMemPerBlock(size_t *sharedBytes, T *kernel,
                                                                  int blocks, int blockSize) {
  return ::accOccupancyAvailableDynamicSMemPerBlock(sharedBytes, (const void *)kernel, blocks,
                                                    blockSize);
}

template <class Function, class T>
static inline accError_t
accOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(int *gridSize, int *blockSize, T kernel,
                                                       Function sharedBytes, int limit = 0,
                                                       unsigned flags = 0) {
  const int warp = 32;
  int processors = 0, device = 0, most = 0;
  if (!gridSize || !blockSize || limit < 0) // Null makes this call record accErrorInvalidValue.
    return accGetDevice(0);
  accGetDevice(&device);
  accDeviceGetAttribute(&processors, accDevAttrMultiProcessorCount, device);
  *gridSize = *blockSize = 0;
  accFuncAttributes attributes;
  if (accError_t error = ::accFuncGetAttributes(&attributes, (const void *)kernel)) return error;
  const int largest = attributes.maxThreadsPerBlock;
  for (int size = limit && limit < largest ? limit : largest; size > 0;
       size = (size - 1) / warp * warp) {
    int blocks = 0;
    if (accError_t error = ::accOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
            &blocks, (const void *)kernel, size, sharedBytes(size), flags))
      return error;
    if (blocks * size <= most) continue;
    most = blocks * size;
    *gridSize = blocks * processors;
    *blockSize = size;
  }
  return accSuccess;
}
template <class Function, class T>
static inline accError_t
accOccupancyMaxPotentialBlockSizeVariableSMem(int *gridSize, int *blockSize, T kernel,
                                              Function sharedBytes, int limit = 0) {
  return accOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(gridSize, blockSize, kernel,
                                                                sharedBytes, limit);
}

// For where the shared memory does not depend on the block size.
struct accFixedSharedBytes_ {
  size_t bytes;
  size_t operator()(int) const { return bytes; }
};
template <class T>
static inline accError_t
accOccupancyMaxPotentialBlockSizeWithFlags(int *gridSize, int *blockSize, T kernel,
                                           size_t sharedBytes = 0, int limit = 0,
                                           unsigned flags = 0) {
  const accFixedSharedBytes_ fixed = {sharedBytes};
  return accOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(gridSize, blockSize, kernel, fixed,
                                                                limit, flags);
}
template <class T>
static inline accError_t accOccupancyMaxPotentialBlockSize(int *gridSize, int *blockSize, T kernel,
                                                           size_t sharedBytes = 0, int limit = 0) {
  return accOccupancyMaxPotentialBlockSizeWithFlags(gridSize, blockSize, kernel, sharedBytes,
                                                    limit);
}

#endif
