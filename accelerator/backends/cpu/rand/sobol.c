// Arrays from the Sobol sequence: all results of the first dimension, then of the second, and so
// on. A lane is a dimension's direction vectors, which never change. The offset alone says which
// point comes next.
#include "directions.h"
#include "engine.h"

#include <acc/neutral/rand/sobol.h>

static size_t lane_count(const Generator *generator) { return generator->dimensions; }

static void start(Generator *generator) {
  accrandDirectionVectors64_t *lanes = (accrandDirectionVectors64_t *)generator->lanes->states;
  for (size_t i = 0; i < generator->lanes->count; ++i) compute_directions(i, lanes[i]);
}

static void write_result(Kind kind, uint64_t fraction, int width, void *output, size_t i) {
  switch (kind) {
  case BITS: ((uint32_t *)output)[i] = fraction >> 32; break;
  case LONG_BITS: ((unsigned long long *)output)[i] = fraction; break;
  case UNIFORM: ((float *)output)[i] = accDetailSobolUniform(fraction); break;
  case UNIFORM_DOUBLE: ((double *)output)[i] = accDetailSobolUniformDouble(fraction, width); break;
  case NORMAL: ((float *)output)[i] = accDetailSobolNormal(fraction); break;
  case NORMAL_DOUBLE: ((double *)output)[i] = accDetailSobolNormalDouble(fraction, width); break;
  }
}

// The first 32 vectors have only zeros in their lower halves, so they serve both widths.
static void fill(const Generator *generator, Kind kind, void *output, size_t count) {
  const int width = bits_kind(generator) == LONG_BITS ? 64 : 32;
  const size_t points = count / generator->dimensions;
  accrandDirectionVectors64_t *lanes = (accrandDirectionVectors64_t *)generator->lanes->states;
  for (size_t dimension = 0; dimension < generator->dimensions; ++dimension) {
    const unsigned long long *vectors = lanes[dimension];
    const uint64_t chosen = accDetailSobolChoice(generator->offset, width);
    uint64_t fraction = 0;
    for (int k = 0; k < width; ++k) fraction ^= (chosen >> k & 1) * vectors[k];
    for (size_t point = 0; point < points; ++point) {
      write_result(kind, fraction, width, output, dimension * points + point);
      fraction ^= vectors[accDetailSobolChange(generator->offset + point, width)];
    }
  }
}

static void advance(Generator *generator, Kind kind, size_t count) {
  (void)kind;
  generator->offset += count / generator->dimensions;
}

const Engine sobol_engine = {
    sizeof(accrandDirectionVectors64_t), false, lane_count, start, fill, advance};
