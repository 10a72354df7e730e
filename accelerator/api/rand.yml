# Random numbers, in place of cuRAND.
version: 1
library: curand
link:
  title: cuRAND
  cuda: [curand]
  hip: [hiprand]
spelling:
  cuda: {accrand: curand, ACCRAND: CURAND}

parts:
  rand:
    header: acc/rand.h
    spelling:
      cuda: {accrand: curand, ACCRAND: CURAND}
      hip: {accrand: hiprand, ACCRAND: HIPRAND}
    headers:
      acc/rand.h:
        replaces: [curand.h]
        cuda: [curand.h]
        cpu: [acc/neutral/rand/types.h]
        hip: [acc/hip/rand.h]
    guards:
      ACC_HAS_RAND: {cuda: CURAND_H_, header: acc/target.h}
    functions:
      - accrandCreateGenerator
      - accrandCreateGeneratorHost
      - accrandDestroyGenerator
      - accrandGetVersion
      - accrandSetStream
      - accrandSetPseudoRandomGeneratorSeed
      - accrandSetGeneratorOffset
      - accrandSetGeneratorOrdering
      - accrandSetQuasiRandomGeneratorDimensions
      - accrandGenerateSeeds
      - accrandGenerate
      - accrandGenerateLongLong
      - accrandGenerateUniform
      - accrandGenerateUniformDouble
      - accrandGenerateNormal
      - accrandGenerateNormalDouble
      - accrandGenerateLogNormal
      - accrandGenerateLogNormalDouble
      - accrandGetDirectionVectors32
      - accrandGetDirectionVectors64
    types:
      - accrandGenerator_t
      - accrandGenerator_st
      - accrandDirectionVectors32_t
      - accrandDirectionVectors64_t
    constants:
      ACCRAND_VER_MAJOR: 10
      ACCRAND_VER_MINOR: 4
      ACCRAND_VER_PATCH: 0
      ACCRAND_VERSION: 10400
    enumerations:
      - tag: accrandStatus
        typedefs: [accrandStatus_t]
        values:
          ACCRAND_STATUS_SUCCESS: 0
          ACCRAND_STATUS_VERSION_MISMATCH: 100
          ACCRAND_STATUS_NOT_INITIALIZED: 101
          ACCRAND_STATUS_ALLOCATION_FAILED: 102
          ACCRAND_STATUS_TYPE_ERROR: 103
          ACCRAND_STATUS_OUT_OF_RANGE: 104
          ACCRAND_STATUS_LENGTH_NOT_MULTIPLE: 105
          ACCRAND_STATUS_DOUBLE_PRECISION_REQUIRED: 106
          ACCRAND_STATUS_LAUNCH_FAILURE: 201
          ACCRAND_STATUS_PREEXISTING_FAILURE: 202
          ACCRAND_STATUS_INITIALIZATION_FAILED: 203
          ACCRAND_STATUS_ARCH_MISMATCH: 204
          ACCRAND_STATUS_INTERNAL_ERROR: 999
      - tag: accrandRngType
        typedefs: [accrandRngType_t]
        note: "The defaults are XORWOW and the 32-bit Sobol sequence."
        values:
          ACCRAND_RNG_PSEUDO_DEFAULT: 100
          ACCRAND_RNG_PSEUDO_XORWOW: 101
          ACCRAND_RNG_PSEUDO_MRG32K3A: 121
          ACCRAND_RNG_PSEUDO_PHILOX4_32_10: 161
          ACCRAND_RNG_QUASI_DEFAULT: 200
          ACCRAND_RNG_QUASI_SOBOL32: 201
          ACCRAND_RNG_QUASI_SOBOL64: 203
      - tag: accrandOrdering
        typedefs: [accrandOrdering_t]
        note: >-
          How subsequences are interleaved. Only MRG32k3a differs, and only in the legacy ordering.
        values:
          ACCRAND_ORDERING_PSEUDO_BEST: 100
          ACCRAND_ORDERING_PSEUDO_DEFAULT: 101
          ACCRAND_ORDERING_PSEUDO_LEGACY: 103
          ACCRAND_ORDERING_QUASI_DEFAULT: 201
      - tag: accrandDirectionVectorSet
        typedefs: [accrandDirectionVectorSet_t]
        values:
          ACCRAND_DIRECTION_VECTORS_32_JOEKUO6: 101
          ACCRAND_DIRECTION_VECTORS_64_JOEKUO6: 103
    hip:
      own: [accrandGetVersion, accrandSetGeneratorOrdering]
      unused: ["ACCRAND_VER*", "ACCRAND_ORDERING_*", "accrandOrdering*", "ACCRAND_DIRECTION_*",
        "accrandDirectionVector*"]
      lacks:
        - names: [accrandGenerateLongLong]
          advice: >-
            Use accrandGenerateUniformDouble, or an accrandStateSobol64_t in a kernel.
        - names: ["accrandGetDirectionVectors*"]
          advice: >-
            Give accrand_init direction vectors that the program holds itself, or fill an array
            with a quasirandom generator.
      differs:
        - names: ["accrandCreateGenerator*"]
          advice: >-
            hipRAND's numbers have the same distribution, but are not the same numbers. Where those
            matter, generate them in a kernel with <acc/rand_kernel.h>; otherwise waive this
            finding.
    policy:
      formerly_unmapped: ["*Quasi*", "*QUASI*", "*Direction*", "*DIRECTION*", curandGenerateLongLong]
      provides: [acc/runtime.h, acc/runtime_api.h]
      prefixes: [curand, curand_, CURAND_]
      advice: >-
        Only XORWOW, MRG32k3a, Philox and Sobol, with uniform, normal and log-normal results, give
        the same stream on every backend: switch to those, or keep this code under
        #ifdef ACC_BACKEND_CUDA.
      functions:
        curandGeneratePoisson: {manual: ""}
        curandCreatePoissonDistribution: {manual: ""}
        curandDestroyDistribution: {manual: ""}
        curandGetScrambleConstants32: &scrambled
          manual: >-
            cuRAND's scrambled vectors and constants are NVIDIA's own data. Use the plain Sobol
            sequence, or give a scrambled state in a kernel the plain vectors and random constants
            of your own.
        curandGetScrambleConstants64: *scrambled
      types:
        curandDiscreteDistribution_t: {manual: ""}
      constants:
        CURAND_RNG_PSEUDO_MTGP32: {manual: ""}
        CURAND_RNG_PSEUDO_MT19937: {manual: ""}
        CURAND_RNG_QUASI_SCRAMBLED_SOBOL32: *scrambled
        CURAND_RNG_QUASI_SCRAMBLED_SOBOL64: *scrambled
        CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6: *scrambled
        CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6: *scrambled
        CURAND_ORDERING_PSEUDO_SEEDED:
          manual: >-
            This ordering cannot be reproduced: use ACCRAND_ORDERING_PSEUDO_DEFAULT.
        CURAND_ORDERING_PSEUDO_DYNAMIC:
          manual: >-
            This ordering cannot be reproduced: use ACCRAND_ORDERING_PSEUDO_DEFAULT.

  rand_kernel:
    header: acc/rand_kernel.h
    headers:
      acc/rand_kernel.h:
        replaces: [curand_kernel.h, curand_uniform.h, curand_normal.h, curand_lognormal.h,
          curand_philox4x32_x.h, curand_mrg32k3a.h]
        cuda: [curand_kernel.h]
        cpu: [acc/neutral/rand/kernel.h]
        hip: [acc/neutral/rand/kernel.h, acc/hip/rand_skips.h]
    guards:
      ACC_HAS_RAND_KERNEL: {cuda: CURAND_KERNEL_H_, header: acc/target.h}
    functions:
      - accrand
      - accrand4
      - accrand_init
      - accrand_uniform
      - accrand_uniform_double
      - accrand_uniform4
      - accrand_uniform2_double
      - accrand_uniform4_double
      - accrand_normal
      - accrand_normal_double
      - accrand_normal2
      - accrand_normal2_double
      - accrand_normal4
      - accrand_normal4_double
      - accrand_log_normal
      - accrand_log_normal_double
      - accrand_log_normal2
      - accrand_log_normal2_double
      - accrand_log_normal4
      - accrand_log_normal4_double
    types:
      - accrandState
      - accrandState_t
      - accrandStateXORWOW
      - accrandStateXORWOW_t
      - accrandStateMRG32k3a
      - accrandStateMRG32k3a_t
      - accrandStatePhilox4_32_10
      - accrandStatePhilox4_32_10_t
      - accrandStateSobol32
      - accrandStateSobol32_t
      - accrandStateSobol64
      - accrandStateSobol64_t
      - accrandStateScrambledSobol32
      - accrandStateScrambledSobol32_t
      - accrandStateScrambledSobol64
      - accrandStateScrambledSobol64_t
    portable: [skipahead, skipahead_sequence, skipahead_subsequence]
    policy:
      formerly_unmapped: ["*Sobol*"]
      provides: [acc/rand.h, acc/runtime.h, acc/runtime_api.h]
      advice: >-
        Only XORWOW, MRG32k3a, Philox and Sobol, with uniform, normal and log-normal results, give
        the same stream on every backend: switch to those, or keep this code under
        #ifdef ACC_BACKEND_CUDA.
      headers:
        "curand_mtgp32*": {manual: ""}
      functions:
        curand_poisson: {manual: ""}
        curand_poisson4: {manual: ""}
        curand_discrete: {manual: ""}
        curand_discrete4: {manual: ""}
      types:
        curandStateMtgp32: {manual: ""}
        curandStateMtgp32_t: {manual: ""}
