# cuSPARSE: no mapping, so each use is a manual finding.
version: 1
library: cusparse
advice: >-
  cuSPARSE has no neutral form. Keep this code under #ifdef ACC_BACKEND_CUDA, where it takes the
  interface's streams and memory as they are, and give other backends a kernel of your own or a
  portable library such as Ginkgo.
prefixes: [cusparse, CUSPARSE_, CUSPARSELT_, csrilu02Info, csric02Info, csrsv2Info, bsrsv2Info]
headers:
  "cusparse*": {manual: ""}
guards:
  CUSPARSE_H_: {manual: ""}
  CUSPARSEAPI: {manual: ""}
