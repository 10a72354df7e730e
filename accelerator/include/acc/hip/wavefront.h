// All that acc/hip/engine.h asks of an AMD GPU. A wavefront is 32 or 64 threads that move in step;
// where they take different branches, those that are not in the current one are inactive.
//
// tests/wavefront/ has a model of this header, on which the layer above it is run.
#ifndef ACC_HIP_WAVEFRONT_H
#define ACC_HIP_WAVEFRONT_H

#include <acc/hip/vendor.h>

namespace accDetail::wavefront {

// From 0 to 31, or to 63.
__device__ inline unsigned lane() {
  return __builtin_amdgcn_mbcnt_hi(~0U, __builtin_amdgcn_mbcnt_lo(~0U, 0));
}

// The active lanes that bring true.
__device__ inline unsigned long long ballot(bool predicate) { return accHip___ballot(predicate); }

// The word that the lane `source` brings, or 0 if that is inactive.
__device__ inline unsigned permute(unsigned word, unsigned source) {
  return static_cast<unsigned>(
      __builtin_amdgcn_ds_bpermute(static_cast<int>(4 * source), static_cast<int>(word)));
}

// Keeps the lanes' accesses to memory on their sides of this call.
__device__ inline void order() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

// Lets the other wavefronts run.
__device__ inline void pause() { __builtin_amdgcn_s_sleep(1); }

__device__ inline void barrier() { accHip___syncthreads(); }
__device__ inline long long cycles() { return accHip_clock64(); }
__device__ inline bool isCooperative() { return __ockl_grid_is_valid(); }
__device__ inline void barrierGrid() { __ockl_grid_sync(); }

} // namespace accDetail::wavefront

// ---- Indices. Each component is an unsigned, and the whole converts to a uint3 or a dim3. ----

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
#define ACC_HIP_AXIS_(variable, axis)                                                              \
  __declspec(property(get = axis##_)) unsigned axis;                                               \
  __device__ static unsigned axis##_() { return accHip_##variable.axis; }
#define ACC_HIP_INDEX_(variable)                                                                   \
  struct accHip_##variable##_ {                                                                    \
    ACC_HIP_AXIS_(variable, x)                                                                     \
    ACC_HIP_AXIS_(variable, y)                                                                     \
    ACC_HIP_AXIS_(variable, z)                                                                     \
    __device__ operator uint3() const { return {x_(), y_(), z_()}; }                               \
    template <int = 0> __device__ operator dim3() const { return {x_(), y_(), z_()}; }             \
  };                                                                                               \
  constexpr accHip_##variable##_ variable{};
// NOLINTEND(bugprone-macro-parentheses)
ACC_HIP_INDEX_(threadIdx)
ACC_HIP_INDEX_(blockIdx)
ACC_HIP_INDEX_(blockDim)
ACC_HIP_INDEX_(gridDim)
#undef ACC_HIP_INDEX_
#undef ACC_HIP_AXIS_

__device__ inline void __threadfence_block() { accHip___threadfence_block(); }
__device__ inline void __threadfence() { accHip___threadfence(); }
__device__ inline void __threadfence_system() { accHip___threadfence_system(); }

#endif
