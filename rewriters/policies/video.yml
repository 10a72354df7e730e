# NVIDIA's video decoder, encoder and optical flow: no mapping, so each use is a manual finding.
version: 1
library: video
advice: >-
  NVIDIA's video engines have no neutral form. FFmpeg decodes and encodes on the host and on
  several vendors' devices. Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [cuvid, CUVID, CUVID_, cudaVideo, NV_ENC_, NV_ENCODE_, NVENCAPI, NVENCAPI_, NvEncodeAPI,
  NV_OF_, NvOFAPI]
headers:
  nvcuvid.h: {manual: ""}
  cuviddec.h: {manual: ""}
  nvEncodeAPI.h: {manual: ""}
  "nvOpticalFlow*": {manual: ""}
  "ffnvcodec/*": {manual: ""}
  dynlink_nvcuvid.h: {manual: ""}
  dynlink_cuviddec.h: {manual: ""}
types:
  CUvideodecoder: {manual: ""}
  CUvideoparser: {manual: ""}
  CUvideosource: {manual: ""}
  CUvideoctxlock: {manual: ""}
  CUvideotimestamp: {manual: ""}
  NVENCSTATUS: {manual: ""}
