# OptiX: no mapping, so each use is a manual finding.
version: 1
library: optix
advice: >-
  OptiX has no neutral form. Embree traces rays on the CPU, and Vulkan on several vendors' GPUs.
  Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [optix, Optix, OPTIX_]
headers:
  optix.h: {manual: ""}
  "optix_*": {manual: ""}
  "optixu/*": {manual: ""}
namespaces:
  optix: {manual: ""}
