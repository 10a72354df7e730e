// The functions of <acc/rand.h> on the CPU: settings, checks, and the choice of engine.
#include "directions.h"
#include "engine.h"

#include <acc/cpu/command.h>

#include <math.h>
#include <stdlib.h>

// NULL if the type is unknown.
static const Engine *engine_of(accrandRngType_t type) {
  switch (type) {
  case ACCRAND_RNG_PSEUDO_DEFAULT:
  case ACCRAND_RNG_PSEUDO_XORWOW:
  case ACCRAND_RNG_PSEUDO_MRG32K3A: return &lanes_engine;
  case ACCRAND_RNG_PSEUDO_PHILOX4_32_10: return &philox_engine;
  case ACCRAND_RNG_QUASI_DEFAULT:
  case ACCRAND_RNG_QUASI_SOBOL32:
  case ACCRAND_RNG_QUASI_SOBOL64: return &sobol_engine;
  }
  return NULL;
}

static bool is_quasi(accrandRngType_t type) { return engine_of(type) == &sobol_engine; }

static bool has_ordering(accrandRngType_t type, accrandOrdering_t ordering) {
  if (is_quasi(type)) return ordering == ACCRAND_ORDERING_QUASI_DEFAULT;
  return ordering == ACCRAND_ORDERING_PSEUDO_BEST || ordering == ACCRAND_ORDERING_PSEUDO_DEFAULT ||
         ordering == ACCRAND_ORDERING_PSEUDO_LEGACY;
}

static void restart(Generator *generator) {
  if (generator->lanes && --generator->lanes->holders == 0) free(generator->lanes);
  generator->lanes = NULL;
}

static accrandStatus_t create(accrandGenerator_t *generator, accrandRngType_t type, bool on_host) {
  if (!generator || (!on_host && accGetDeviceCount(&(int){0}) != accSuccess))
    return ACCRAND_STATUS_INITIALIZATION_FAILED;
  if (!engine_of(type)) return ACCRAND_STATUS_TYPE_ERROR;
  *generator = malloc(sizeof **generator);
  if (!*generator) return ACCRAND_STATUS_ALLOCATION_FAILED;
  const accrandOrdering_t ordering =
      is_quasi(type) ? ACCRAND_ORDERING_QUASI_DEFAULT : ACCRAND_ORDERING_PSEUDO_DEFAULT;
  **generator =
      (Generator){.type = type, .ordering = ordering, .dimensions = 1, .on_host = on_host};
  return ACCRAND_STATUS_SUCCESS;
}

accrandStatus_t accrandCreateGenerator(accrandGenerator_t *generator, accrandRngType_t type) {
  return create(generator, type, false);
}

accrandStatus_t accrandCreateGeneratorHost(accrandGenerator_t *generator, accrandRngType_t type) {
  return create(generator, type, true);
}

accrandStatus_t accrandDestroyGenerator(accrandGenerator_t generator) {
  if (!generator) return ACCRAND_STATUS_NOT_INITIALIZED;
  restart(generator);
  free(generator);
  return ACCRAND_STATUS_SUCCESS;
}

accrandStatus_t accrandGetVersion(int *version) {
  if (!version) return ACCRAND_STATUS_OUT_OF_RANGE;
  *version = ACCRAND_VERSION;
  return ACCRAND_STATUS_SUCCESS;
}

accrandStatus_t accrandSetStream(accrandGenerator_t generator, accStream_t stream) {
  if (!generator) return ACCRAND_STATUS_NOT_INITIALIZED;
  generator->stream = stream;
  return ACCRAND_STATUS_SUCCESS;
}

accrandStatus_t accrandSetPseudoRandomGeneratorSeed(accrandGenerator_t generator,
                                                    unsigned long long seed) {
  if (!generator) return ACCRAND_STATUS_NOT_INITIALIZED;
  if (is_quasi(generator->type)) return ACCRAND_STATUS_TYPE_ERROR;
  if (seed != generator->seed) restart(generator);
  generator->seed = seed;
  return ACCRAND_STATUS_SUCCESS;
}

accrandStatus_t accrandSetGeneratorOffset(accrandGenerator_t generator, unsigned long long offset) {
  if (!generator) return ACCRAND_STATUS_NOT_INITIALIZED;
  if (!is_quasi(generator->type)) restart(generator); // Direction vectors suit every offset.
  generator->offset = offset;
  generator->turn = 0;
  return ACCRAND_STATUS_SUCCESS;
}

accrandStatus_t accrandSetGeneratorOrdering(accrandGenerator_t generator,
                                            accrandOrdering_t ordering) {
  if (!generator) return ACCRAND_STATUS_NOT_INITIALIZED;
  if (!has_ordering(generator->type, ordering)) return ACCRAND_STATUS_OUT_OF_RANGE;
  if (ordering != generator->ordering) restart(generator);
  generator->ordering = ordering;
  return ACCRAND_STATUS_SUCCESS;
}

accrandStatus_t accrandSetQuasiRandomGeneratorDimensions(accrandGenerator_t generator,
                                                         unsigned int dimensions) {
  if (!generator) return ACCRAND_STATUS_NOT_INITIALIZED;
  if (!is_quasi(generator->type)) return ACCRAND_STATUS_TYPE_ERROR;
  if (dimensions == 0 || dimensions > MAX_DIMENSIONS) return ACCRAND_STATUS_OUT_OF_RANGE;
  if (dimensions != generator->dimensions) restart(generator);
  generator->dimensions = dimensions;
  return ACCRAND_STATUS_SUCCESS;
}

