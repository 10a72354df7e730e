# The kernel dialect's qualifiers, indices and means of cooperation, which stay as they are.
version: 1
library: dialect

portable: [
  # Qualifiers
  __host__, __device__, __global__, __shared__, __constant__, __managed__, __grid_constant__,
  __launch_bounds__, __maxnreg__, __align__, __builtin_align__, __forceinline__, __noinline__,
  __inline_hint__,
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
  # Atomics with a memory order
  __nv_atomic_load, __nv_atomic_load_n, __nv_atomic_store, __nv_atomic_store_n,
  __nv_atomic_exchange, __nv_atomic_exchange_n, __nv_atomic_compare_exchange,
  __nv_atomic_compare_exchange_n, __nv_atomic_thread_fence, __nv_atomic_fetch_add, __nv_atomic_add,
  __nv_atomic_fetch_sub, __nv_atomic_sub, __nv_atomic_fetch_and, __nv_atomic_and,
  __nv_atomic_fetch_or, __nv_atomic_or, __nv_atomic_fetch_xor, __nv_atomic_xor,
  __nv_atomic_fetch_min, __nv_atomic_min, __nv_atomic_fetch_max, __nv_atomic_max,
  __NV_ATOMIC_RELAXED, __NV_ATOMIC_CONSUME, __NV_ATOMIC_ACQUIRE, __NV_ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL, __NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_THREAD, __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER, __NV_THREAD_SCOPE_DEVICE, __NV_THREAD_SCOPE_SYSTEM,
  # Cache hints
  __ldg, __ldca, __ldcg, __ldcs, __ldlu, __ldcv, __stwb, __stcg, __stcs, __stwt,
  # Time, traps and hints
  clock64, __nanosleep, __trap, __brkpt, __builtin_assume,
]
