# Compilation at run time (NVRTC, nvJitLink, NVVM): no mapping, so each use is a manual finding.
version: 1
library: nvrtc
advice: >-
  Compiling kernels at run time has no neutral form. Build the kernel with the program, as a
  template if it varies, and start it with accLaunch. Otherwise keep this code under #ifdef
  ACC_BACKEND_CUDA.
prefixes: [nvrtc, NVRTC_, nvJitLink, NVJITLINK_, nvvm, NVVM_, nvPTXCompiler, nvFatbin]
headers:
  nvrtc.h: {manual: ""}
  nvJitLink.h: {manual: ""}
  nvvm.h: {manual: ""}
  nvPTXCompiler.h: {manual: ""}
  nvFatbin.h: {manual: ""}
guards:
  __NVRTC_H__: {manual: ""}
