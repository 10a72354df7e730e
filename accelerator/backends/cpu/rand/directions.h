// The direction vectors of the Sobol sequence.
#pragma once

#include <acc/rand.h>

#pragma GCC visibility push(hidden)

enum { MAX_DIMENSIONS = 20000 };

// Dimensions count from 0. The 32-bit vectors are the upper halves of the first 32 of these.
void compute_directions(size_t dimension, accrandDirectionVectors64_t vectors);

#pragma GCC visibility pop
