# AmgX: no mapping, so each use is a manual finding.
version: 1
library: amgx
advice: >-
  AmgX has no neutral form. hypre and Ginkgo have multigrid solvers for several backends.
  Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [AMGX_]
headers:
  "amgx_*": {manual: ""}
