/* What a device is and can do. It has warps of 32 lanes and compute capability 6.0, so that host
 * code chooses what device code was compiled for: see acc/hip/target.h. */
#ifndef ACC_HIP_RUNTIME_PROPERTIES_H
#define ACC_HIP_RUNTIME_PROPERTIES_H

ACC_HIP_API_ void accHipTakeProperties_(struct accDeviceProp *to, const hipDeviceProp_t *from) {
#define ACC_HIP_SAME_(field) memcpy(&to->field, &from->field, sizeof to->field)
  memset(to, 0, sizeof *to);
  ACC_HIP_SAME_(name);
  ACC_HIP_SAME_(totalGlobalMem);
  ACC_HIP_SAME_(sharedMemPerBlock);
  ACC_HIP_SAME_(regsPerBlock);
  ACC_HIP_SAME_(memPitch);
  ACC_HIP_SAME_(maxThreadsPerBlock);
  ACC_HIP_SAME_(maxThreadsDim);
  ACC_HIP_SAME_(maxGridSize);
  ACC_HIP_SAME_(totalConstMem);
  ACC_HIP_SAME_(textureAlignment);
  ACC_HIP_SAME_(texturePitchAlignment);
  ACC_HIP_SAME_(multiProcessorCount);
  ACC_HIP_SAME_(integrated);
  ACC_HIP_SAME_(canMapHostMemory);
  ACC_HIP_SAME_(maxTexture1D);
  ACC_HIP_SAME_(maxTexture2D);
  ACC_HIP_SAME_(maxTexture3D);
  ACC_HIP_SAME_(concurrentKernels);
  ACC_HIP_SAME_(ECCEnabled);
  ACC_HIP_SAME_(pciBusID);
  ACC_HIP_SAME_(pciDeviceID);
  ACC_HIP_SAME_(pciDomainID);
  ACC_HIP_SAME_(memoryBusWidth);
  ACC_HIP_SAME_(l2CacheSize);
  ACC_HIP_SAME_(maxThreadsPerMultiProcessor);
  ACC_HIP_SAME_(managedMemory);
  ACC_HIP_SAME_(isMultiGpuBoard);
  ACC_HIP_SAME_(pageableMemoryAccess);
  ACC_HIP_SAME_(concurrentManagedAccess);
  ACC_HIP_SAME_(cooperativeLaunch);
  ACC_HIP_SAME_(pageableMemoryAccessUsesHostPageTables);
  ACC_HIP_SAME_(directManagedMemAccessFromHost);
#if ACC_HIP_SINCE_(6, 0)
  ACC_HIP_SAME_(uuid);
  ACC_HIP_SAME_(maxTexture1DMipmap);
  ACC_HIP_SAME_(maxTexture2DMipmap);
  ACC_HIP_SAME_(maxTexture2DLinear);
  ACC_HIP_SAME_(maxTexture2DGather);
  ACC_HIP_SAME_(maxTexture3DAlt);
  ACC_HIP_SAME_(maxTextureCubemap);
  ACC_HIP_SAME_(maxTexture1DLayered);
  ACC_HIP_SAME_(maxTexture2DLayered);
  ACC_HIP_SAME_(maxTextureCubemapLayered);
  ACC_HIP_SAME_(maxSurface1D);
  ACC_HIP_SAME_(maxSurface2D);
  ACC_HIP_SAME_(maxSurface3D);
  ACC_HIP_SAME_(maxSurface1DLayered);
  ACC_HIP_SAME_(maxSurface2DLayered);
  ACC_HIP_SAME_(surfaceAlignment);
  ACC_HIP_SAME_(asyncEngineCount);
  ACC_HIP_SAME_(regsPerMultiprocessor);
  ACC_HIP_SAME_(hostNativeAtomicSupported);
  ACC_HIP_SAME_(canUseHostPointerForRegisteredMem);
  ACC_HIP_SAME_(maxBlocksPerMultiProcessor);
  ACC_HIP_SAME_(memoryPoolsSupported);
#else
  to->asyncEngineCount = 1;
  to->regsPerMultiprocessor = from->regsPerBlock;
#endif
#undef ACC_HIP_SAME_
  to->warpSize = 32;
  to->major = 6;
  to->sharedMemPerMultiprocessor = from->maxSharedMemoryPerMultiProcessor;
  to->sharedMemPerBlockOptin = from->sharedMemPerBlock;
  to->unifiedAddressing = to->streamPrioritiesSupported = to->hostRegisterSupported = 1;
}

ACC_HIP_API_ accError_t accGetDeviceProperties(struct accDeviceProp *properties, int device) {
  hipDeviceProp_t theirs;
  const accError_t error =
      ACC_HIP_TRY_(hipGetDeviceProperties(properties ? &theirs : NULL, device));
  if (!error && properties) accHipTakeProperties_(properties, &theirs);
  return error;
}

