# CUPTI and NVBench: no mapping, so each use is a manual finding.
version: 1
library: cupti
advice: >-
  CUPTI profiles NVIDIA hardware only. Time with accEventElapsedTime, or annotate with
  <acc/nvtx.h>. Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [cupti, CUpti, CUPTI_, NVPW_, NVPA_]
headers:
  "cupti*": {manual: ""}
  "nvbench/*": {manual: ""}
  "nvperf_*": {manual: ""}
guards:
  _CUPTI_H_: {manual: ""}
