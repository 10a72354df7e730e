/* Part of <acc/driver.h>: allocations, copies, fills and virtual memory. */
#ifndef ACC_DRIVER_MEMORY_H
#define ACC_DRIVER_MEMORY_H

/* ---- Allocations ----
 * They belong to the caller. One that does not fit gives ACCDRV_ERROR_OUT_OF_MEMORY. */

/* The free and total memory of the current context's device. */
ACCDRVresult accdrvMemGetInfo(size_t *freeBytes, size_t *totalBytes);
/* Device or managed memory, of at least one byte. `elementBytes` is 4, 8 or 16. */
ACCDRVresult accdrvMemAlloc(ACCDRVdeviceptr *address, size_t bytes);
ACCDRVresult accdrvMemAllocPitch(ACCDRVdeviceptr *address, size_t *pitch, size_t width,
                                 size_t height, unsigned elementBytes);
ACCDRVresult accdrvMemAllocManaged(ACCDRVdeviceptr *address, size_t bytes, unsigned flags);
ACCDRVresult accdrvMemFree(ACCDRVdeviceptr address);
/* Pinned host memory, as with accHostAlloc, accHostRegister and their companions. */
ACCDRVresult accdrvMemAllocHost(void **pointer, size_t bytes);
ACCDRVresult accdrvMemHostAlloc(void **pointer, size_t bytes, unsigned flags);
ACCDRVresult accdrvMemFreeHost(void *pointer);
ACCDRVresult accdrvMemHostRegister(void *pointer, size_t bytes, unsigned flags);
ACCDRVresult accdrvMemHostUnregister(void *pointer);
ACCDRVresult accdrvMemHostGetDevicePointer(ACCDRVdeviceptr *address, void *pointer, unsigned flags);
ACCDRVresult accdrvMemHostGetFlags(unsigned *flags, void *pointer);
/* Hints about where managed memory will be used. They change no result. */
ACCDRVresult accdrvMemAdvise(ACCDRVdeviceptr address, size_t bytes, ACCDRVmem_advise advice,
                             ACCDRVmemLocation location);
ACCDRVresult accdrvMemPrefetchAsync(ACCDRVdeviceptr address, size_t bytes,
                                    ACCDRVmemLocation location, unsigned flags,
                                    ACCDRVstream stream);
/* Memory in stream order, as with accMallocAsync. The pools are the runtime's. */
ACCDRVresult accdrvMemAllocAsync(ACCDRVdeviceptr *address, size_t bytes, ACCDRVstream stream);
ACCDRVresult accdrvMemAllocFromPoolAsync(ACCDRVdeviceptr *address, size_t bytes,
                                         ACCDRVmemoryPool pool, ACCDRVstream stream);
ACCDRVresult accdrvMemFreeAsync(ACCDRVdeviceptr address, ACCDRVstream stream);
ACCDRVresult accdrvDeviceGetDefaultMemPool(ACCDRVmemoryPool *pool, ACCDRVdevice device);
ACCDRVresult accdrvMemPoolSetAttribute(ACCDRVmemoryPool pool, ACCDRVmemPool_attribute attribute,
                                       void *value);
ACCDRVresult accdrvMemPoolGetAttribute(ACCDRVmemoryPool pool, ACCDRVmemPool_attribute attribute,
                                       void *value);
ACCDRVresult accdrvMemPoolTrimTo(ACCDRVmemoryPool pool, size_t bytesToKeep);

/* The allocation that holds an address, or ACCDRV_ERROR_NOT_FOUND. Either result may be NULL. */
ACCDRVresult accdrvMemGetAddressRange(ACCDRVdeviceptr *start, size_t *bytes,
                                      ACCDRVdeviceptr address);
/* What an address points into. For ordinary host memory the first gives
 * ACCDRV_ERROR_INVALID_VALUE, and the second default values. */
ACCDRVresult accdrvPointerGetAttribute(void *value, ACCDRVpointer_attribute attribute,
                                       ACCDRVdeviceptr address);
