version: 1
library: curand
header: acc/rand.h
provides: [acc/runtime.h]
prefixes: [curand, curand_, CURAND_]
advice: >-
  Only XORWOW, MRG32k3a and Philox, with uniform, normal and log-normal results, give the same
  stream on every backend: switch to those, or keep this code under #ifdef ACC_BACKEND_CUDA.

headers:
  curand.h: acc/rand.h
guards:
  CURAND_H_: {to: ACC_HAS_RAND, header: acc/target.h}
types:
  curandGenerator_t: accrandGenerator_t
  curandGenerator_st: accrandGenerator_st
  curandStatus: accrandStatus
  curandStatus_t: accrandStatus_t
  curandRngType: accrandRngType
  curandRngType_t: accrandRngType_t
  curandOrdering: accrandOrdering
  curandOrdering_t: accrandOrdering_t
  curandDirectionVectors32_t: {manual: ""}
  curandDirectionVectors64_t: {manual: ""}
  curandDiscreteDistribution_t: {manual: ""}
constants:
  CURAND_VER_MAJOR: ACCRAND_VER_MAJOR
  CURAND_VER_MINOR: ACCRAND_VER_MINOR
  CURAND_VER_PATCH: ACCRAND_VER_PATCH
  CURAND_VERSION: ACCRAND_VERSION
  CURAND_STATUS_SUCCESS: ACCRAND_STATUS_SUCCESS
  CURAND_STATUS_VERSION_MISMATCH: ACCRAND_STATUS_VERSION_MISMATCH
  CURAND_STATUS_NOT_INITIALIZED: ACCRAND_STATUS_NOT_INITIALIZED
  CURAND_STATUS_ALLOCATION_FAILED: ACCRAND_STATUS_ALLOCATION_FAILED
  CURAND_STATUS_TYPE_ERROR: ACCRAND_STATUS_TYPE_ERROR
  CURAND_STATUS_OUT_OF_RANGE: ACCRAND_STATUS_OUT_OF_RANGE
  CURAND_STATUS_LENGTH_NOT_MULTIPLE: ACCRAND_STATUS_LENGTH_NOT_MULTIPLE
  CURAND_STATUS_DOUBLE_PRECISION_REQUIRED: ACCRAND_STATUS_DOUBLE_PRECISION_REQUIRED
  CURAND_STATUS_LAUNCH_FAILURE: ACCRAND_STATUS_LAUNCH_FAILURE
  CURAND_STATUS_PREEXISTING_FAILURE: ACCRAND_STATUS_PREEXISTING_FAILURE
  CURAND_STATUS_INITIALIZATION_FAILED: ACCRAND_STATUS_INITIALIZATION_FAILED
  CURAND_STATUS_ARCH_MISMATCH: ACCRAND_STATUS_ARCH_MISMATCH
  CURAND_STATUS_INTERNAL_ERROR: ACCRAND_STATUS_INTERNAL_ERROR
  CURAND_RNG_PSEUDO_DEFAULT: ACCRAND_RNG_PSEUDO_DEFAULT
  CURAND_RNG_PSEUDO_XORWOW: ACCRAND_RNG_PSEUDO_XORWOW
  CURAND_RNG_PSEUDO_MRG32K3A: ACCRAND_RNG_PSEUDO_MRG32K3A
  CURAND_RNG_PSEUDO_PHILOX4_32_10: ACCRAND_RNG_PSEUDO_PHILOX4_32_10
  CURAND_ORDERING_PSEUDO_BEST: ACCRAND_ORDERING_PSEUDO_BEST
  CURAND_ORDERING_PSEUDO_DEFAULT: ACCRAND_ORDERING_PSEUDO_DEFAULT
  CURAND_ORDERING_PSEUDO_LEGACY: ACCRAND_ORDERING_PSEUDO_LEGACY
  CURAND_RNG_PSEUDO_MTGP32: {manual: ""}
  CURAND_RNG_PSEUDO_MT19937: {manual: ""}
  CURAND_RNG_QUASI_DEFAULT: {manual: ""}
  CURAND_RNG_QUASI_SOBOL32: {manual: ""}
  CURAND_RNG_QUASI_SOBOL64: {manual: ""}
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL32: {manual: ""}
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL64: {manual: ""}
  CURAND_ORDERING_QUASI_DEFAULT: {manual: ""}
  CURAND_ORDERING_PSEUDO_SEEDED:
    manual: "This ordering cannot be reproduced: use ACCRAND_ORDERING_PSEUDO_DEFAULT."
  CURAND_ORDERING_PSEUDO_DYNAMIC:
    manual: "This ordering cannot be reproduced: use ACCRAND_ORDERING_PSEUDO_DEFAULT."
functions:
  curandCreateGenerator: accrandCreateGenerator
  curandCreateGeneratorHost: accrandCreateGeneratorHost
  curandDestroyGenerator: accrandDestroyGenerator
  curandGetVersion: accrandGetVersion
  curandSetStream: accrandSetStream
  curandSetPseudoRandomGeneratorSeed: accrandSetPseudoRandomGeneratorSeed
  curandSetGeneratorOffset: accrandSetGeneratorOffset
  curandSetGeneratorOrdering: accrandSetGeneratorOrdering
  curandGenerateSeeds: accrandGenerateSeeds
  curandGenerate: accrandGenerate
  curandGenerateUniform: accrandGenerateUniform
  curandGenerateUniformDouble: accrandGenerateUniformDouble
  curandGenerateNormal: accrandGenerateNormal
  curandGenerateNormalDouble: accrandGenerateNormalDouble
  curandGenerateLogNormal: accrandGenerateLogNormal
  curandGenerateLogNormalDouble: accrandGenerateLogNormalDouble
  curandGenerateLongLong: {manual: ""}
  curandGeneratePoisson: {manual: ""}
  curandCreatePoissonDistribution: {manual: ""}
  curandDestroyDistribution: {manual: ""}
  curandSetQuasiRandomGeneratorDimensions: {manual: ""}
  curandGetDirectionVectors32: {manual: ""}
  curandGetDirectionVectors64: {manual: ""}
  curandGetScrambleConstants32: {manual: ""}
  curandGetScrambleConstants64: {manual: ""}
