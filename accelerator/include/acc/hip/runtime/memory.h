/* Memory and copies. */
#ifndef ACC_HIP_RUNTIME_MEMORY_H
#define ACC_HIP_RUNTIME_MEMORY_H

/* It asks for coherent memory. With some flags HIP's would otherwise be updated only between
 * kernels. */
ACC_HIP_API_ accError_t accHostAlloc(void **pointer, size_t bytes, unsigned flags) {
  return ACC_HIP_TRY_(hipHostMalloc(pointer, bytes, flags | hipHostMallocCoherent));
}

ACC_HIP_API_ accError_t accHostGetFlags(unsigned *flags, void *hostPointer) {
  const accError_t error = ACC_HIP_TRY_(hipHostGetFlags(flags, hostPointer));
  if (!error) *flags &= ~(unsigned)hipHostMallocCoherent;
  return error;
}

ACC_HIP_API_ accError_t accMallocHost(void **pointer, size_t bytes) {
  return accHostAlloc(pointer, bytes, accHostAllocDefault);
}

ACC_HIP_API_ accError_t accPointerGetAttributes(struct accPointerAttributes *attributes,
                                                const void *pointer) {
  hipPointerAttribute_t theirs;
  hipMemoryType type;
  const accError_t error = attributes ? accHipNeedDevice_() : accHipInvalid_accError_t();
  if (error) return error;
  memset(attributes, 0, sizeof *attributes);
  memset(&theirs, 0, sizeof theirs);
  attributes->device = accInvalidDeviceId;
  attributes->hostPointer = (void *)pointer;
  /* Before ROCm 6, ordinary host memory is an error. */
  if (hipPointerGetAttributes(&theirs, pointer) != hipSuccess)
    return (void)hipGetLastError(), accSuccess;
#if ACC_HIP_SINCE_(6, 0)
  type = theirs.type;
  if (type == hipMemoryTypeUnregistered) return accSuccess;
#else
  type = theirs.memoryType;
#endif
  attributes->type = theirs.isManaged            ? accMemoryTypeManaged
                     : type == hipMemoryTypeHost ? accMemoryTypeHost
                                                 : accMemoryTypeDevice;
  attributes->device = theirs.device;
  attributes->devicePointer = theirs.devicePointer;
  if (attributes->type == accMemoryTypeDevice) attributes->hostPointer = NULL;
  return accSuccess;
}

ACC_HIP_API_ int accHipDeviceAt_(struct accMemLocation location) {
  return location.type == accMemLocationTypeDevice ? location.id : hipCpuDeviceId;
}

ACC_HIP_API_ accError_t accMemAdvise(const void *pointer, size_t bytes, enum accMemoryAdvise advice,
                                     struct accMemLocation location) {
  const int theirs = accHipFrom_accMemoryAdvise(advice);
  if (theirs == ACC_HIP_NONE_) return accHipInvalid_accError_t();
  return ACC_HIP_TRY_(
      hipMemAdvise(pointer, bytes, (hipMemoryAdvise)theirs, accHipDeviceAt_(location)));
}

ACC_HIP_API_ accError_t accMemPrefetchAsync(const void *pointer, size_t bytes,
                                            struct accMemLocation location, unsigned flags,
                                            accStream_t stream) {
  if (flags) return accHipInvalid_accError_t();
  return ACC_HIP_TRY_(
      hipMemPrefetchAsync(pointer, bytes, accHipDeviceAt_(location), accHipStream_(stream)));
}

ACC_HIP_API_ accError_t accMemPoolSetAccess(accMemPool_t pool, const struct accMemAccessDesc *list,
                                            size_t count) {
  accError_t error = accHipNeedDevice_();
  for (; !error && count; --count, ++list) {
    hipMemAccessDesc theirs;
    if (!list || !accHipFrom_accMemAccessDesc(&theirs, list)) return accHipInvalid_accError_t();
    error = ACC_HIP_TRY_(hipMemPoolSetAccess((hipMemPool_t)pool, &theirs, 1));
  }
  return error;
}

ACC_HIP_API_ accError_t accMemPoolGetAccess(enum accMemAccessFlags *flags, accMemPool_t pool,
                                            struct accMemLocation *location) {
  hipMemLocation place;
  hipMemAccessFlags theirs;
  accError_t error;
  if (!flags || !location || !accHipFrom_accMemLocation(&place, location))
    return accHipInvalid_accError_t();
  error = ACC_HIP_TRY_(hipMemPoolGetAccess(&theirs, (hipMemPool_t)pool, &place));
  if (!error) *flags = (enum accMemAccessFlags)accHipTo_accMemAccessFlags(theirs);
  return error;
}

/* An address tells HIP its device. */
ACC_HIP_API_ accError_t accMemcpy3DPeerAsync(const struct accMemcpy3DPeerParms *copy,
                                             accStream_t stream) {
  struct accMemcpy3DParms plain;
  if (!copy) return accHipInvalid_accError_t();
  plain.srcArray = copy->srcArray;
  plain.srcPos = copy->srcPos;
  plain.srcPtr = copy->srcPtr;
  plain.dstArray = copy->dstArray;
  plain.dstPos = copy->dstPos;
  plain.dstPtr = copy->dstPtr;
  plain.extent = copy->extent;
  plain.kind = accMemcpyDeviceToDevice;
  return accMemcpy3DAsync(&plain, stream);
}

ACC_HIP_API_ accError_t accMemcpy3DPeer(const struct accMemcpy3DPeerParms *copy) {
  const accError_t error = accMemcpy3DPeerAsync(copy, NULL);
  return error ? error : accStreamSynchronize(NULL);
}

ACC_HIP_API_ struct accExtent make_accExtent(size_t width, size_t height, size_t depth) {
  const struct accExtent extent = {width, height, depth};
  return extent;
}
ACC_HIP_API_ struct accPos make_accPos(size_t x, size_t y, size_t z) {
  const struct accPos position = {x, y, z};
  return position;
}
ACC_HIP_API_ struct accPitchedPtr make_accPitchedPtr(void *pointer, size_t pitch, size_t width,
                                                     size_t height) {
  const struct accPitchedPtr pitched = {pointer, pitch, width, height};
  return pitched;
}

#endif
