# nvCOMP: no mapping, so each use is a manual finding.
version: 1
library: nvcomp
advice: >-
  nvCOMP has no neutral form. Compress on the host with LZ4, Zstandard or zlib, and copy with
  accMemcpy. Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [nvcomp, NVCOMP_]
headers:
  nvcomp.h: {manual: ""}
  nvcomp.hpp: {manual: ""}
  "nvcomp/*": {manual: ""}
namespaces:
  nvcomp: {manual: ""}
