version: 1
library: curand
header: acc/rand_kernel.h
provides: [acc/rand.h, acc/runtime.h]
advice: >-
  Only XORWOW, MRG32k3a and Philox, with uniform, normal and log-normal results, give the same
  stream on every backend: switch to those, or keep this code under #ifdef ACC_BACKEND_CUDA.
portable: [skipahead, skipahead_sequence, skipahead_subsequence]

headers:
  curand_kernel.h: acc/rand_kernel.h
  curand_uniform.h: acc/rand_kernel.h
  curand_normal.h: acc/rand_kernel.h
  curand_lognormal.h: acc/rand_kernel.h
  curand_philox4x32_x.h: acc/rand_kernel.h
  curand_mrg32k3a.h: acc/rand_kernel.h
  "curand_mtgp32*": {manual: ""}
guards:
  CURAND_KERNEL_H_: {to: ACC_HAS_RAND_KERNEL, header: acc/target.h}
types:
  curandState: accrandState
  curandState_t: accrandState_t
  curandStateXORWOW: accrandStateXORWOW
  curandStateXORWOW_t: accrandStateXORWOW_t
  curandStateMRG32k3a: accrandStateMRG32k3a
  curandStateMRG32k3a_t: accrandStateMRG32k3a_t
  curandStatePhilox4_32_10: accrandStatePhilox4_32_10
  curandStatePhilox4_32_10_t: accrandStatePhilox4_32_10_t
  curandStateMtgp32: {manual: ""}
  curandStateMtgp32_t: {manual: ""}
  curandStateSobol32: {manual: ""}
  curandStateSobol32_t: {manual: ""}
  curandStateSobol64: {manual: ""}
  curandStateSobol64_t: {manual: ""}
  curandStateScrambledSobol32: {manual: ""}
  curandStateScrambledSobol32_t: {manual: ""}
  curandStateScrambledSobol64: {manual: ""}
  curandStateScrambledSobol64_t: {manual: ""}
functions:
  curand: accrand
  curand4: accrand4
  curand_init: accrand_init
  curand_uniform: accrand_uniform
  curand_uniform_double: accrand_uniform_double
  curand_uniform4: accrand_uniform4
  curand_uniform2_double: accrand_uniform2_double
  curand_uniform4_double: accrand_uniform4_double
  curand_normal: accrand_normal
  curand_normal_double: accrand_normal_double
  curand_normal2: accrand_normal2
  curand_normal2_double: accrand_normal2_double
  curand_normal4: accrand_normal4
  curand_normal4_double: accrand_normal4_double
  curand_log_normal: accrand_log_normal
  curand_log_normal_double: accrand_log_normal_double
  curand_log_normal2: accrand_log_normal2
  curand_log_normal2_double: accrand_log_normal2_double
  curand_log_normal4: accrand_log_normal4
  curand_log_normal4_double: accrand_log_normal4_double
  curand_poisson: {manual: ""}
  curand_poisson4: {manual: ""}
  curand_discrete: {manual: ""}
  curand_discrete4: {manual: ""}
