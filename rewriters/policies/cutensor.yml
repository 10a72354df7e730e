# cuTENSOR: no mapping, so each use is a manual finding.
version: 1
library: cutensor
advice: >-
  cuTENSOR has no neutral form. Write the contraction as accblasGemmEx calls or a kernel.
  Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [cutensor, CUTENSOR_]
headers:
  "cutensor*": {manual: ""}
