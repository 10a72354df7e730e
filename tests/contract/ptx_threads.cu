// Inline PTX: special registers, memory, barriers and warps.
// Engine: compiled
// HIP: missing
#include "ptx.h"

#define SPECIAL(want, name) GIVES32(want, "mov.u32 %0, %%" name ";", "n"(0))

__global__ void special_registers(u32 processors) {
  const u32 lane = rank_in_block() % 32;
  SPECIAL(threadIdx.y, "tid.y");
  SPECIAL(8, "ntid.x");
  SPECIAL(blockIdx.z, "ctaid.z");
  SPECIAL(3, "nctaid.z");
  SPECIAL(lane, "laneid");
  SPECIAL(1U << lane, "lanemask_eq");
  SPECIAL((1ULL << lane) - 1, "lanemask_lt");
  SPECIAL((2ULL << lane) - 1, "lanemask_le");
  SPECIAL(~0ULL << lane, "lanemask_ge");
  SPECIAL(~1ULL << lane, "lanemask_gt");
  SPECIAL(48, "dynamic_smem_size");
  u32 processor, count;
  u64 before, after;
  ACC_PTX(asm volatile("mov.u32 %0, %%smid; mov.u32 %1, %%nsmid;" : "=r"(processor), "=r"(count)));
  EXPECT(processor < count && count >= processors);
  ACC_PTX(asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(before)));
  ACC_PTX(asm volatile("nanosleep.u32 100; mov.u64 %0, %%globaltimer;" : "=l"(after)));
  EXPECT(before > 0 && after >= before);
}

__device__ uint4 global_words[64];

__global__ void loads_and_stores() {
  uint4 *own = &global_words[threadIdx.x];
  const u64 address = __cvta_generic_to_global(own);
  ACC_PTX(asm volatile("st.global.cs.v4.u32 [%0], {%1, 2, 0x80ff, 4};" ::"l"(address),
                       "r"(threadIdx.x) : "memory"));
  SAME(own->x, threadIdx.x);
  GIVES32(-128, "ld.s8 %0, [%1+9];", "l"(own) : "memory");
  GIVES32(255, "ld.acquire.gpu.global.u8 %0, [%1 + %2];", "l"(address), "n"(8) : "memory");
  GIVES32(4, "ld.volatile.global.u32 %0, [%1+-4];", "l"(address + 16) : "memory");
  GIVES64(0x4000080ff, "{ .reg .b64 t; ld.global.cg.L2::128B.v2.b64 {t, %0}, [%1]; }",
          "l"(address) : "memory");
  GIVES32(2,
          "{ .reg .b64 policy; createpolicy.fractional.L2::evict_last.b64 policy, 1.0;"
          "prefetch.global.L2 [%1]; ld.global.L2::cache_hint.u32 %0, [%1+4], policy; }",
          "l"(address) : "memory");
  ACC_PTX(asm volatile("st.release.sys.u16 [%0+2], %1; fence.acq_rel.gpu; membar.cta;" ::"l"(own),
                       H(7) : "memory"));
  SAME(own->x, 0x70000 + threadIdx.x);
}

__global__ void shared_addresses() {
  __shared__ u32 fixed[64];
  ACC_EXTERN_SHARED u32 ACC_SHARED_ARRAY(dynamic);
  const u32 self = threadIdx.x, other = 63 - self;
  const u32 first = __cvta_generic_to_shared(fixed), second = __cvta_generic_to_shared(dynamic);
  ACC_PTX(asm volatile("st.shared.u32 [%0], %1;" ::"r"(first + 4 * self), "r"(self) : "memory"));
  dynamic[self] = 100 + self;
  ACC_PTX(asm volatile("bar.sync 0;" :: : "memory"));
  SAME(fixed[other], other);
  GIVES32(100 + other, "ld.shared.u32 %0, [%1];", "r"(second + 4 * other) : "memory");
  GIVES32(first + 8, "{ .reg .u64 t; cvta.to.shared.u64 t, %1; cvt.u32.u64 %0, t; }",
          "l"(fixed + 2));
  GIVES64(reinterpret_cast<u64>(dynamic), "cvta.shared.u64 %0, %1;", L(second));
  GIVES32(1, "{ .reg .pred p; isspacep.shared p, %1; selp.u32 %0, 1, 0, p; }", "l"(fixed));
  EXPECT(__cvta_shared_to_generic(first + 4) == fixed + 1);
  EXPECT(__isShared(fixed + 63) && __isShared(dynamic) && !__isShared(global_words));
}

__global__ void copies() {
  __shared__ uint4 rows[3][64];
  const u32 self = threadIdx.x;
  global_words[self] = make_uint4(self, 1, 2, 3);
  rows[1][self] = rows[2][self] = make_uint4(9, 9, 9, 9);
  __threadfence();
  const u32 place = __cvta_generic_to_shared(&rows[0][self]);
  ACC_PTX(asm volatile("{ .reg .pred p; setp.ne.u32 p, %2, 0;"
                       "cp.async.cg.shared.global.L2::128B [%0], [%1], 16;"
                       "cp.async.ca.shared.global [%0+1024], [%1], 16, %2;"
                       "cp.async.ca.shared.global [%0+2048], [%1], 8, p;"
                       "cp.async.commit_group; cp.async.wait_group 0; }" ::"r"(place),
                       "l"(global_words + self), R(8) : "memory"));
  __syncthreads();
  const uint4 whole = rows[0][63 - self], part = rows[1][63 - self], none = rows[2][63 - self];
  EXPECT(whole.x == 63 - self && whole.w == 3);
  EXPECT(part.y == 1 && part.z == 0 && part.w == 0);
  EXPECT(none.x == 0 && none.y == 0 && none.z == 9);
}

