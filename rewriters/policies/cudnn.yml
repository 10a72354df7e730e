# cuDNN: no mapping, so each use is a manual finding.
version: 1
library: cudnn
advice: >-
  cuDNN has no neutral form. Keep this code under #ifdef ACC_BACKEND_CUDA, where it takes the
  interface's streams and memory as they are, and give other backends a kernel of your own or
  oneDNN.
prefixes: [cudnn, CUDNN_]
headers:
  "cudnn*": {manual: ""}
guards:
  CUDNN_H_: {manual: ""}
namespaces:
  cudnn_frontend: {manual: ""}