// Seeds at once and not in a command of the stream, since no command refers to the new lanes yet.
accrandStatus_t accrandGenerateSeeds(accrandGenerator_t generator) {
  if (!generator) return ACCRAND_STATUS_NOT_INITIALIZED;
  restart(generator);
  const Engine *engine = engine_of(generator->type);
  const size_t count = engine->lane_count(generator);
  Lanes *lanes = malloc(sizeof *lanes + count * engine->state_bytes);
  if (!lanes) return ACCRAND_STATUS_ALLOCATION_FAILED;
  lanes->holders = 1;
  lanes->count = count;
  generator->lanes = lanes;
  engine->start(generator);
  return ACCRAND_STATUS_SUCCESS;
}

// ---- Arrays ----

typedef struct {
  Kind kind;
  void *output;
  size_t count;
  double mean, deviation; // For the normal kinds.
  bool exponential;       // Whether those are log-normal.
} Request;

// The operands of a command.
typedef struct {
  Generator generator; // As it was at the call.
  Request request;
} Generation;

static void shape_floats(const Request *request) {
  const float mean = (float)request->mean, deviation = (float)request->deviation;
  float *output = request->output;
  for (size_t i = 0; i < request->count; ++i) output[i] = mean + deviation * output[i];
  for (size_t i = 0; i < request->count && request->exponential; ++i) output[i] = expf(output[i]);
}

static void shape_doubles(const Request *request) {
  const double mean = request->mean, deviation = request->deviation;
  double *output = request->output;
  for (size_t i = 0; i < request->count; ++i) output[i] = mean + deviation * output[i];
  for (size_t i = 0; i < request->count && request->exponential; ++i) output[i] = exp(output[i]);
}

static accError_t run_generation(const void *operands) {
  const Generation *generation = operands;
  const Generator *generator = &generation->generator;
  const Request *request = &generation->request;
  engine_of(generator->type)->fill(generator, request->kind, request->output, request->count);
  if (request->kind == NORMAL) shape_floats(request);
  if (request->kind == NORMAL_DOUBLE) shape_doubles(request);
  return accSuccess;
}

static accError_t retain_lanes(void *operands) {
  ++((Generation *)operands)->generator.lanes->holders;
  return accSuccess;
}

static void release_lanes(void *operands) { restart(&((Generation *)operands)->generator); }

static accError_t submit(const Generation *generation) {
  if (generation->generator.on_host) return run_generation(generation);
  const accCpuCommand command = {.kind = accCpuCommandRand,
                                 .stream = generation->generator.stream,
                                 .run = run_generation,
                                 .operands = generation,
                                 .operandBytes = sizeof *generation,
                                 .retain = retain_lanes,
                                 .release = release_lanes};
  return accCpuSubmit(&command);
}

static accrandStatus_t generate(Generator *generator, Request request) {
  if (!generator || !generator->lanes) {
    const accrandStatus_t status = accrandGenerateSeeds(generator);
    if (status != ACCRAND_STATUS_SUCCESS) return status;
  }
  const Engine *engine = engine_of(generator->type);
  const bool wants_bits = request.kind == BITS || request.kind == LONG_BITS;
  if (wants_bits && request.kind != bits_kind(generator)) return ACCRAND_STATUS_TYPE_ERROR;
  if (!request.output && request.count > 0) return ACCRAND_STATUS_LAUNCH_FAILURE;
  if (engine->pairs_normals && is_normal(request.kind) && request.count % 2 != 0)
    return ACCRAND_STATUS_LENGTH_NOT_MULTIPLE;
  if (request.count % generator->dimensions != 0) return ACCRAND_STATUS_LENGTH_NOT_MULTIPLE;
  if (submit(&(Generation){*generator, request}) != accSuccess)
    return ACCRAND_STATUS_LAUNCH_FAILURE;
  engine->advance(generator, request.kind, request.count);
  return ACCRAND_STATUS_SUCCESS;
}

accrandStatus_t accrandGenerate(accrandGenerator_t generator, unsigned int *output, size_t count) {
  return generate(generator, (Request){.kind = BITS, .output = output, .count = count});
}

accrandStatus_t accrandGenerateLongLong(accrandGenerator_t generator, unsigned long long *output,
                                        size_t count) {
  return generate(generator, (Request){.kind = LONG_BITS, .output = output, .count = count});
}

accrandStatus_t accrandGenerateUniform(accrandGenerator_t generator, float *output, size_t count) {
  return generate(generator, (Request){.kind = UNIFORM, .output = output, .count = count});
}

accrandStatus_t accrandGenerateUniformDouble(accrandGenerator_t generator, double *output,
                                             size_t count) {
  return generate(generator, (Request){.kind = UNIFORM_DOUBLE, .output = output, .count = count});
}

accrandStatus_t accrandGenerateNormal(accrandGenerator_t generator, float *output, size_t count,
                                      float mean, float deviation) {
  return generate(generator, (Request){NORMAL, output, count, mean, deviation, false});
}

accrandStatus_t accrandGenerateNormalDouble(accrandGenerator_t generator, double *output,
                                            size_t count, double mean, double deviation) {
  return generate(generator, (Request){NORMAL_DOUBLE, output, count, mean, deviation, false});
}

accrandStatus_t accrandGenerateLogNormal(accrandGenerator_t generator, float *output, size_t count,
                                         float mean, float deviation) {
  return generate(generator, (Request){NORMAL, output, count, mean, deviation, true});
}

accrandStatus_t accrandGenerateLogNormalDouble(accrandGenerator_t generator, double *output,
                                               size_t count, double mean, double deviation) {
  return generate(generator, (Request){NORMAL_DOUBLE, output, count, mean, deviation, true});
}
