# nvcc's own built-ins, which no header declares, so no parse can show them to be CUDA's.
version: 1
library: builtins
advice: >-
  Only nvcc has this built-in. Use the kernel dialect's function for it, such as atomicAdd or
  __threadfence, or keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [__nv_, __NV_]
