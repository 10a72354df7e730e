/* <acc/rand.h>: fills arrays with random numbers, for C and C++, in place of <curand.h>.
 * Link to acc::rand_cpu, acc::rand_cuda or acc::rand_hip.
 *
 * For the same generator, seed, offset and ordering, the CPU and CUDA give the same integers and
 * uniform numbers bit for bit, and the same normal ones to rounding. HIP gives other numbers.
 *
 * A quasirandom generator (ACCRAND_RNG_QUASI_*) gives points of the Sobol sequence. With d
 * dimensions, an array of n results has the first coordinates of n / d points, then their second
 * ones, and so on. If d does not divide n, the call gives ACCRAND_STATUS_LENGTH_NOT_MULTIPLE. The
 * offset counts points.
 *
 * A function that takes a generator returns ACCRAND_STATUS_NOT_INITIALIZED if it is null. One
 * thread at a time may use a generator. */
#ifndef ACC_RAND_H
#define ACC_RAND_H

#include <acc/detail/begin.h>

#include <acc/runtime.h>

#include ACC_BACKEND_PART_(rand)

#ifdef ACC_BACKEND_DECLARES_
#ifdef __cplusplus
extern "C" {
#endif

/* Makes a generator that writes to device memory, or (Host) to host memory. The caller destroys
 * it. Its seed and offset are 0. An unknown type gives ACCRAND_STATUS_TYPE_ERROR. */
accrandStatus_t accrandCreateGenerator(accrandGenerator_t *generator, accrandRngType_t type);
accrandStatus_t accrandCreateGeneratorHost(accrandGenerator_t *generator, accrandRngType_t type);
accrandStatus_t accrandDestroyGenerator(accrandGenerator_t generator);

/* 1000 * major + 100 * minor + patch, of the cuRAND whose streams are produced. */
accrandStatus_t accrandGetVersion(int *version);

/* The stream on which later calls run. */
accrandStatus_t accrandSetStream(accrandGenerator_t generator, accStream_t stream);

/* Changing one of these settings restarts the generator at its offset. Generating moves the offset
 * on, so to repeat a stream set the offset as well as the seed. An ordering that the type lacks
 * gives ACCRAND_STATUS_OUT_OF_RANGE. A quasirandom generator has no seed, and setting one gives
 * ACCRAND_STATUS_TYPE_ERROR. */
accrandStatus_t accrandSetPseudoRandomGeneratorSeed(accrandGenerator_t generator,
                                                    unsigned long long seed);
accrandStatus_t accrandSetGeneratorOffset(accrandGenerator_t generator, unsigned long long offset);
accrandStatus_t accrandSetGeneratorOrdering(accrandGenerator_t generator,
                                            accrandOrdering_t ordering);

/* From 1, the default, to 20,000; any other number gives ACCRAND_STATUS_OUT_OF_RANGE. The offset
 * stays. A pseudorandom generator gives ACCRAND_STATUS_TYPE_ERROR. */
accrandStatus_t accrandSetQuasiRandomGeneratorDimensions(accrandGenerator_t generator,
                                                         unsigned int dimensions);

/* Does now the set-up that the first Generate call would do. Either may fail with
 * ACCRAND_STATUS_ALLOCATION_FAILED. */
accrandStatus_t accrandGenerateSeeds(accrandGenerator_t generator);

/* Write `count` results: random bits, or uniform in (0, 1]. ACCRAND_RNG_QUASI_SOBOL64 makes 64
 * bits, and every other type 32; asking for the other width gives ACCRAND_STATUS_TYPE_ERROR. */
accrandStatus_t accrandGenerate(accrandGenerator_t generator, unsigned int *output, size_t count);
accrandStatus_t accrandGenerateLongLong(accrandGenerator_t generator, unsigned long long *output,
                                        size_t count);
accrandStatus_t accrandGenerateUniform(accrandGenerator_t generator, float *output, size_t count);
accrandStatus_t accrandGenerateUniformDouble(accrandGenerator_t generator, double *output,
                                             size_t count);

/* Write `count` normal results, or (LogNormal) their exponentials. With XORWOW and MRG32k3a, an
 * odd count gives ACCRAND_STATUS_LENGTH_NOT_MULTIPLE. */
accrandStatus_t accrandGenerateNormal(accrandGenerator_t generator, float *output, size_t count,
                                      float mean, float deviation);
accrandStatus_t accrandGenerateNormalDouble(accrandGenerator_t generator, double *output,
                                            size_t count, double mean, double deviation);
accrandStatus_t accrandGenerateLogNormal(accrandGenerator_t generator, float *output, size_t count,
                                         float mean, float deviation);
accrandStatus_t accrandGenerateLogNormalDouble(accrandGenerator_t generator, double *output,
                                               size_t count, double mean, double deviation);

/* Point `*vectors` at the direction vectors of 20,000 dimensions, for the Sobol states of
 * <acc/rand_kernel.h>. They are in host memory, which the library owns and never frees. A set of
 * the other width gives ACCRAND_STATUS_OUT_OF_RANGE. */
accrandStatus_t accrandGetDirectionVectors32(accrandDirectionVectors32_t **vectors,
                                             accrandDirectionVectorSet_t set);
accrandStatus_t accrandGetDirectionVectors64(accrandDirectionVectors64_t **vectors,
                                             accrandDirectionVectorSet_t set);

#ifdef __cplusplus
}
#endif
#endif

#include <acc/detail/end.h>

#endif
