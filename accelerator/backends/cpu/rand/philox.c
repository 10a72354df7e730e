// Arrays from Philox. A lane's state is just the number of its next block.
//
// On its turn a lane gives four results, from one block or for doubles from two. A call may end
// partway through them. The lane moves on only when the last is taken, so the next call makes the
// four again, in its own kind, and takes the rest.
#include "engine.h"

#include <acc/neutral/rand/distributions.h>

#include <string.h>

enum { LANES = 65536, GROUP = 4, ROUND = LANES * GROUP };

typedef union {
  uint4 bits;
  float2 floats[2];
  double2 doubles[2];
} Group;

static size_t lane_count(const Generator *generator) {
  (void)generator;
  return LANES;
}

static void start(Generator *generator) {
  uint64_t *blocks = (uint64_t *)generator->lanes->states;
  // cuRAND keeps its place within the four across a restart, if the offset is still 0.
  const size_t kept = generator->offset == 0 ? generator->turn % GROUP : 0;
  generator->turn = generator->offset % ROUND + kept;
  for (size_t i = 0; i < LANES; ++i)
    blocks[i] = generator->offset / ROUND + (i < generator->turn / GROUP);
}

static float2 two_floats(Kind kind, uint32_t first, uint32_t second) {
  const float2 uniform = {accDetailUniform(first), accDetailUniform(second)};
  return kind == NORMAL ? accDetailNormals(uniform.x, uniform.y) : uniform;
}

static double2 two_doubles(Kind kind, uint4 bits) {
  const double2 uniform = {accDetailUniformDouble(bits.x, bits.y),
                           accDetailUniformDouble(bits.z, bits.w)};
  return kind == NORMAL_DOUBLE ? accDetailNormalsDouble(uniform.x, uniform.y) : uniform;
}

static Group make_group(Kind kind, uint64_t seed, size_t lane, uint64_t block) {
  const uint4 bits = accDetailPhiloxBlock(seed, lane, block);
  if (kind == BITS) return (Group){.bits = bits};
  if (kind == UNIFORM || kind == NORMAL)
    return (Group){.floats = {two_floats(kind, bits.x, bits.y), two_floats(kind, bits.z, bits.w)}};
  const uint4 more = accDetailPhiloxBlock(seed, lane, block + 1);
  return (Group){.doubles = {two_doubles(kind, bits), two_doubles(kind, more)}};
}

static void fill(const Generator *generator, Kind kind, void *output, size_t count) {
  const bool doubles = kind == UNIFORM_DOUBLE || kind == NORMAL_DOUBLE;
  const size_t size = doubles ? sizeof(double) : sizeof(float);
  uint64_t *blocks = (uint64_t *)generator->lanes->states;
  for (size_t done = 0, turn = generator->turn; done < count;) {
    const size_t lane = turn / GROUP, first = turn % GROUP;
    const size_t taken = count - done < GROUP - first ? count - done : GROUP - first;
    const Group group = make_group(kind, generator->seed, lane, blocks[lane]);
    memcpy((char *)output + done * size, (const char *)&group + first * size, taken * size);
    if (first + taken == GROUP) blocks[lane] += doubles ? 2 : 1;
    turn = (turn + taken) % ROUND;
    done += taken;
  }
}

static void advance(Generator *generator, Kind kind, size_t count) {
  (void)kind;
  generator->offset += (generator->turn % GROUP + count) / GROUP;
  generator->turn = (generator->turn + count) % ROUND;
}

const Engine philox_engine = {sizeof(uint64_t), false, lane_count, start, fill, advance};
