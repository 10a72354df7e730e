# nvImageCodec, nvTIFF, CV-CUDA and VPI's CUDA part: no mapping, so each use is a manual finding.
version: 1
library: imaging
advice: >-
  NVIDIA's image libraries have no neutral form. Use a host library such as OpenCV, and copy with
  accMemcpy. Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [nvimgcodec, NVIMGCODEC_, nvtiff, NVTIFF_, cvcuda, CVCUDA_, nvcv, NVCV, NVCV_]
headers:
  "nvimgcodec*": {manual: ""}
  "nvtiff*": {manual: ""}
  "cvcuda/*": {manual: ""}
  "nvcv/*": {manual: ""}
  vpi/CUDAInterop.h: {manual: ""}
namespaces:
  cvcuda: {manual: ""}
  nvcv: {manual: ""}