ACCDRVresult accdrvPointerGetAttributes(unsigned count, ACCDRVpointer_attribute *attributes,
                                        void **values, ACCDRVdeviceptr address);

/* ---- Copies and fills ----
 * H is the host, D a device and A a one-dimensional array. A range on a device that is not
 * allocated, or not mapped with the access that it needs, gives ACCDRV_ERROR_INVALID_VALUE. */

ACCDRVresult accdrvMemcpy(ACCDRVdeviceptr to, ACCDRVdeviceptr from, size_t bytes);
ACCDRVresult accdrvMemcpyAsync(ACCDRVdeviceptr to, ACCDRVdeviceptr from, size_t bytes,
                               ACCDRVstream stream);
ACCDRVresult accdrvMemcpyHtoD(ACCDRVdeviceptr to, const void *from, size_t bytes);
ACCDRVresult accdrvMemcpyHtoDAsync(ACCDRVdeviceptr to, const void *from, size_t bytes,
                                   ACCDRVstream stream);
ACCDRVresult accdrvMemcpyDtoH(void *to, ACCDRVdeviceptr from, size_t bytes);
ACCDRVresult accdrvMemcpyDtoHAsync(void *to, ACCDRVdeviceptr from, size_t bytes,
                                   ACCDRVstream stream);
ACCDRVresult accdrvMemcpyDtoD(ACCDRVdeviceptr to, ACCDRVdeviceptr from, size_t bytes);
ACCDRVresult accdrvMemcpyDtoDAsync(ACCDRVdeviceptr to, ACCDRVdeviceptr from, size_t bytes,
                                   ACCDRVstream stream);
ACCDRVresult accdrvMemcpyPeer(ACCDRVdeviceptr to, ACCDRVcontext toContext, ACCDRVdeviceptr from,
                              ACCDRVcontext fromContext, size_t bytes);
ACCDRVresult accdrvMemcpyPeerAsync(ACCDRVdeviceptr to, ACCDRVcontext toContext,
                                   ACCDRVdeviceptr from, ACCDRVcontext fromContext, size_t bytes,
                                   ACCDRVstream stream);
ACCDRVresult accdrvMemcpyHtoA(ACCDRVarray to, size_t offset, const void *from, size_t bytes);
ACCDRVresult accdrvMemcpyAtoH(void *to, ACCDRVarray from, size_t offset, size_t bytes);
ACCDRVresult accdrvMemcpy2D(const ACCDRV_MEMCPY2D *copy);
ACCDRVresult accdrvMemcpy2DAsync(const ACCDRV_MEMCPY2D *copy, ACCDRVstream stream);
ACCDRVresult accdrvMemcpy2DUnaligned(const ACCDRV_MEMCPY2D *copy);
ACCDRVresult accdrvMemcpy3D(const ACCDRV_MEMCPY3D *copy);
ACCDRVresult accdrvMemcpy3DAsync(const ACCDRV_MEMCPY3D *copy, ACCDRVstream stream);
/* Fill `count` elements, or `height` rows of `width` elements. They must be aligned. */
ACCDRVresult accdrvMemsetD8(ACCDRVdeviceptr to, unsigned char value, size_t count);
ACCDRVresult accdrvMemsetD8Async(ACCDRVdeviceptr to, unsigned char value, size_t count,
                                 ACCDRVstream stream);
ACCDRVresult accdrvMemsetD16(ACCDRVdeviceptr to, unsigned short value, size_t count);
ACCDRVresult accdrvMemsetD16Async(ACCDRVdeviceptr to, unsigned short value, size_t count,
                                  ACCDRVstream stream);
ACCDRVresult accdrvMemsetD32(ACCDRVdeviceptr to, unsigned value, size_t count);
ACCDRVresult accdrvMemsetD32Async(ACCDRVdeviceptr to, unsigned value, size_t count,
                                  ACCDRVstream stream);
