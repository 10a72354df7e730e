// A generator of <acc/rand.h>.
//
// On a GPU, thousands of threads each draw from a subsequence of their own and write their results
// interleaved. To give the same array, a generator keeps as many lanes and visits them in turn.
#pragma once

#include <acc/rand.h>

#include <stdbool.h>
#include <stdint.h>

#pragma GCC visibility push(hidden)

struct accrandGenerator_st {
  accrandRngType_t type;
  accrandOrdering_t ordering;
  uint64_t seed;
  uint64_t offset; // Where a restart begins. As in cuRAND, every finished turn adds 1.
  void *lanes;     // The engine's states. NULL until needed, and after a setting changes.
  size_t lane_count;
  size_t turn; // Whose turn it is: a lane, or for Philox one of a lane's four results.
};
typedef struct accrandGenerator_st Generator;

// What the engines produce. The normal kinds have mean 0 and deviation 1.
typedef enum { BITS, UNIFORM, UNIFORM_DOUBLE, NORMAL, NORMAL_DOUBLE } Kind;

// XORWOW and MRG32k3a. Starting fails only for lack of memory. Normal results come in pairs.
bool lanes_start(Generator *generator);
void lanes_fill(Generator *generator, Kind kind, void *output, size_t count);

// The same for Philox, which takes any count.
bool philox_start(Generator *generator);
void philox_fill(Generator *generator, Kind kind, void *output, size_t count);

#pragma GCC visibility pop
