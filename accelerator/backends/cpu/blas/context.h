// What a handle remembers. On the CPU, the last two modes change no result.
#pragma once

#include <acc/blas.h>

#include <stdbool.h>

struct accblasContext {
  accStream_t stream;
  bool blocking; // Whether each call has finished when it returns.
  accblasPointerMode_t pointer_mode;
  accblasMath_t math_mode;
  accblasAtomicsMode_t atomics_mode;
};
