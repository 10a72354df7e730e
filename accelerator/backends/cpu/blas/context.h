// What a handle remembers. On the CPU all memory is the host's and work runs when it is enqueued,
// so none of this changes a result.
#pragma once

#include <acc/blas.h>

struct accblasContext {
  accStream_t stream;
  accblasPointerMode_t pointer_mode;
  accblasMath_t math_mode;
  accblasAtomicsMode_t atomics_mode;
};
