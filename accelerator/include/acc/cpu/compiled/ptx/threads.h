// Special registers, barriers and what a warp does together.
#ifndef ACC_CPU_COMPILED_PTX_THREADS_H
#define ACC_CPU_COMPILED_PTX_THREADS_H

#include <acc/cpu/compiled/ptx/step.h>

namespace accDetail::ptx {

namespace engine = accDetail::engine;

inline unsigned component_of(uint3 vector, Bits index) {
  return index == 0 ? vector.x : index == 1 ? vector.y : vector.z;
}

inline Bits rank_of(uint3 index, dim3 size) {
  return (Bits{index.z} * size.y + index.y) * size.x + index.x;
}

inline Bits special_register(accPtxSpecialRegister which, Bits component) {
  constexpr unsigned warps_of_processor = 64;
  switch (which) {
  case accPtx_tid: return component_of(threadIdx, component);
  case accPtx_ntid: return component_of(blockDim, component);
  case accPtx_ctaid: return component_of(blockIdx, component);
  case accPtx_nctaid: return component_of(gridDim, component);
  case accPtx_laneid: return engine::lane();
  case accPtx_warpid: return rank_of(threadIdx, blockDim) / warpSize;
  case accPtx_nwarpid: return warps_of_processor;
  case accPtx_smid: return rank_of(blockIdx, gridDim) % accCpuProcessorCount();
  case accPtx_nsmid: return accCpuProcessorCount();
  case accPtx_lanemask_eq: return 1U << engine::lane();
  case accPtx_lanemask_le: return (2U << engine::lane()) - 1;
  case accPtx_lanemask_lt: return (1U << engine::lane()) - 1;
  case accPtx_lanemask_ge: return ~0U << engine::lane();
  case accPtx_lanemask_gt: return ~1U << engine::lane();
  case accPtx_clock:
  case accPtx_clock64:
  case accPtx_globaltimer:
  case accPtx_globaltimer_lo: return engine::nanoseconds();
  case accPtx_clock_hi:
  case accPtx_globaltimer_hi: return engine::nanoseconds() >> 32;
  case accPtx_dynamic_smem_size: return accCpuDynamicSharedBytes();
  }
}

ACC_INSTRUCTION_(special) {
  step.out[0] = special_register(static_cast<accPtxSpecialRegister>(step.in[0]), step.in[1]);
}

ACC_INSTRUCTION_(trap) { engine::trap(); }
ACC_INSTRUCTION_(nanosleep) { engine::yield(); }

// ---- Blocks ----

// The warps of a block may meet at different bar.sync instructions. The declaration tells the
// checker that this is not a divergent barrier.
ACC_INSTRUCTION_(barrier) {
  ACC_DECLARED_(__ATOMIC_RELAXED, true, false);
  engine::barrier();
}

ACC_INSTRUCTION_(barrier_fold) {
  const bool vote = step.in[1] & 1;
  const unsigned count = engine::barrierCount(step.has(accPtx_and) ? !vote : vote);
  step.out[0] = step.has(accPtx_and) ? count == 0 : step.has(accPtx_or) ? count != 0 : count;
}

// bar.sync and bar.arrive with a count of threads. Any warps may come, so one lane of each adds 32
// to a counter, and the warp that completes the count starts the next round.
ACC_INSTRUCTION_(named_barrier) {
  accCpuNamedBarrier *const barrier = accCpuNamedBarrierOf(step.word(0));
  const unsigned leader = __builtin_ctz(engine::meet(~0U, 0));
  unsigned round = 0;
  if (engine::lane() == leader) {
    round = __atomic_load_n(&barrier->round, __ATOMIC_ACQUIRE);
    if (__atomic_add_fetch(&barrier->arrived, warpSize, __ATOMIC_ACQ_REL) >= step.word(1)) {
      __atomic_store_n(&barrier->arrived, 0, __ATOMIC_RELEASE);
      __atomic_store_n(&barrier->round, round + 1, __ATOMIC_RELEASE);
    }
  }
  if (!step.has(accPtx_sync)) return;
  round = engine::shuffle(~0U, round, leader);
  while (__atomic_load_n(&barrier->round, __ATOMIC_ACQUIRE) == round) engine::yield();
  engine::noteProgress();
}

// ---- Warps ----

// The compiler gives each place its own number.
inline unsigned active_lanes() { return engine::converge(nullptr, 0); }

// An instruction with .sync has its mask last. The older forms have none.
inline unsigned members(const Step &step) {
  return step.has(accPtx_sync) ? step.word(step.inputs - 1) : active_lanes();
}

ACC_INSTRUCTION_(activemask) { step.out[0] = active_lanes(); }
ACC_INSTRUCTION_(warp_barrier) { engine::meet(step.word(0), 0); }

// The third input has the bound of a segment in its low byte, and in the next which bits of a lane
// choose the segment.
ACC_INSTRUCTION_(shfl) {
  const int self = engine::lane(), operand = step.in[1] & 31, segment = step.in[2] >> 8 & 31;
  const int first = self & segment, bound = first | (step.in[2] & 31 & ~segment);
  const int source = step.has(accPtx_up)     ? self - operand
                     : step.has(accPtx_down) ? self + operand
                     : step.has(accPtx_bfly) ? self ^ operand
                                             : first | (operand & ~segment);
  const bool is_within = step.has(accPtx_up) ? source >= bound : source <= bound;
  step.out[0] = engine::shuffle(members(step), step.word(0), is_within ? source : self);
  step.out[1] = is_within;
}

ACC_INSTRUCTION_(vote) {
  const engine::Ballot votes = engine::ballot(members(step), step.in[0] & 1);
  const bool all = votes.yes == votes.came, any = votes.yes != 0;
  step.out[0] = step.has(accPtx_all)   ? all
                : step.has(accPtx_any) ? any
                : step.has(accPtx_uni) ? all || !any
                                       : votes.yes;
}

ACC_INSTRUCTION_(match) {
  int all = 0;
  step.out[0] = step.has(accPtx_any) ? accDetail::matchAny(step.word(1), step.bits(0))
                                     : accDetail::matchAll(step.word(1), step.bits(0), &all);
  step.out[1] = all;
}

ACC_INSTRUCTION_(redux) {
  long long result = step.bits(0);
  const unsigned came = engine::meet(step.word(1), result);
  for (unsigned rest = came & ~(1U << engine::lane()); rest; rest &= rest - 1) {
    const long long other = engine::offerOf(__builtin_ctz(rest));
    result = step.has(accPtx_add)                       ? result + other
             : step.has(accPtx_and)                     ? result & other
             : step.has(accPtx_or)                      ? result | other
             : step.has(accPtx_xor)                     ? result ^ other
             : (other < result) == step.has(accPtx_min) ? other
                                                        : result;
  }
  step.out[0] = result;
}

} // namespace accDetail::ptx

#endif
