// The primitives of the real header of this name. model.cpp defines them.
#pragma once

#include <acc/hip/vendor.h>

namespace accDetail::wavefront {

unsigned lane();
unsigned long long ballot(bool predicate);
unsigned permute(unsigned word, unsigned source);
void order();
void pause();
void barrier();
inline long long cycles() { return 0; }
inline bool isCooperative() { return false; }
inline void barrierGrid() {}

} // namespace accDetail::wavefront

inline uint3 threadIdx, blockIdx;
inline dim3 blockDim, gridDim; // NOLINT(bugprone-throwing-static-initialization): dim3 cannot

inline void __threadfence_block() {}
