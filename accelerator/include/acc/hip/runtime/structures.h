/* Translates structures field by field, since HIP orders them differently in each release. A From
 * function returns 0 if HIP lacks one of the enumerators. */
#ifndef ACC_HIP_RUNTIME_STRUCTURES_H
#define ACC_HIP_RUNTIME_STRUCTURES_H

/* Assigns the enumerator `from->field`, of the type acc##Kind, to `to->field`, and back. */
#define ACC_HIP_PUT_(Kind, field)                                                                  \
  if (accHipFrom_acc##Kind(from->field) == ACC_HIP_NONE_) return 0;                                \
  to->field = (enum hip##Kind)accHipFrom_acc##Kind(from->field)
#define ACC_HIP_GET_(Kind, field) to->field = (enum acc##Kind)accHipTo_acc##Kind(from->field)

ACC_HIP_API_ accHip_dim3 accHipShape_(dim3 from) {
  accHip_dim3 to;
  to.x = from.x, to.y = from.y, to.z = from.z;
  return to;
}

ACC_HIP_API_ void accHipTakeShape_(dim3 *to, accHip_dim3 from) {
  to->x = from.x, to->y = from.y, to->z = from.z;
}

/* ---- Memory ---- */

ACC_HIP_API_ int accHipFrom_accExtent(struct hipExtent *to, const struct accExtent *from) {
  to->width = from->width;
  to->height = from->height;
  to->depth = from->depth;
  return 1;
}
ACC_HIP_API_ void accHipTo_accExtent(struct accExtent *to, const struct hipExtent *from) {
  to->width = from->width;
  to->height = from->height;
  to->depth = from->depth;
}

ACC_HIP_API_ int accHipFrom_accPos(struct hipPos *to, const struct accPos *from) {
  to->x = from->x;
  to->y = from->y;
  to->z = from->z;
  return 1;
}
ACC_HIP_API_ void accHipTo_accPos(struct accPos *to, const struct hipPos *from) {
  to->x = from->x;
  to->y = from->y;
  to->z = from->z;
}

ACC_HIP_API_ int accHipFrom_accPitchedPtr(struct hipPitchedPtr *to,
                                          const struct accPitchedPtr *from) {
  to->ptr = from->ptr;
  to->pitch = from->pitch;
  to->xsize = from->xsize;
  to->ysize = from->ysize;
  return 1;
}
ACC_HIP_API_ void accHipTo_accPitchedPtr(struct accPitchedPtr *to,
                                         const struct hipPitchedPtr *from) {
  to->ptr = from->ptr;
  to->pitch = from->pitch;
  to->xsize = from->xsize;
  to->ysize = from->ysize;
}

ACC_HIP_API_ accError_t accArrayGetInfo(struct accChannelFormatDesc *format,
                                        struct accExtent *extent, unsigned *flags,
                                        accArray_t array);

/* Opposite an array, CUDA counts a position in plain memory in the array's elements, and HIP in
 * bytes. This gives the factor between them. A bad array is left for the copy to refuse. */
ACC_HIP_API_ size_t accHipPositionUnit_(accArray_t own, accArray_t opposite) {
  struct accChannelFormatDesc format;
  if (own || !opposite || accArrayGetInfo(&format, NULL, NULL, opposite)) return 1;
  const int bits = format.x + format.y + format.z + format.w;
  return bits > 8 ? (size_t)bits / 8 : 1;
}

ACC_HIP_API_ int accHipFrom_accMemcpy3DParms(hipMemcpy3DParms *to,
                                             const struct accMemcpy3DParms *from) {
  ACC_HIP_PUT_(MemcpyKind, kind);
  to->srcArray = (hipArray_t)from->srcArray;
  to->dstArray = (hipArray_t)from->dstArray;
  accHipFrom_accPos(&to->srcPos, &from->srcPos);
  accHipFrom_accPos(&to->dstPos, &from->dstPos);
  to->srcPos.x *= accHipPositionUnit_(from->srcArray, from->dstArray);
  to->dstPos.x *= accHipPositionUnit_(from->dstArray, from->srcArray);
  accHipFrom_accPitchedPtr(&to->srcPtr, &from->srcPtr);
  accHipFrom_accPitchedPtr(&to->dstPtr, &from->dstPtr);
  accHipFrom_accExtent(&to->extent, &from->extent);
  return 1;
}
ACC_HIP_API_ void accHipTo_accMemcpy3DParms(struct accMemcpy3DParms *to,
                                            const hipMemcpy3DParms *from) {
  ACC_HIP_GET_(MemcpyKind, kind);
  to->srcArray = (accArray_t)from->srcArray;
  to->dstArray = (accArray_t)from->dstArray;
  accHipTo_accPos(&to->srcPos, &from->srcPos);
  accHipTo_accPos(&to->dstPos, &from->dstPos);
  to->srcPos.x /= accHipPositionUnit_(to->srcArray, to->dstArray);
  to->dstPos.x /= accHipPositionUnit_(to->dstArray, to->srcArray);
  accHipTo_accPitchedPtr(&to->srcPtr, &from->srcPtr);
  accHipTo_accPitchedPtr(&to->dstPtr, &from->dstPtr);
  accHipTo_accExtent(&to->extent, &from->extent);
}

ACC_HIP_API_ int accHipFrom_accMemLocation(hipMemLocation *to, const struct accMemLocation *from) {
  ACC_HIP_PUT_(MemLocationType, type);
  to->id = from->id;
  return 1;
}

ACC_HIP_API_ int accHipFrom_accMemAccessDesc(hipMemAccessDesc *to,
                                             const struct accMemAccessDesc *from) {
  ACC_HIP_PUT_(MemAccessFlags, flags);
  return accHipFrom_accMemLocation(&to->location, &from->location);
}

ACC_HIP_API_ int accHipFrom_accMemPoolProps(hipMemPoolProps *to,
                                            const struct accMemPoolProps *from) {
  ACC_HIP_PUT_(MemAllocationType, allocType);
  ACC_HIP_PUT_(MemAllocationHandleType, handleTypes);
#if ACC_HIP_SINCE_(6, 2)
  to->maxSize = from->maxSize;
#endif
  return accHipFrom_accMemLocation(&to->location, &from->location);
}

/* ---- Kernels and nodes ---- */

ACC_HIP_API_ void accHipTo_accFuncAttributes(struct accFuncAttributes *to,
                                             const hipFuncAttributes *from) {
  memset(to, 0, sizeof *to);
  to->sharedSizeBytes = from->sharedSizeBytes;
  to->constSizeBytes = from->constSizeBytes;
  to->localSizeBytes = from->localSizeBytes;
  to->maxThreadsPerBlock = from->maxThreadsPerBlock;
  to->numRegs = from->numRegs;
  to->cacheModeCA = from->cacheModeCA;
  to->maxDynamicSharedSizeBytes = from->maxDynamicSharedSizeBytes;
  to->preferredShmemCarveout = from->preferredShmemCarveout;
  to->ptxVersion = to->binaryVersion = 60;
}

ACC_HIP_API_ int accHipFrom_accKernelNodeParams(hipKernelNodeParams *to,
                                                const struct accKernelNodeParams *from) {
  to->func = from->func;
  to->sharedMemBytes = from->sharedMemBytes;
  to->kernelParams = from->kernelParams;
  to->accHip_gridDim = accHipShape_(from->gridDim);
  to->accHip_blockDim = accHipShape_(from->blockDim);
  return !from->extra;
}
ACC_HIP_API_ void accHipTo_accKernelNodeParams(struct accKernelNodeParams *to,
                                               const hipKernelNodeParams *from) {
  to->func = from->func;
  to->sharedMemBytes = from->sharedMemBytes;
  to->kernelParams = from->kernelParams;
  to->extra = from->extra;
  accHipTakeShape_(&to->gridDim, from->accHip_gridDim);
  accHipTakeShape_(&to->blockDim, from->accHip_blockDim);
}

ACC_HIP_API_ int accHipFrom_accMemsetParams(struct hipMemsetParams *to,
                                            const struct accMemsetParams *from) {
  to->dst = from->dst;
  to->pitch = from->pitch;
  to->value = from->value;
  to->elementSize = from->elementSize;
  to->width = from->width;
  to->height = from->height;
  return 1;
}
ACC_HIP_API_ void accHipTo_accMemsetParams(struct accMemsetParams *to,
                                           const struct hipMemsetParams *from) {
  to->dst = from->dst;
  to->pitch = from->pitch;
  to->value = from->value;
  to->elementSize = from->elementSize;
  to->width = from->width;
  to->height = from->height;
}

ACC_HIP_API_ int accHipFrom_accHostNodeParams(struct hipHostNodeParams *to,
                                              const struct accHostNodeParams *from) {
  to->fn = from->fn;
  to->userData = from->userData;
  return 1;
}
ACC_HIP_API_ void accHipTo_accHostNodeParams(struct accHostNodeParams *to,
                                             const struct hipHostNodeParams *from) {
  to->fn = from->fn;
  to->userData = from->userData;
}

/* ---- Textures ---- */

ACC_HIP_API_ int accHipFrom_accChannelFormatDesc(hipChannelFormatDesc *to,
                                                 const struct accChannelFormatDesc *from) {
  ACC_HIP_PUT_(ChannelFormatKind, f);
  to->x = from->x, to->y = from->y, to->z = from->z, to->w = from->w;
  return 1;
}
ACC_HIP_API_ void accHipTo_accChannelFormatDesc(struct accChannelFormatDesc *to,
                                                const hipChannelFormatDesc *from) {
  ACC_HIP_GET_(ChannelFormatKind, f);
  to->x = from->x, to->y = from->y, to->z = from->z, to->w = from->w;
}

ACC_HIP_API_ int accHipFrom_accResourceDesc(hipResourceDesc *to,
                                            const struct accResourceDesc *from) {
  ACC_HIP_PUT_(ResourceType, resType);
  if (from->resType == accResourceTypeLinear) {
    to->res.linear.devPtr = from->res.linear.devPtr;
    to->res.linear.sizeInBytes = from->res.linear.sizeInBytes;
    return accHipFrom_accChannelFormatDesc(&to->res.linear.desc, &from->res.linear.desc);
  }
  if (from->resType == accResourceTypePitch2D) {
    to->res.pitch2D.devPtr = from->res.pitch2D.devPtr;
    to->res.pitch2D.width = from->res.pitch2D.width;
    to->res.pitch2D.height = from->res.pitch2D.height;
    to->res.pitch2D.pitchInBytes = from->res.pitch2D.pitchInBytes;
    return accHipFrom_accChannelFormatDesc(&to->res.pitch2D.desc, &from->res.pitch2D.desc);
  }
  if (from->resType == accResourceTypeArray)
    to->res.array.array = (hipArray_t)from->res.array.array;
  else
    to->res.mipmap.mipmap = (hipMipmappedArray_t)from->res.mipmap.mipmap;
  return 1;
}
ACC_HIP_API_ void accHipTo_accResourceDesc(struct accResourceDesc *to,
                                           const hipResourceDesc *from) {
  memset(to, 0, sizeof *to);
  ACC_HIP_GET_(ResourceType, resType);
  if (to->resType == accResourceTypeLinear) {
    to->res.linear.devPtr = from->res.linear.devPtr;
    to->res.linear.sizeInBytes = from->res.linear.sizeInBytes;
    accHipTo_accChannelFormatDesc(&to->res.linear.desc, &from->res.linear.desc);
  } else if (to->resType == accResourceTypePitch2D) {
    to->res.pitch2D.devPtr = from->res.pitch2D.devPtr;
    to->res.pitch2D.width = from->res.pitch2D.width;
    to->res.pitch2D.height = from->res.pitch2D.height;
    to->res.pitch2D.pitchInBytes = from->res.pitch2D.pitchInBytes;
    accHipTo_accChannelFormatDesc(&to->res.pitch2D.desc, &from->res.pitch2D.desc);
  } else if (to->resType == accResourceTypeArray) {
    to->res.array.array = (accArray_t)from->res.array.array;
  } else {
    to->res.mipmap.mipmap = (accMipmappedArray_t)from->res.mipmap.mipmap;
  }
}

ACC_HIP_API_ int accHipFrom_accResourceViewDesc(struct hipResourceViewDesc *to,
                                                const struct accResourceViewDesc *from) {
  ACC_HIP_PUT_(ResourceViewFormat, format);
  to->width = from->width;
  to->height = from->height;
  to->depth = from->depth;
  to->firstMipmapLevel = from->firstMipmapLevel;
  to->lastMipmapLevel = from->lastMipmapLevel;
  to->firstLayer = from->firstLayer;
  to->lastLayer = from->lastLayer;
  return 1;
}
ACC_HIP_API_ void accHipTo_accResourceViewDesc(struct accResourceViewDesc *to,
                                               const struct hipResourceViewDesc *from) {
  memset(to, 0, sizeof *to);
  ACC_HIP_GET_(ResourceViewFormat, format);
  to->width = from->width;
  to->height = from->height;
  to->depth = from->depth;
  to->firstMipmapLevel = from->firstMipmapLevel;
  to->lastMipmapLevel = from->lastMipmapLevel;
  to->firstLayer = from->firstLayer;
  to->lastLayer = from->lastLayer;
}

ACC_HIP_API_ int accHipFrom_accTextureDesc(hipTextureDesc *to, const struct accTextureDesc *from) {
  int axis;
  for (axis = 0; axis < 3; ++axis) {
    ACC_HIP_PUT_(TextureAddressMode, addressMode[axis]);
    /* As on CUDA, wrapping and mirroring need normalized coordinates. */
    if (!from->normalizedCoords && from->addressMode[axis] != accAddressModeBorder)
      to->addressMode[axis] = hipAddressModeClamp;
  }
  ACC_HIP_PUT_(TextureFilterMode, filterMode);
  ACC_HIP_PUT_(TextureFilterMode, mipmapFilterMode);
  ACC_HIP_PUT_(TextureReadMode, readMode);
  to->sRGB = from->sRGB;
  to->normalizedCoords = from->normalizedCoords;
  /* The other fields matter only to mipmaps and cube maps, which HIP lacks. It refuses some. */
  return 1;
}
ACC_HIP_API_ void accHipTo_accTextureDesc(struct accTextureDesc *to, const hipTextureDesc *from) {
  int axis;
  memset(to, 0, sizeof *to);
  for (axis = 0; axis < 3; ++axis) ACC_HIP_GET_(TextureAddressMode, addressMode[axis]);
  ACC_HIP_GET_(TextureFilterMode, filterMode);
  ACC_HIP_GET_(TextureFilterMode, mipmapFilterMode);
  ACC_HIP_GET_(TextureReadMode, readMode);
  to->sRGB = from->sRGB;
  to->normalizedCoords = from->normalizedCoords;
  to->maxAnisotropy = from->maxAnisotropy;
  to->mipmapLevelBias = from->mipmapLevelBias;
  to->minMipmapLevelClamp = from->minMipmapLevelClamp;
  to->maxMipmapLevelClamp = from->maxMipmapLevelClamp;
}

#undef ACC_HIP_GET_
#undef ACC_HIP_PUT_

#endif
