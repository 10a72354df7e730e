# Graphics interoperability: no mapping, so each use is a manual finding.
version: 1
library: graphics
advice: >-
  Sharing memory with a graphics API has no neutral form. Copy through the host with accMemcpy.
  Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [cudaGraphics, cudaGL, cudaEGL, cudaEgl, cudaD3D, cudaVDPAU, cudaExternal,
  cudaImportExternal, cudaDestroyExternal, cudaSignalExternal, cudaWaitExternal, cudaNvSci,
  cudaDeviceGetNvSciSyncAttributes]
headers:
  cuda_gl_interop.h: {manual: ""}
  cuda_egl_interop.h: {manual: ""}
  cuda_vdpau_interop.h: {manual: ""}
  "cuda_d3d*": {manual: ""}
  "cudaGL*": {manual: ""}
  "cudaEGL*": {manual: ""}
  "cudaVDPAU*": {manual: ""}
  "cudaD3D*": {manual: ""}
guards:
  __CUDA_GL_INTEROP_H__: {manual: ""}
