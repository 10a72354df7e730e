# The kernel dialect's qualifiers, indices and means of cooperation, which stay as they are.
version: 1
library: dialect

portable: [
  # Qualifiers
  __host__, __device__, __global__, __shared__, __constant__, __managed__, __grid_constant__,
  __launch_bounds__, __maxnreg__, __align__, __builtin_align__, __forceinline__, __noinline__,
  __inline_hint__, __inline__, __restrict__, __volatile__,
  # Indices
  threadIdx, blockIdx, blockDim, gridDim, warpSize,
  # Barriers and fences
  __syncthreads, __syncthreads_count, __syncthreads_and, __syncthreads_or, __syncwarp,
  __threadfence, __threadfence_block, __threadfence_system,
  # Warp calls
  __activemask, __ballot_sync, __any_sync, __all_sync, __uni_sync, __shfl_sync, __shfl_up_sync,
  __shfl_down_sync, __shfl_xor_sync, __match_any_sync, __match_all_sync, __reduce_add_sync,
  __reduce_min_sync, __reduce_max_sync, __reduce_and_sync, __reduce_or_sync, __reduce_xor_sync,
  __ballot, __any, __all, __shfl, __shfl_up, __shfl_down, __shfl_xor,
  # Atomics
  atomicAdd, atomicAdd_block, atomicAdd_system, atomicSub, atomicSub_block, atomicSub_system,
  atomicExch, atomicExch_block, atomicExch_system, atomicMin, atomicMin_block, atomicMin_system,
  atomicMax, atomicMax_block, atomicMax_system, atomicInc, atomicInc_block, atomicInc_system,
  atomicDec, atomicDec_block, atomicDec_system, atomicCAS, atomicCAS_block, atomicCAS_system,
  atomicAnd, atomicAnd_block, atomicAnd_system, atomicOr, atomicOr_block, atomicOr_system,
  atomicXor, atomicXor_block, atomicXor_system,
  # Cache hints
  __ldg, __ldca, __ldcg, __ldcs, __ldlu, __ldcv, __stwb, __stcg, __stcs, __stwt,
  # Time, traps and hints
  clock64, __nanosleep, __trap, __brkpt, __builtin_assume,
]