ACCDRVresult accdrvMemsetD2D8(ACCDRVdeviceptr to, size_t pitch, unsigned char value, size_t width,
                              size_t height);
ACCDRVresult accdrvMemsetD2D8Async(ACCDRVdeviceptr to, size_t pitch, unsigned char value,
                                   size_t width, size_t height, ACCDRVstream stream);
ACCDRVresult accdrvMemsetD2D16(ACCDRVdeviceptr to, size_t pitch, unsigned short value, size_t width,
                               size_t height);
ACCDRVresult accdrvMemsetD2D16Async(ACCDRVdeviceptr to, size_t pitch, unsigned short value,
                                    size_t width, size_t height, ACCDRVstream stream);
ACCDRVresult accdrvMemsetD2D32(ACCDRVdeviceptr to, size_t pitch, unsigned value, size_t width,
                               size_t height);
ACCDRVresult accdrvMemsetD2D32Async(ACCDRVdeviceptr to, size_t pitch, unsigned value, size_t width,
                                    size_t height, ACCDRVstream stream);

/* ---- Virtual memory ----
 * Addresses and memory are obtained apart, and then joined. Sizes and addresses are multiples of
 * the granularity, and `flags` is 0. */

ACCDRVresult accdrvMemGetAllocationGranularity(size_t *bytes,
                                               const ACCDRVmemAllocationProp *properties,
                                               ACCDRVmemAllocationGranularity_flags option);
/* Addresses with nothing behind them. `alignment` is 0 or a power of two, and `wanted` is 0 or a
 * hint. They are freed as they were reserved, when nothing is mapped there. */
ACCDRVresult accdrvMemAddressReserve(ACCDRVdeviceptr *address, size_t bytes, size_t alignment,
                                     ACCDRVdeviceptr wanted, unsigned long long flags);
ACCDRVresult accdrvMemAddressFree(ACCDRVdeviceptr address, size_t bytes);
/* Memory with no address. It lasts until every handle is released and every mapping is gone. */
ACCDRVresult accdrvMemCreate(ACCDRVmemGenericAllocationHandle *memory, size_t bytes,
                             const ACCDRVmemAllocationProp *properties, unsigned long long flags);
ACCDRVresult accdrvMemRelease(ACCDRVmemGenericAllocationHandle memory);
ACCDRVresult accdrvMemGetAllocationPropertiesFromHandle(ACCDRVmemAllocationProp *properties,
                                                        ACCDRVmemGenericAllocationHandle memory);
/* The memory that is mapped at `pointer`. The caller releases it. */
ACCDRVresult accdrvMemRetainAllocationHandle(ACCDRVmemGenericAllocationHandle *memory,
                                             void *pointer);
/* `offset` is 0. A new mapping allows no access. */
ACCDRVresult accdrvMemMap(ACCDRVdeviceptr address, size_t bytes, size_t offset,
                          ACCDRVmemGenericAllocationHandle memory, unsigned long long flags);
/* These two take one or more whole mappings. */
ACCDRVresult accdrvMemUnmap(ACCDRVdeviceptr address, size_t bytes);
ACCDRVresult accdrvMemSetAccess(ACCDRVdeviceptr address, size_t bytes,
                                const ACCDRVmemAccessDesc *list, size_t count);
ACCDRVresult accdrvMemGetAccess(unsigned long long *flags, const ACCDRVmemLocation *location,
                                ACCDRVdeviceptr address);
/* Shares memory that was created with this handle type. `exported` points to an int, which gets a
 * file descriptor, and `imported` is one, cast to a pointer. The caller closes both. */
ACCDRVresult accdrvMemExportToShareableHandle(void *exported,
                                              ACCDRVmemGenericAllocationHandle memory,
                                              ACCDRVmemAllocationHandleType type,
                                              unsigned long long flags);
ACCDRVresult accdrvMemImportFromShareableHandle(ACCDRVmemGenericAllocationHandle *memory,
                                                void *imported, ACCDRVmemAllocationHandleType type);

#endif