/* An attribute that HIP has in another form, or only in some releases. */
ACC_HIP_API_ int accHipFigure_(const struct accDeviceProp *of, enum accDeviceAttr attribute) {
  switch ((int)attribute) {
  case accDevAttrWarpSize: return of->warpSize;
  case accDevAttrComputeCapabilityMajor: return of->major;
  case accDevAttrComputeCapabilityMinor: return of->minor;
  case accDevAttrPciDomainId: return of->pciDomainID;
  case accDevAttrGpuOverlap: return of->asyncEngineCount > 0;
  case accDevAttrAsyncEngineCount: return of->asyncEngineCount;
  case accDevAttrUnifiedAddressing: return of->unifiedAddressing;
  case accDevAttrStreamPrioritiesSupported: return of->streamPrioritiesSupported;
  case accDevAttrHostRegisterSupported: return of->hostRegisterSupported;
  case accDevAttrMaxRegistersPerMultiprocessor: return of->regsPerMultiprocessor;
  case accDevAttrMaxBlocksPerMultiprocessor: return of->maxBlocksPerMultiProcessor;
  case accDevAttrMaxSharedMemoryPerBlockOptin: return (int)of->sharedMemPerBlockOptin;
  case accDevAttrMaxTexture1DMipmappedWidth: return of->maxTexture1DMipmap;
  case accDevAttrMaxTexture2DMipmappedWidth: return of->maxTexture2DMipmap[0];
  case accDevAttrMaxTexture2DMipmappedHeight: return of->maxTexture2DMipmap[1];
  case accDevAttrMaxTexture2DLinearWidth: return of->maxTexture2DLinear[0];
  case accDevAttrMaxTexture2DLinearHeight: return of->maxTexture2DLinear[1];
  case accDevAttrMaxTexture2DLinearPitch: return of->maxTexture2DLinear[2];
  case accDevAttrMaxTexture2DGatherWidth: return of->maxTexture2DGather[0];
  case accDevAttrMaxTexture2DGatherHeight: return of->maxTexture2DGather[1];
  case accDevAttrMaxTexture3DWidthAlt: return of->maxTexture3DAlt[0];
  case accDevAttrMaxTexture3DHeightAlt: return of->maxTexture3DAlt[1];
  case accDevAttrMaxTexture3DDepthAlt: return of->maxTexture3DAlt[2];
  case accDevAttrMaxTextureCubemapWidth: return of->maxTextureCubemap;
  case accDevAttrMaxTexture1DLayeredWidth: return of->maxTexture1DLayered[0];
  case accDevAttrMaxTexture1DLayeredLayers: return of->maxTexture1DLayered[1];
  case accDevAttrMaxTexture2DLayeredWidth: return of->maxTexture2DLayered[0];
  case accDevAttrMaxTexture2DLayeredHeight: return of->maxTexture2DLayered[1];
  case accDevAttrMaxTexture2DLayeredLayers: return of->maxTexture2DLayered[2];
  case accDevAttrMaxSurface1DLayeredWidth: return of->maxSurface1DLayered[0];
  case accDevAttrMaxSurface1DLayeredLayers: return of->maxSurface1DLayered[1];
  case accDevAttrMaxSurface2DLayeredWidth: return of->maxSurface2DLayered[0];
  case accDevAttrMaxSurface2DLayeredHeight: return of->maxSurface2DLayered[1];
  case accDevAttrMaxSurface2DLayeredLayers: return of->maxSurface2DLayered[2];
  case accDevAttrMaxTextureCubemapLayeredWidth: return of->maxTextureCubemapLayered[0];
  case accDevAttrMaxTextureCubemapLayeredLayers: return of->maxTextureCubemapLayered[1];
  case accDevAttrMaxSurface1DWidth: return of->maxSurface1D;
  case accDevAttrMaxSurface2DWidth: return of->maxSurface2D[0];
  case accDevAttrMaxSurface2DHeight: return of->maxSurface2D[1];
  case accDevAttrMaxSurface3DWidth: return of->maxSurface3D[0];
  case accDevAttrMaxSurface3DHeight: return of->maxSurface3D[1];
  case accDevAttrMaxSurface3DDepth: return of->maxSurface3D[2];
  default: return ACC_HIP_NONE_;
  }
}

ACC_HIP_API_ accError_t accDeviceGetAttribute(int *value, enum accDeviceAttr attribute,
                                              int device) {
  const int theirs = attribute == accDevAttrMaxTexture1DLinearWidth
                         ? hipDeviceAttributeMaxTexture1DLinear
                         : accHipFrom_accDeviceAttr(attribute);
  struct accDeviceProp properties;
  accError_t error;
  if (!value || attribute < 1 || attribute >= accDevAttrMax) return accHipInvalid_accError_t();
  error = accGetDeviceProperties(&properties, device);
  if (error) return error;
  *value = accHipFigure_(&properties, attribute);
  if (*value != ACC_HIP_NONE_) return accSuccess;
  *value = 0; /* What HIP cannot be asked about, it does not have. */
  if (theirs == ACC_HIP_NONE_) return accSuccess;
  return ACC_HIP_TRY_(hipDeviceGetAttribute(value, (hipDeviceAttribute_t)theirs, device));
}

ACC_HIP_API_ accError_t accDeviceGetTexture1DLinearMaxWidth(
    size_t *width, const struct accChannelFormatDesc *format, int device) {
  int elements = 0;
  const accError_t error =
      width && format ? accDeviceGetAttribute(&elements, accDevAttrMaxTexture1DLinearWidth, device)
                      : accHipInvalid_accError_t();
  if (!error) *width = (size_t)elements;
  return error;
}

#endif
