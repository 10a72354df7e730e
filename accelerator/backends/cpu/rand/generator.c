// The functions of <acc/rand.h> on the CPU: settings, checks, and the choice of engine.
#include "generator.h"

#include <math.h>
#include <stdlib.h>

static bool is_philox(const Generator *generator) {
  return generator->type == ACCRAND_RNG_PSEUDO_PHILOX4_32_10;
}

static void restart(Generator *generator) {
  free(generator->lanes);
  generator->lanes = NULL;
}

accrandStatus_t accrandCreateGenerator(accrandGenerator_t *generator, accrandRngType_t type) {
  if (!generator) return ACCRAND_STATUS_INITIALIZATION_FAILED;
  if (type != ACCRAND_RNG_PSEUDO_DEFAULT && type != ACCRAND_RNG_PSEUDO_XORWOW &&
      type != ACCRAND_RNG_PSEUDO_MRG32K3A && type != ACCRAND_RNG_PSEUDO_PHILOX4_32_10)
    return ACCRAND_STATUS_TYPE_ERROR;
  *generator = malloc(sizeof **generator);
  if (!*generator) return ACCRAND_STATUS_ALLOCATION_FAILED;
  **generator = (Generator){.type = type, .ordering = ACCRAND_ORDERING_PSEUDO_DEFAULT};
  return ACCRAND_STATUS_SUCCESS;
}

accrandStatus_t accrandCreateGeneratorHost(accrandGenerator_t *generator, accrandRngType_t type) {
  return accrandCreateGenerator(generator, type);
}

accrandStatus_t accrandDestroyGenerator(accrandGenerator_t generator) {
  if (!generator) return ACCRAND_STATUS_NOT_INITIALIZED;
  free(generator->lanes);
  free(generator);
  return ACCRAND_STATUS_SUCCESS;
}

accrandStatus_t accrandGetVersion(int *version) {
  if (!version) return ACCRAND_STATUS_OUT_OF_RANGE;
  *version = ACCRAND_VERSION;
  return ACCRAND_STATUS_SUCCESS;
}

// Work runs when it is enqueued, so the stream makes no difference.
accrandStatus_t accrandSetStream(accrandGenerator_t generator, accStream_t stream) {
  (void)stream;
  return generator ? ACCRAND_STATUS_SUCCESS : ACCRAND_STATUS_NOT_INITIALIZED;
}

accrandStatus_t accrandSetPseudoRandomGeneratorSeed(accrandGenerator_t generator,
                                                    unsigned long long seed) {
  if (!generator) return ACCRAND_STATUS_NOT_INITIALIZED;
  if (seed != generator->seed) restart(generator);
  generator->seed = seed;
  return ACCRAND_STATUS_SUCCESS;
}

accrandStatus_t accrandSetGeneratorOffset(accrandGenerator_t generator, unsigned long long offset) {
  if (!generator) return ACCRAND_STATUS_NOT_INITIALIZED;
  restart(generator);
  generator->offset = offset;
  generator->turn = 0;
  return ACCRAND_STATUS_SUCCESS;
}

accrandStatus_t accrandSetGeneratorOrdering(accrandGenerator_t generator,
                                            accrandOrdering_t ordering) {
  if (!generator) return ACCRAND_STATUS_NOT_INITIALIZED;
  if (ordering != ACCRAND_ORDERING_PSEUDO_BEST && ordering != ACCRAND_ORDERING_PSEUDO_DEFAULT &&
      ordering != ACCRAND_ORDERING_PSEUDO_LEGACY)
    return ACCRAND_STATUS_OUT_OF_RANGE;
  if (ordering != generator->ordering) restart(generator);
  generator->ordering = ordering;
  return ACCRAND_STATUS_SUCCESS;
}

accrandStatus_t accrandGenerateSeeds(accrandGenerator_t generator) {
  if (!generator) return ACCRAND_STATUS_NOT_INITIALIZED;
  restart(generator);
  const bool started = is_philox(generator) ? philox_start(generator) : lanes_start(generator);
  return started ? ACCRAND_STATUS_SUCCESS : ACCRAND_STATUS_ALLOCATION_FAILED;
}

static accrandStatus_t fill(Generator *generator, Kind kind, void *output, size_t count) {
  if (!generator || !generator->lanes) {
    const accrandStatus_t status = accrandGenerateSeeds(generator);
    if (status != ACCRAND_STATUS_SUCCESS) return status;
  }
  if (!output && count > 0) return ACCRAND_STATUS_LAUNCH_FAILURE;
  if (is_philox(generator)) {
    philox_fill(generator, kind, output, count);
    return ACCRAND_STATUS_SUCCESS;
  }
  if ((kind == NORMAL || kind == NORMAL_DOUBLE) && count % 2 != 0)
    return ACCRAND_STATUS_LENGTH_NOT_MULTIPLE;
  lanes_fill(generator, kind, output, count);
  return ACCRAND_STATUS_SUCCESS;
}

accrandStatus_t accrandGenerate(accrandGenerator_t generator, unsigned int *output, size_t count) {
  return fill(generator, BITS, output, count);
}

accrandStatus_t accrandGenerateUniform(accrandGenerator_t generator, float *output, size_t count) {
  return fill(generator, UNIFORM, output, count);
}

accrandStatus_t accrandGenerateUniformDouble(accrandGenerator_t generator, double *output,
                                             size_t count) {
  return fill(generator, UNIFORM_DOUBLE, output, count);
}

accrandStatus_t accrandGenerateNormal(accrandGenerator_t generator, float *output, size_t count,
                                      float mean, float deviation) {
  const accrandStatus_t status = fill(generator, NORMAL, output, count);
  if (status != ACCRAND_STATUS_SUCCESS) return status;
  for (size_t i = 0; i < count; ++i) output[i] = mean + deviation * output[i];
  return status;
}

accrandStatus_t accrandGenerateNormalDouble(accrandGenerator_t generator, double *output,
                                            size_t count, double mean, double deviation) {
  const accrandStatus_t status = fill(generator, NORMAL_DOUBLE, output, count);
  if (status != ACCRAND_STATUS_SUCCESS) return status;
  for (size_t i = 0; i < count; ++i) output[i] = mean + deviation * output[i];
  return status;
}

accrandStatus_t accrandGenerateLogNormal(accrandGenerator_t generator, float *output, size_t count,
                                         float mean, float deviation) {
  const accrandStatus_t status = accrandGenerateNormal(generator, output, count, mean, deviation);
  if (status != ACCRAND_STATUS_SUCCESS) return status;
  for (size_t i = 0; i < count; ++i) output[i] = expf(output[i]);
  return status;
}

accrandStatus_t accrandGenerateLogNormalDouble(accrandGenerator_t generator, double *output,
                                               size_t count, double mean, double deviation) {
  const accrandStatus_t status =
      accrandGenerateNormalDouble(generator, output, count, mean, deviation);
  if (status != ACCRAND_STATUS_SUCCESS) return status;
  for (size_t i = 0; i < count; ++i) output[i] = exp(output[i]);
  return status;
}
