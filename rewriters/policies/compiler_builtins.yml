# The parts of the kernel dialect that the CPU backend lacks. They are listed so that they are found
# where no parse reaches too: under a test of __CUDA_ARCH__, or with no toolkit.
version: 1
library: builtins
advice: >-
  The CPU backend lacks this built-in. Use plain C++ or a part of the kernel dialect that it has, or
  keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [__nv_, __NV_, __barrier_, __cluster, __cluster_, __cvta_, __fadd2_, __ffma2_, __fmul2_,
  __isClusterShared, __isConstant, __isCtaShared, __isGlobal, __isGridConstant, __isLocal]
functions:
  __prof_trigger: {manual: ""}
  __threadfence_cluster: {manual: ""}
