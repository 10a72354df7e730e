# cuFFT: no mapping, so each use is a manual finding.
version: 1
library: cufft
advice: >-
  cuFFT has no neutral form. Keep this code under #ifdef ACC_BACKEND_CUDA, where it takes the
  interface's streams and memory as they are; on the CPU, FFTW computes the same transforms.
prefixes: [cufft, CUFFT_, cudaLibXt, cudaXt]
headers:
  "cufft*": {manual: ""}
  cudalibxt.h: {manual: ""}
guards:
  _CUFFT_H_: {manual: ""}