__global__ void atomics() {
  __shared__ u32 total;
  u32 *own = &global_words[threadIdx.x].x;
  *own = 5;
  if (threadIdx.x == 0) total = 0;
  __syncthreads();
  const u32 place = __cvta_generic_to_shared(&total);
  ACC_PTX(asm volatile("red.shared.add.u32 [%0], 2;" ::"r"(place) : "memory"));
#define REPLACES(old, text) GIVES32(old, text, "l"(own) : "memory")
  REPLACES(5, "atom.global.inc.u32 %0, [%1], 5;");
  REPLACES(0, "atom.dec.u32 %0, [%1], 9;");
  REPLACES(9, "atom.relaxed.gpu.min.s32 %0, [%1], -1;");
  REPLACES(-1, "atom.min.u32 %0, [%1], 6;");
  REPLACES(6, "atom.cas.b32 %0, [%1], 7, 8;");
  REPLACES(6, "atom.acq_rel.cta.cas.b32 %0, [%1], 6, 12;");
  REPLACES(12, "atom.xor.b32 %0, [%1], 5;");
  REPLACES(9, "atom.exch.b32 %0, [%1], 0x3f800000;");
  REPLACES(0x3f800000, "atom.add.f32 %0, [%1], 1.0;");
  GIVES32(0x40000000, "atom.add.noftz.f16x2 %0, [%1], %2;", "l"(own), R(0x3c003c00) : "memory");
  SAME(*own, 0x42003c00);
  __syncthreads();
  SAME(total, 128);
}

#define WITH_P(condition, text) "{ .reg .pred p; setp." condition "; " text "; }"

__global__ void barriers() {
  GIVES32(54, WITH_P("lt.u32 p, %1, 10", "bar.red.popc.u32 %0, 0, !p"), "r"(threadIdx.x));
  GIVES32(0, WITH_P("lt.u32 p, %1, 63", "barrier.red.and.pred p, 1, p; selp.u32 %0, 1, 0, p"),
          "r"(threadIdx.x));
  GIVES32(1, WITH_P("eq.u32 p, %1, 63", "bar.red.or.pred p, 0, p; selp.u32 %0, 1, 0, p"),
          "r"(threadIdx.x));
}

// The last warp fills a buffer for the first, again and again. The one between takes no part.
__global__ void producer_and_consumer() {
  __shared__ u32 buffer[32];
  const u32 warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  for (u32 round = 0; round < 4; round++) {
    if (warp == 2) {
      buffer[lane] = round + lane;
      ACC_PTX(asm volatile("bar.arrive 1, 64; bar.sync 2, 64;" :: : "memory"));
    } else if (warp == 0) {
      ACC_PTX(asm volatile("bar.sync 1, 64;" :: : "memory"));
      SAME(buffer[31 - lane], round + 31 - lane);
      ACC_PTX(asm volatile("bar.arrive 2, 64;" :: : "memory"));
    }
  }
}

__global__ void warps() {
  const u32 lane = threadIdx.x % 32;
  GIVES32(lane ^ 5, "shfl.sync.bfly.b32 %0, %1, 5, 0x1f, 0xffffffff;", "r"(lane));
  GIVES32(lane / 8 * 8 + 3, "shfl.sync.idx.b32 %0, %1, 11, 0x181f, -1;", "r"(lane));
  GIVES32(lane % 16 < 14 ? lane + 2 : lane, "shfl.sync.down.b32 %0, %1, 2, 0x101f, -1;", "r"(lane));
  GIVES32(lane < 3 ? 99 : lane - 3,
          "{ .reg .pred p; shfl.sync.up.b32 %0|p, %1, 3, 0, -1; @!p mov.u32 %0, 99; }", "r"(lane));
  GIVES32(~7U, WITH_P("lt.u32 p, %1, 3", "vote.sync.ballot.b32 %0, !p, -1"), "r"(lane));
  GIVES32(0, WITH_P("lt.u32 p, %1, 3", "vote.sync.uni.pred p, p, -1; selp.u32 %0, 1, 0, p"),
          "r"(lane));
  GIVES32(1, WITH_P("lt.u32 p, %1, 32", "vote.sync.all.pred p, p, -1; selp.u32 %0, 1, 0, p"),
          "r"(lane));
  GIVES32(15U << lane / 4 * 4, "match.any.sync.b64 %0, %1, -1;", L(u64{lane / 4} << 40));
  GIVES32(0, "match.all.sync.b32 %0, %1, -1;", "r"(lane));
  GIVES32(496, "redux.sync.add.u32 %0, %1, -1;", "r"(lane));
  GIVES32(-4, "redux.sync.min.s32 %0, %1, -1;", "r"(lane - 4));
  GIVES32(-1, "bar.warp.sync -1; activemask.b32 %0;", "n"(0));
  if (lane < 4) GIVES32(3, "redux.sync.or.b32 %0, %1, 15;", "r"(lane));
}

__device__ void leave_if(bool leaves) {
  if (leaves) ACC_PTX(asm volatile("exit;"));
}

__global__ void exits() {
  leave_if(threadIdx.x >= 32);
  SAME(__syncthreads_count(1), 32);
}

int main() {
  require_device();
  int processors = 0;
  CHECK_OK(accDeviceGetAttribute(&processors, accDevAttrMultiProcessorCount, 0));
  accLaunch(special_registers)(dim3(2, 1, 3), dim3(8, 5), 48)(processors);
  KERNEL_PASSED();
  RUN(loads_and_stores, 1, 64);
  RUN(shared_addresses, 3, 64, 256);
  RUN(copies, 1, 64);
  RUN(atomics, 1, 64);
  RUN(barriers, 2, 64);
  RUN(producer_and_consumer, 5, 96);
  RUN(warps, 1, 64);
  RUN(exits, 2, 64);
  return check_status();
}
