# NVML: no mapping, so each use is a manual finding.
version: 1
library: nvml
advice: >-
  NVML manages NVIDIA hardware only. accGetDeviceProperties and accMemGetInfo give the portable
  figures. Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [nvml, NVML_]
headers:
  nvml.h: {manual: ""}
guards:
  __nvml_nvml_h__: {manual: ""}
