// The state of a generator of <acc/rand.h>, and the engines that make arrays from it.
//
// On a GPU, thousands of threads each draw from a subsequence of their own and write their results
// interleaved. To give the same array, a generator keeps one state, a lane, for each such thread,
// and visits the lanes in turn. As on a GPU, the settings and the count of numbers drawn belong to
// the host, and only commands on the stream advance the lanes.
#pragma once

#include <acc/rand.h>

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#pragma GCC visibility push(hidden)

// The states that a seed and an offset gave. They last while a generator or a kept command has
// them.
typedef struct {
  atomic_int holders;
  size_t count;
  _Alignas(max_align_t) char states[];
} Lanes;

struct accrandGenerator_st {
  accrandRngType_t type;
  accrandOrdering_t ordering;
  bool on_host; // Whether it writes to host memory, at once and in no stream.
  accStream_t stream;
  uint64_t seed;
  size_t dimensions; // Always 1 for a pseudorandom type.
  uint64_t offset;   // Where a restart begins. As in cuRAND, every finished turn adds 1.
  Lanes *lanes;      // NULL until needed, and after a setting changes.
  size_t turn;       // Whose turn it is: a lane, or for Philox one of a lane's four results.
};
typedef struct accrandGenerator_st Generator;

// What the engines produce. The normal kinds have mean 0 and deviation 1.
typedef enum { BITS, LONG_BITS, UNIFORM, UNIFORM_DOUBLE, NORMAL, NORMAL_DOUBLE } Kind;

static inline bool is_normal(Kind kind) { return kind == NORMAL || kind == NORMAL_DOUBLE; }

// The one kind of integer that a generator makes.
static inline Kind bits_kind(const Generator *generator) {
  return generator->type == ACCRAND_RNG_QUASI_SOBOL64 ? LONG_BITS : BITS;
}

// How a generator of one type makes arrays.
typedef struct {
  size_t state_bytes;
  bool pairs_normals; // Whether normal results come only in pairs.
  size_t (*lane_count)(const Generator *generator);
  // Sets the lanes' states, and the turn.
  void (*start)(Generator *generator);
  // Writes `count` results and moves the lanes on. `advance` does the same for the generator.
  void (*fill)(const Generator *generator, Kind kind, void *output, size_t count);
  void (*advance)(Generator *generator, Kind kind, size_t count);
} Engine;

extern const Engine lanes_engine; // XORWOW and MRG32k3a.
extern const Engine philox_engine;
extern const Engine sobol_engine;

#pragma GCC visibility pop
