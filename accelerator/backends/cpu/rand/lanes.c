// Arrays from XORWOW and MRG32k3a. On its turn a lane gives one result, or a pair of normal ones.
#include "engine.h"

#include <acc/neutral/rand/distributions.h>

typedef union {
  accrandStateXORWOW_t xorwow;
  accrandStateMRG32k3a_t mrg;
} Lane;

static bool is_mrg(const Generator *generator) {
  return generator->type == ACCRAND_RNG_PSEUDO_MRG32K3A;
}

static uint32_t draw(Lane *lane, bool mrg) {
  return mrg ? accDetailMrgNext(&lane->mrg) : accDetailXorwowNext(&lane->xorwow);
}

static float draw_float(Lane *lane, bool mrg) {
  return mrg ? (float)accDetailMrgUniform(draw(lane, mrg)) : accDetailUniform(draw(lane, mrg));
}

static double draw_double(Lane *lane, bool mrg) {
  const uint32_t first = draw(lane, mrg);
  return mrg ? accDetailMrgUniform(first) : accDetailUniformDouble(first, draw(lane, mrg));
}

static size_t lane_count(const Generator *generator) {
  return is_mrg(generator) && generator->ordering != ACCRAND_ORDERING_PSEUDO_LEGACY ? 81920 : 4096;
}

static void start(Generator *generator) {
  const bool mrg = is_mrg(generator);
  const size_t count = generator->lanes->count;
  Lane *lanes = (Lane *)generator->lanes->states;
  if (mrg) {
    accDetailMrgStart(&lanes[0].mrg, generator->seed);
    accDetailMrgSkip(&lanes[0].mrg, generator->offset / count, 0);
  } else {
    accDetailXorwowStart(&lanes[0].xorwow, generator->seed);
    accDetailXorwowSkip(&lanes[0].xorwow, generator->offset / count, 0);
  }
  for (size_t i = 1; i < count; ++i) {
    lanes[i] = lanes[i - 1];
    if (mrg)
      accDetailMrgSkip(&lanes[i].mrg, 1, ACC_MRG_SUBSEQUENCE_);
    else
      accDetailXorwowSkip(&lanes[i].xorwow, 1, ACC_XORWOW_SEQUENCE_);
  }

  generator->turn = generator->offset % count;
  for (size_t i = 0; i < generator->turn; ++i) draw(&lanes[i], mrg);
}

static void write_normals(Lane *lane, bool mrg, float output[2]) {
  const float first = draw_float(lane, mrg);
  const float2 pair = accDetailNormals(first, draw_float(lane, mrg));
  output[0] = pair.x;
  output[1] = pair.y;
}

static void write_normals_double(Lane *lane, bool mrg, double output[2]) {
  const double first = draw_double(lane, mrg);
  const double2 pair = accDetailNormalsDouble(first, draw_double(lane, mrg));
  output[0] = pair.x;
  output[1] = pair.y;
}

static void fill(const Generator *generator, Kind kind, void *output, size_t count) {
  const bool mrg = is_mrg(generator);
  const size_t step = is_normal(kind) ? 2 : 1, lanes = generator->lanes->count;
  for (size_t i = 0, turn = generator->turn; i < count; i += step) {
    Lane *lane = (Lane *)generator->lanes->states + turn;
    if (++turn == lanes) turn = 0;
    switch (kind) {
    case BITS:
      ((uint32_t *)output)[i] = mrg ? accDetailMrgBits(draw(lane, mrg)) : draw(lane, mrg);
      break;
    case LONG_BITS: break; // Only Sobol generators are asked for these.
    case UNIFORM: ((float *)output)[i] = draw_float(lane, mrg); break;
    case UNIFORM_DOUBLE: ((double *)output)[i] = draw_double(lane, mrg); break;
    case NORMAL: write_normals(lane, mrg, (float *)output + i); break;
    case NORMAL_DOUBLE: write_normals_double(lane, mrg, (double *)output + i); break;
    }
  }
}

static void advance(Generator *generator, Kind kind, size_t count) {
  const size_t turns = is_normal(kind) ? count / 2 : count;
  generator->offset += turns;
  generator->turn = (generator->turn + turns) % generator->lanes->count;
}

const Engine lanes_engine = {sizeof(Lane), true, lane_count, start, fill, advance};
