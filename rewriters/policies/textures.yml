# Textures, surfaces and arrays: no mapping, so each use is a manual finding.
version: 1
library: textures
advice: >-
  Textures and surfaces have no neutral form. Keep the data in accMalloc or accMallocPitch memory
  and index it, with any clamping and filtering written in the kernel. Otherwise keep this code
  under #ifdef ACC_BACKEND_CUDA.
prefixes: [cudaArray, cudaMipmappedArray, cudaMallocArray, cudaMalloc3DArray,
  cudaMallocMipmappedArray, cudaFreeArray, cudaFreeMipmappedArray, cudaGetMipmappedArrayLevel,
  cudaMemcpyToArray, cudaMemcpyFromArray, cudaMemcpyArrayToArray, cudaMemcpy2DToArray,
  cudaMemcpy2DFromArray, cudaMemcpy2DArrayToArray, cudaTexture, cudaCreateTextureObject,
  cudaDestroyTextureObject, cudaGetTexture, cudaBindTexture, cudaUnbindTexture, cudaSurface,
  cudaCreateSurfaceObject, cudaDestroySurfaceObject, cudaGetSurface, cudaBindSurface, cudaResource,
  cudaResView, cudaChannelFormat, cudaCreateChannelDesc, cudaGetChannelDesc, cudaAddressMode,
  cudaFilterMode, cudaReadMode, cudaBoundaryMode, cudaFormatMode, tex1D, tex1Dfetch, tex2D,
  tex2Dgather, tex3D, texCubemap, surf1Dread, surf1Dwrite, surf2Dread, surf2Dwrite, surf3Dread,
  surf3Dwrite, surf1DLayeredread, surf1DLayeredwrite, surf2DLayeredread, surf2DLayeredwrite,
  surfCubemapread, surfCubemapwrite, surfCubemapLayeredread, surfCubemapLayeredwrite]
headers:
  channel_descriptor.h: {manual: ""}
  cuda_texture_types.h: {manual: ""}
  cuda_surface_types.h: {manual: ""}
  texture_types.h: {manual: ""}
  texture_fetch_functions.h: {manual: ""}
  texture_indirect_functions.h: {manual: ""}
  surface_types.h: {manual: ""}
  surface_functions.h: {manual: ""}
  surface_indirect_functions.h: {manual: ""}
types:
  textureReference: {manual: ""}
  surfaceReference: {manual: ""}
