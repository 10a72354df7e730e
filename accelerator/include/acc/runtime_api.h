/* <acc/runtime_api.h>: devices, memory, streams and events, in place of <cuda_runtime_api.h>. It is
 * <acc/runtime.h> without the C++ overloads, so that each name denotes one function.
 *
 * Each name is CUDA's with `acc` for `cuda`, and promises CUDA's behaviour, values and error codes.
 * On the CUDA backend it is a macro for its original. On the CPU backend work runs when it is
 * enqueued, so an Async function has finished when it returns.
 *
 * A function that returns accError_t also makes a failure the calling thread's last error. Beside
 * the errors named below, any of them may return accErrorInvalidValue for a null or out-of-range
 * argument, accErrorInvalidDevice for a device that does not exist, accErrorInvalidResourceHandle
 * for a stream or event that does not, and the error of a kernel that disabled the device.
 *
 * Structures are in acc/neutral/types.h, enumerations and constants in acc/neutral/values/, and
 * kernel launches in <acc/launch.h>. Graphs, textures and launches by address are in acc/runtime/.
 * ACC_DEVICE_API_ marks what CUDA also allows in device code. */
#ifndef ACC_RUNTIME_API_H
#define ACC_RUNTIME_API_H

#include <acc/detail/begin.h>

#include <acc/library_types.h>

#include ACC_BACKEND_PART_(runtime_api)

