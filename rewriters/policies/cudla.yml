# cuDLA: no mapping, so each use is a manual finding.
version: 1
library: cudla
advice: >-
  cuDLA drives an accelerator that only NVIDIA's embedded boards have. Otherwise keep this code
  under #ifdef ACC_BACKEND_CUDA.
prefixes: [cudla, CUDLA_]
headers:
  "cudla*": {manual: ""}
