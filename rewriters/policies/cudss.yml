# cuDSS: no mapping, so each use is a manual finding.
version: 1
library: cudss
advice: >-
  cuDSS has no neutral form. On the host, SuiteSparse solves the same systems. Otherwise keep this
  code under #ifdef ACC_BACKEND_CUDA.
prefixes: [cudss, CUDSS_]
headers:
  "cudss*": {manual: ""}