#ifdef ACC_BACKEND_DECLARES_
#ifdef __cplusplus
#define ACC_DEFAULT_(value) = value
extern "C" {
#else
#define ACC_DEFAULT_(value)
#endif

/* ---- Errors ---- */

/* Returns the calling thread's last error and clears it. A successful call does not clear it. */
ACC_DEVICE_API_ accError_t accGetLastError(void);
/* Returns the last error and keeps it. */
ACC_DEVICE_API_ accError_t accPeekAtLastError(void);
/* The code's name, as CUDA spells it on every backend, and its description. Both are static. */
ACC_DEVICE_API_ const char *accGetErrorName(accError_t error);
ACC_DEVICE_API_ const char *accGetErrorString(accError_t error);

/* ---- Devices ---- */

/* Versions are 1000 * major + 10 * minor. */
ACC_API_ accError_t accDriverGetVersion(int *version);
ACC_DEVICE_API_ accError_t accRuntimeGetVersion(int *version);
/* Fails with accErrorNoDevice if there is none. */
ACC_DEVICE_API_ accError_t accGetDeviceCount(int *count);
/* Each host thread has its own current device, at first device 0. */
ACC_API_ accError_t accSetDevice(int device);
ACC_DEVICE_API_ accError_t accGetDevice(int *device);
/* Prepares a device without making it current. `deviceFlags` count only if `flags` is
 * accInitDeviceFlagsAreValid. */
ACC_API_ accError_t accInitDevice(int device, unsigned deviceFlags, unsigned flags);
/* The device that best matches the fields of `wanted` that are not zero. */
ACC_API_ accError_t accChooseDevice(int *device, const struct accDeviceProp *wanted);
/* What a device is and can do: all of it, or one figure. */
ACC_API_ accError_t accGetDeviceProperties(struct accDeviceProp *properties, int device);
ACC_DEVICE_API_ accError_t accDeviceGetAttribute(int *value, enum accDeviceAttr attribute,
                                                 int device);
/* Convert between a device's number and its PCI address, "domain:bus:device.function". The first
 * writes at most `size` bytes. */
ACC_API_ accError_t accDeviceGetPCIBusId(char *address, int size, int device);
ACC_API_ accError_t accDeviceGetByPCIBusId(int *device, const char *address);
/* The current device's accDeviceSchedule... and accDeviceMapHost flags. */
ACC_API_ accError_t accSetDeviceFlags(unsigned flags);
ACC_API_ accError_t accGetDeviceFlags(unsigned *flags);
/* The current device's limits. An unknown one gives accErrorUnsupportedLimit. */
ACC_API_ accError_t accDeviceSetLimit(enum accLimit limit, size_t value);
ACC_DEVICE_API_ accError_t accDeviceGetLimit(size_t *value, enum accLimit limit);
/* Hints about the cache and the banks of shared memory. They change no result. */
ACC_API_ accError_t accDeviceSetCacheConfig(enum accFuncCache config);
ACC_DEVICE_API_ accError_t accDeviceGetCacheConfig(enum accFuncCache *config);
ACC_API_ accError_t accDeviceSetSharedMemConfig(enum accSharedMemConfig config);
ACC_API_ accError_t accDeviceGetSharedMemConfig(enum accSharedMemConfig *config);
ACC_API_ accError_t accCtxResetPersistingL2Cache(void);
/* Waits for all of the current device's work. */
ACC_API_ accError_t accDeviceSynchronize(void);
/* Destroys the current device's streams, events and memory (but not memory from a pool), restores
 * its limits, and enables it again after a kernel's fault. */
ACC_API_ accError_t accDeviceReset(void);
/* Mark the part of a run that a profiler should record. */
ACC_API_ accError_t accProfilerStart(void);
ACC_API_ accError_t accProfilerStop(void);

/* ---- Peers ---- */

/* Whether, and how well, `device` can reach the memory of `peer`. No device is its own peer. */
ACC_API_ accError_t accDeviceCanAccessPeer(int *can, int device, int peer);
ACC_API_ accError_t accDeviceGetP2PAttribute(int *value, enum accDeviceP2PAttr attribute,
                                             int device, int peer);
/* Lets the current device reach the memory of `peer`, or stops it. `flags` is 0. Doing either twice
 * gives accErrorPeerAccessAlreadyEnabled or accErrorPeerAccessNotEnabled. */
ACC_API_ accError_t accDeviceEnablePeerAccess(int peer, unsigned flags);
ACC_API_ accError_t accDeviceDisablePeerAccess(int peer);

/* ---- Memory ----
 * An allocation is aligned to 256 bytes, has unspecified contents, and belongs to the caller. One
 * of no bytes is NULL. One that does not fit gives accErrorMemoryAllocation. */

/* Memory on the current device. Release it with accFree. */
ACC_DEVICE_API_ accError_t accMalloc(void **pointer, size_t bytes);
/* The same for rows of `width` bytes, each padded to the pitch so that it is aligned. */
ACC_API_ accError_t accMallocPitch(void **pointer, size_t *pitch, size_t width, size_t height);
ACC_API_ accError_t accMalloc3D(struct accPitchedPtr *pointer, struct accExtent extent);
/* Memory that the host and every device may use. Release it with accFree. */
ACC_API_ accError_t accMallocManaged(void **pointer, size_t bytes,
                                     unsigned flags ACC_DEFAULT_(accMemAttachGlobal));
/* NULL does nothing. What is not the start of a live allocation gives accErrorInvalidValue. */
ACC_DEVICE_API_ accError_t accFree(void *pointer);
/* Pinned host memory, with accHostAlloc... flags or none. Release it with accFreeHost. */
ACC_API_ accError_t accMallocHost(void **pointer, size_t bytes);
ACC_API_ accError_t accHostAlloc(void **pointer, size_t bytes, unsigned flags);
ACC_API_ accError_t accFreeHost(void *pointer);
/* Register pins memory that the caller allocated, and Unregister unpins it. A range that overlaps a
 * registered one gives accErrorHostMemoryAlreadyRegistered. Unregister takes the start of a range,
 * and gives accErrorHostMemoryNotRegistered for any other address. */
ACC_API_ accError_t accHostRegister(void *pointer, size_t bytes, unsigned flags);
ACC_API_ accError_t accHostUnregister(void *pointer);
/* The address by which kernels reach pinned memory (`flags` is 0), and that memory's flags. */
ACC_API_ accError_t accHostGetDevicePointer(void **devicePointer, void *hostPointer,
                                            unsigned flags);
ACC_API_ accError_t accHostGetFlags(unsigned *flags, void *hostPointer);
/* What any address points into. Ordinary host memory is accMemoryTypeUnregistered. */
ACC_API_ accError_t accPointerGetAttributes(struct accPointerAttributes *attributes,
                                            const void *pointer);
/* The current device's free and total memory. */
ACC_API_ accError_t accMemGetInfo(size_t *freeBytes, size_t *totalBytes);
/* Hints about where managed memory will be used. They change no result. */
ACC_API_ accError_t accMemAdvise(const void *pointer, size_t bytes, enum accMemoryAdvise advice,
                                 struct accMemLocation location);
ACC_API_ accError_t accMemPrefetchAsync(const void *pointer, size_t bytes,
                                        struct accMemLocation location, unsigned flags,
                                        accStream_t stream ACC_DEFAULT_(0));
/* Promises that only `stream`, only the host, or anything uses a managed allocation. */
ACC_API_ accError_t accStreamAttachMemAsync(accStream_t stream, void *pointer,
                                            size_t bytes ACC_DEFAULT_(0),
                                            unsigned flags ACC_DEFAULT_(accMemAttachSingle));

/* ---- Stream-ordered memory and pools ---- */

/* Allocates in stream order, from the device's current pool or from `pool`. */
ACC_API_ accError_t accMallocAsync(void **pointer, size_t bytes, accStream_t stream);
ACC_API_ accError_t accMallocFromPoolAsync(void **pointer, size_t bytes, accMemPool_t pool,
                                           accStream_t stream);
/* Frees in stream order. It accepts memory from accMalloc, and accFree accepts that of a pool. */
ACC_API_ accError_t accFreeAsync(void *pointer, accStream_t stream);
/* Each device has a default pool, which cannot be destroyed. accMallocAsync uses the device's
 * current pool, which is the default one until accDeviceSetMemPool changes it. */
ACC_API_ accError_t accDeviceGetDefaultMemPool(accMemPool_t *pool, int device);
ACC_API_ accError_t accDeviceGetMemPool(accMemPool_t *pool, int device);
ACC_API_ accError_t accDeviceSetMemPool(int device, accMemPool_t pool);
/* A pool of the caller's. Its allocations stay valid after it is destroyed. The CPU backend cannot
 * share a pool between processes: any handle type but none gives accErrorNotSupported. */
ACC_API_ accError_t accMemPoolCreate(accMemPool_t *pool, const struct accMemPoolProps *properties);
ACC_API_ accError_t accMemPoolDestroy(accMemPool_t pool);
/* `value` points to an int for the accMemPoolReuse... switches, and otherwise to a uint64_t. The
 * ...Current attributes cannot be set, and the ...High ones can only be reset with 0. */
ACC_API_ accError_t accMemPoolSetAttribute(accMemPool_t pool, enum accMemPoolAttr attribute,
                                           void *value);
ACC_API_ accError_t accMemPoolGetAttribute(accMemPool_t pool, enum accMemPoolAttr attribute,
                                           void *value);
/* Which devices may use a pool's memory. Its own device always may. */
ACC_API_ accError_t accMemPoolSetAccess(accMemPool_t pool, const struct accMemAccessDesc *list,
                                        size_t count);
ACC_API_ accError_t accMemPoolGetAccess(enum accMemAccessFlags *flags, accMemPool_t pool,
                                        struct accMemLocation *location);
/* Gives unused memory back to the system. */
ACC_API_ accError_t accMemPoolTrimTo(accMemPool_t pool, size_t bytesToKeep);

/* ---- Copies and fills ----
 * Widths, pitches and x positions are in bytes. A range that runs past its allocation gives
 * accErrorInvalidValue, an unknown `kind` accErrorInvalidMemcpyDirection, and a copy's row that is
 * wider than a pitch accErrorInvalidPitchValue. Source and destination may not overlap. */

/* Copies `bytes` bytes. Each Async function is enqueued in `stream`; the others use the default
 * stream. */
ACC_API_ accError_t accMemcpy(void *to, const void *from, size_t bytes, enum accMemcpyKind kind);
ACC_DEVICE_API_ accError_t accMemcpyAsync(void *to, const void *from, size_t bytes,
                                          enum accMemcpyKind kind,
                                          accStream_t stream ACC_DEFAULT_(0));
/* Copies `height` rows, or a box. */
ACC_API_ accError_t accMemcpy2D(void *to, size_t toPitch, const void *from, size_t fromPitch,
                                size_t width, size_t height, enum accMemcpyKind kind);
ACC_DEVICE_API_ accError_t accMemcpy2DAsync(void *to, size_t toPitch, const void *from,
                                            size_t fromPitch, size_t width, size_t height,
                                            enum accMemcpyKind kind,
                                            accStream_t stream ACC_DEFAULT_(0));
ACC_API_ accError_t accMemcpy3D(const struct accMemcpy3DParms *copy);
ACC_DEVICE_API_ accError_t accMemcpy3DAsync(const struct accMemcpy3DParms *copy,
                                            accStream_t stream ACC_DEFAULT_(0));
/* Copies between two devices, with or without peer access. */
ACC_API_ accError_t accMemcpyPeer(void *to, int toDevice, const void *from, int fromDevice,
                                  size_t bytes);
ACC_API_ accError_t accMemcpyPeerAsync(void *to, int toDevice, const void *from, int fromDevice,
                                       size_t bytes, accStream_t stream ACC_DEFAULT_(0));
ACC_API_ accError_t accMemcpy3DPeer(const struct accMemcpy3DPeerParms *copy);
ACC_API_ accError_t accMemcpy3DPeerAsync(const struct accMemcpy3DPeerParms *copy,
                                         accStream_t stream ACC_DEFAULT_(0));
/* Fills a range, rows or a box with the low byte of `value`. */
ACC_API_ accError_t accMemset(void *to, int value, size_t bytes);
ACC_DEVICE_API_ accError_t accMemsetAsync(void *to, int value, size_t bytes,
                                          accStream_t stream ACC_DEFAULT_(0));
ACC_API_ accError_t accMemset2D(void *to, size_t pitch, int value, size_t width, size_t height);
ACC_DEVICE_API_ accError_t accMemset2DAsync(void *to, size_t pitch, int value, size_t width,
                                            size_t height, accStream_t stream ACC_DEFAULT_(0));
ACC_API_ accError_t accMemset3D(struct accPitchedPtr to, int value, struct accExtent extent);
ACC_DEVICE_API_ accError_t accMemset3DAsync(struct accPitchedPtr to, int value,
                                            struct accExtent extent,
                                            accStream_t stream ACC_DEFAULT_(0));
/* Build the arguments of the 3D functions. On CUDA these three need <acc/runtime.h>. */
ACC_API_ struct accExtent make_accExtent(size_t width, size_t height, size_t depth);
ACC_API_ struct accPos make_accPos(size_t x, size_t y, size_t z);
ACC_API_ struct accPitchedPtr make_accPitchedPtr(void *pointer, size_t pitch, size_t width,
                                                 size_t height);

/* ---- Symbols ----
 * A symbol is a __device__, __constant__ or __managed__ variable; anything else gives
 * accErrorInvalidSymbol. These forms take its address. C++ code passes the variable itself, and
 * only then does the fiber engine know its size. */

/* Copies to or from the variable, starting `offset` bytes into it. */
ACC_API_ accError_t accMemcpyToSymbol(const void *symbol, const void *from, size_t bytes,
                                      size_t offset ACC_DEFAULT_(0),
                                      enum accMemcpyKind kind ACC_DEFAULT_(accMemcpyHostToDevice));
ACC_API_ accError_t
accMemcpyFromSymbol(void *to, const void *symbol, size_t bytes, size_t offset ACC_DEFAULT_(0),
                    enum accMemcpyKind kind ACC_DEFAULT_(accMemcpyDeviceToHost));
ACC_API_ accError_t accMemcpyToSymbolAsync(const void *symbol, const void *from, size_t bytes,
                                           size_t offset, enum accMemcpyKind kind,
                                           accStream_t stream ACC_DEFAULT_(0));
ACC_API_ accError_t accMemcpyFromSymbolAsync(void *to, const void *symbol, size_t bytes,
                                             size_t offset, enum accMemcpyKind kind,
                                             accStream_t stream ACC_DEFAULT_(0));
/* The variable's address on the device, and its size. Given only an address, the fiber engine
 * answers the second with accErrorNotSupported. */
ACC_API_ accError_t accGetSymbolAddress(void **pointer, const void *symbol);
ACC_API_ accError_t accGetSymbolSize(size_t *bytes, const void *symbol);

/* ---- Streams ----
 * Work in one stream runs in order. 0, accStreamLegacy and accStreamPerThread always exist. A
 * function that takes a stream or an event gives the fault of its device, whichever is current. */

/* Create a stream on the current device. The caller destroys it, and any work that is still in it
 * then completes. */
ACC_API_ accError_t accStreamCreate(accStream_t *stream);
ACC_DEVICE_API_ accError_t accStreamCreateWithFlags(accStream_t *stream, unsigned flags);
ACC_API_ accError_t accStreamCreateWithPriority(accStream_t *stream, unsigned flags, int priority);
ACC_DEVICE_API_ accError_t accStreamDestroy(accStream_t stream);
/* Lower numbers go first, and a priority is clamped to this range. Either pointer may be NULL. */
ACC_API_ accError_t accDeviceGetStreamPriorityRange(int *least, int *greatest);
/* What a stream was created with, and a number that no other stream of the process has. */
ACC_API_ accError_t accStreamGetFlags(accStream_t stream, unsigned *flags);
ACC_API_ accError_t accStreamGetPriority(accStream_t stream, int *priority);
ACC_API_ accError_t accStreamGetDevice(accStream_t stream, int *device);
ACC_API_ accError_t accStreamGetId(accStream_t stream, unsigned long long *id);
/* Hints: a stream's access policy window, synchronization policy and priority. */
ACC_API_ accError_t accStreamSetAttribute(accStream_t stream, accStreamAttrID attribute,
                                          const accStreamAttrValue *value);
ACC_API_ accError_t accStreamGetAttribute(accStream_t stream, accStreamAttrID attribute,
                                          accStreamAttrValue *value);
ACC_API_ accError_t accStreamCopyAttributes(accStream_t to, accStream_t from);
/* Synchronize waits for the stream's work. Query returns accErrorNotReady while any is
 * unfinished. */
ACC_API_ accError_t accStreamSynchronize(accStream_t stream);
ACC_API_ accError_t accStreamQuery(accStream_t stream);
/* Holds later work in `stream` until what `event` last recorded is done. */
ACC_DEVICE_API_ accError_t accStreamWaitEvent(accStream_t stream, accEvent_t event,
                                              unsigned flags ACC_DEFAULT_(0));
/* Call a host function in stream order. It must not call this API. After a kernel's fault,
 * accLaunchHostFunc's function is skipped, and accStreamAddCallback's is given the error. `flags`
 * must be 0. */
ACC_API_ accError_t accLaunchHostFunc(accStream_t stream, accHostFn_t function, void *data);
ACC_API_ accError_t accStreamAddCallback(accStream_t stream, accStreamCallback_t callback,
                                         void *data, unsigned flags);

/* ---- Events ---- */

/* An event on the current device, which the caller destroys. */
ACC_API_ accError_t accEventCreate(accEvent_t *event);
ACC_DEVICE_API_ accError_t accEventCreateWithFlags(accEvent_t *event, unsigned flags);
ACC_DEVICE_API_ accError_t accEventDestroy(accEvent_t event);
/* Records the work that is now in `stream`, which must be on the event's device. */
ACC_DEVICE_API_ accError_t accEventRecord(accEvent_t event, accStream_t stream ACC_DEFAULT_(0));
ACC_DEVICE_API_ accError_t accEventRecordWithFlags(accEvent_t event,
                                                   accStream_t stream ACC_DEFAULT_(0),
                                                   unsigned flags ACC_DEFAULT_(0));
/* Synchronize waits for the work that the event last recorded. Query returns accErrorNotReady while
 * that is unfinished. */
ACC_API_ accError_t accEventSynchronize(accEvent_t event);
ACC_API_ accError_t accEventQuery(accEvent_t event);
/* The time between two recorded events. One that was never recorded, or was created with
 * accEventDisableTiming, gives accErrorInvalidResourceHandle. */
ACC_API_ accError_t accEventElapsedTime(float *milliseconds, accEvent_t start, accEvent_t end);

/* ---- Kernels ----
 * `kernel` is the address of a __global__ function; NULL gives accErrorInvalidDeviceFunction. */

/* What a kernel needs. The fiber engine reports no static shared, constant or local memory. */
ACC_DEVICE_API_ accError_t accFuncGetAttributes(struct accFuncAttributes *attributes,
                                                const void *kernel);
/* accFuncAttributeMaxDynamicSharedMemorySize lets launches ask for more than 48 KiB. */
ACC_API_ accError_t accFuncSetAttribute(const void *kernel, enum accFuncAttribute attribute,
                                        int value);
/* Hints for one kernel, as accDeviceSetCacheConfig and accDeviceSetSharedMemConfig are for all. */
ACC_API_ accError_t accFuncSetCacheConfig(const void *kernel, enum accFuncCache config);
ACC_API_ accError_t accFuncSetSharedMemConfig(const void *kernel, enum accSharedMemConfig config);
/* How many blocks of this size fit on one multiprocessor. */
ACC_DEVICE_API_ accError_t accOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks,
                                                                        const void *kernel,
                                                                        int blockSize,
                                                                        size_t sharedBytes);
ACC_DEVICE_API_ accError_t accOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *blocks, const void *kernel, int blockSize, size_t sharedBytes, unsigned flags);
/* The dynamic shared memory that each block may have if `blocks` are to fit. */
ACC_API_ accError_t accOccupancyAvailableDynamicSMemPerBlock(size_t *sharedBytes,
                                                             const void *kernel, int blocks,
                                                             int blockSize);

#include <acc/runtime/graphs.h>
#include <acc/runtime/launches.h>
#include <acc/runtime/textures.h>

#ifdef __cplusplus
}
#endif
#endif

#include <acc/runtime/removed_fields.h>

#include <acc/launch.h>

#include <acc/detail/end.h>

#endif

#include <acc/target.h>
