# NPP: no mapping, so each use is a manual finding.
version: 1
library: npp
advice: >-
  NPP has no neutral form. Write the operation as a kernel, or use a host library such as OpenCV.
  Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [npp, nppi, npps, Npp, Nppi, Npps, NPP_, NPPI_]
headers:
  npp.h: {manual: ""}
  nppcore.h: {manual: ""}
  nppdefs.h: {manual: ""}
  "nppi*": {manual: ""}
  "npps*": {manual: ""}
guards:
  NV_NPPIDEFS_H: {manual: ""}
