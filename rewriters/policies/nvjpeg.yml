# nvJPEG: no mapping, so each use is a manual finding.
version: 1
library: nvjpeg
advice: >-
  nvJPEG has no neutral form. Decode on the host with libjpeg-turbo, and copy with accMemcpy.
  Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [nvjpeg, NVJPEG_]
headers:
  "nvjpeg*": {manual: ""}
guards:
  NV_JPEG_HEADER: {manual: ""}
  NVJPEGAPI: {manual: ""}
