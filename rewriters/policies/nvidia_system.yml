# DCGM, NVAPI, NvSci and GDRCopy: no mapping, so each use is a manual finding.
version: 1
library: nvidia-system
advice: >-
  This manages NVIDIA hardware only. accGetDeviceProperties and accMemGetInfo give the portable
  figures, and accMemcpy the portable copy. Otherwise keep this code under #ifdef
  ACC_BACKEND_CUDA.
prefixes: [dcgm, DCGM_, NvAPI_, NVAPI_, NvSci]
headers:
  "dcgm_*": {manual: ""}
  nvapi.h: {manual: ""}
  nvscibuf.h: {manual: ""}
  nvscisync.h: {manual: ""}
  nvsciipc.h: {manual: ""}
  nvscistream.h: {manual: ""}
  gdrapi.h: {manual: ""}
