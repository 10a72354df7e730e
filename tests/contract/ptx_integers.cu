// Inline PTX: integers, bits, the carry flag, and the syntax of a statement.
// Engine: compiled
// HIP: missing
#include "ptx.h"

#define TWO " %0, %1;"
#define THREE " %0, %1, %2;"
#define FOUR " %0, %1, %2, %3;"
#define FIVE " %0, %1, %2, %3, %4;"

__global__ void arithmetic() {
  GIVES16(1, "add.u16" THREE, H(0xffff), H(2));
  GIVES32(0x7fffffff, "add.sat.s32" THREE, R(0x7ffffffe), R(5));
  GIVES32(0x80000000, "sub.sat.s32" THREE, R(-0x7fffffff), R(5));
  GIVES32(-1, "mul.hi.s32" THREE, R(-2), R(3));
  GIVES32(2, "mul.hi.u32" THREE, R(-2), R(3));
  GIVES16(0xfffe, "mul.hi.u16" THREE, H(0xffff), H(0xffff));
  GIVES64(-6, "mul.wide.s32" THREE, R(-2), R(3));
  GIVES64(-2, "mul.hi.u64" THREE, L(-1), L(-1));
  GIVES64(-1, "mul.hi.s64" THREE, L(-1), L(5));
  GIVES64(0x2fffffffa + (1ULL << 40), "mad.wide.u32" FOUR, R(-2), R(3), L(1ULL << 40));
  GIVES32(0x7fffffff, "mad.hi.sat.s32" FOUR, R(1 << 30), R(1 << 30), R(0x7ffffff0));
  GIVES32(-3, "mul24.lo.s32" THREE, R(0x55ffffff), R(3));
  GIVES32(0xfffffe00, "mul24.hi.u32" THREE, R(0xffffff), R(0xffffff));
  GIVES32(13, "mad24.lo.u32" FOUR, R(0x1000002), R(3), R(7));
  GIVES32(15, "sad.s32" FOUR, R(-2), R(3), R(10));
  GIVES32(-3, "div.s32" THREE, R(-7), R(2));
  GIVES32(-1, "rem.s32" THREE, R(-7), R(2));
  GIVES64(~0ULL / 3, "div.u64" THREE, L(-1), L(3));
  GIVES16(5, "abs.s16" TWO, H(-5));
  GIVES32(0x80000000, "neg.s32" TWO, R(0x80000000));
  GIVES32(-1, "min.s32" THREE, R(-1), R(1));
  GIVES32(-1, "max.u32" THREE, R(-1), R(1));
  GIVES32(100 - 255 + 6, "dp4a.s32.u32" FOUR, R(0x02ff), R(0x03ff), R(100));
  GIVES32(1 + 5 * 2 - 7, "dp2a.hi.u32.s32" FOUR, R(0x00070005), R(0xff020909), R(1));
}

__global__ void video() {
  GIVES32(10 + 255 + 1 + 2, "vabsdiff4.u32.u32.u32.add" FOUR, R(0xff010500), R(0x00020300), R(10));
  GIVES32(0x7f800002, "vadd4.s32.s32.s32.sat" FOUR, R(0x7080ff01), R(0x70ff0101), R(0));
  GIVES32(0x0000fffe, "vsub2.u32.u32.u32.sat" FOUR, R(0x0001ffff), R(0x00020001), R(0));
  GIVES32(0xfe02, "vavrg4.s32.s32.s32" FOUR, R(0xff01), R(0xfe02), R(0));
  GIVES32(0x00010001, "vset4.u32.u32.lt" FOUR, R(0x01010101), R(0x00020102), R(0));
  GIVES32(0, "vsub.u32.u32.u32.sat" THREE, R(1), R(2));
  GIVES32(7, "vmin.s32.s32.s32.max" FOUR, R(9), R(-3), R(7));
  GIVES32(22, "vabsdiff.s32.s32.s32.add" FOUR, R(9), R(-3), R(10));
}

__global__ void bits() {
  GIVES32(0xe8e8, "lop3.b32 %0, %1, %2, %3, 0xe8;", R(0xf0f0), R(0xcccc), R(0xaaaa));
  GIVES32(0xffffff1b, "lop3.b32" FIVE, R(0xf0), R(0xcc), R(0xaa), "n"(0x1b));
  GIVES32(0x96, "lop3.b32" FIVE, R(0xf0), R(0xcc), R(0xaa), "n"(0x96));
  GIVES32(0xb8, "lop3.b32" FIVE, R(0xf0), R(0xcc), R(0xaa), "n"(0xb8));
  GIVES32(1, "cnot.b32" TWO, R(0));
  GIVES32(0, "shl.b32" THREE, R(1), R(32));
  GIVES64(0, "shr.u64" THREE, L(-1), R(200));
  GIVES16(-1, "shr.s16" THREE, H(0x8000), R(77));
  GIVES32(0xbcdef012, "shf.l.wrap.b32" FOUR, R(0x23456789), R(0xabcdef01), R(36));
  GIVES32(0xabcdef01, "shf.r.clamp.b32" FOUR, R(0x23456789), R(0xabcdef01), R(36));
  GIVES32(33, "popc.b64" TWO, L(0x1ffffffff));
  GIVES32(32, "clz.b32" TWO, R(0));
  GIVES32(0x60000000, "brev.b32" TWO, R(6));
  GIVES32(-1, "bfind.u32" TWO, R(0));
  GIVES32(-1, "bfind.shiftamt.s32" TWO, R(-1));
  GIVES32(2, "bfind.s64" TWO, L(-8));
  GIVES32(27, "bfind.shiftamt.u32" TWO, R(16));
  GIVES32(3, "fns.b32" FOUR, R(0xaaaaaaaa), R(2), R(1));
  GIVES32(-6, "bfe.s32" FOUR, R(0xa0), R(4), R(4));
  GIVES32(-8, "bfe.s32" FOUR, R(0x80000000), R(28), R(9));
  GIVES32(-1, "bfe.s32" FOUR, R(0x80000000), R(40), R(1));
  GIVES32(0, "bfe.s32" FOUR, R(-1), R(4), R(0));
  GIVES32(0xa, "bfe.u32" FOUR, R(0xfa0), R(256 + 4), R(256 + 4));
  GIVES64(0xab, "bfe.u64" FOUR, L(0xabULL << 56), R(56), R(100));
  GIVES64(0, "bfe.u64" FOUR, L(0xfa0), R(256 + 4), R(4));
  GIVES32(0xf34f, "bfi.b32" FIVE, R(0x1234), R(0xffff), R(4), R(8));
  GIVES32(0x4000ffff, "bfi.b32" FIVE, R(0x1234), R(0xffff), R(28), R(8));
  GIVES32(0xffff, "bfi.b32" FIVE, R(0x1234), R(0xffff), R(32), R(8));
  GIVES64(0xffff, "bfi.b64" FIVE, L(0x1234), L(0xffff), R(256 + 4), R(8));
  GIVES32(0x6, "bmsk.wrap.b32" THREE, R(33), R(34));
  GIVES32(0xfffffff0, "bmsk.clamp.b32" THREE, R(4), R(34));
  GIVES32(0, "bmsk.clamp.b32" THREE, R(32), R(4));
  GIVES32(-8, "szext.wrap.s32" THREE, R(0x18), R(36));
  GIVES32(0x80000018, "szext.clamp.u32" THREE, R(0x80000018), R(36));
  GIVES32(0, "szext.wrap.s32" THREE, R(-1), R(32));
#define BYTES R(0x33221100), R(0xf7665544)
  GIVES32(0xff00f711, "prmt.b32" FOUR, BYTES, R(0xfe71));
  GIVES32(0x66554433, "prmt.b32.f4e" FOUR, BYTES, R(3));
  GIVES32(0x66f70011, "prmt.b32.b4e" FOUR, BYTES, R(1));
  GIVES32(0x22222222, "prmt.b32.rc8" FOUR, BYTES, R(2));
  GIVES32(0x33221111, "prmt.b32.ecl" FOUR, BYTES, R(1));
  GIVES32(0x22221100, "prmt.b32.ecr" FOUR, BYTES, R(2));
  GIVES32(0x33223322, "prmt.b32.rc16" FOUR, BYTES, R(3));
}

// ---- The carry flag, from one function to the next ----

#define CHAINED(name, text)                                                                        \
  __device__ u32 name(u32 a, u32 b) {                                                              \
    u32 result;                                                                                    \
    ACC_PTX(asm volatile(text THREE : "=r"(result) : "r"(a), "r"(b)));                             \
    return result;                                                                                 \
  }
CHAINED(add_first, "add.cc.u32")
CHAINED(add_next, "addc.cc.u32")
CHAINED(subtract_first, "sub.cc.u32")
CHAINED(subtract_next, "subc.cc.u32")

__global__ void carries() {
  const u32 most = hidden<u32>(~0U), odd = threadIdx.x % 2;
  u32 sum[3], difference[3];
  sum[0] = add_first(most, odd);
  sum[1] = add_next(most, 0);
  sum[2] = add_next(5, 0);
  difference[0] = subtract_first(sum[0], odd);
  difference[1] = subtract_next(sum[1], 0);
  difference[2] = subtract_next(sum[2], 0);
  SAME(sum[1], odd ? 0 : most);
  SAME(sum[2], 5 + odd);
  EXPECT(difference[0] == most && difference[1] == most && difference[2] == 5);
  GIVES64(8, "{ .reg .u64 t; add.cc.u64 t, %1, %1; addc.u64 %0, 3, 4; }", L(1ULL << 63));
  GIVES32(-1, "{ .reg .u32 t; mad.lo.cc.u32 t, %1, %1, %1; madc.hi.u32 %0, %1, %1, 0; }", R(-1));
  GIVES32(-1, "{ .reg .u32 t; sub.cc.u32 t, 0, %1; subc.u32 %0, 0, 0; }", R(1));
  // The flag is the adder's, whichever instruction set it.
  GIVES32(0, "{ .reg .u32 t; sub.cc.u32 t, 0, %1; addc.u32 %0, 0, 0; }", R(1));
  GIVES32(1, "{ .reg .u32 t; sub.cc.u32 t, 5, %1; addc.u32 %0, 0, 0; }", R(1));
  GIVES32(0, "{ .reg .u32 t; add.cc.u32 t, %1, %1; subc.u32 %0, 0, 0; }", R(-1));
}

__global__ void statements() {
  GIVES32(55,
          "{\n\t.reg .pred done; .reg .u32 t<2>; // The sum of 1 to %1.\n"
          "mov.u32 t0, 0; mov.u32 t1, %1;\n"
          "AGAIN: setp.eq.u32 done, t1, 0; @done bra END;\n"
          "add.u32 t0, t0, t1; add.s32 t1, t1, -1; bra.uni AGAIN;\n"
          "END: /* done */ mov.u32 %0, t0; }",
          R(10));
  GIVES32(3, "{ .reg .b32 t; mov.b32 t, %1; { .reg .b32 t; mov.b32 t, 9; } mov.b32 %0, t; }", R(3));
  GIVES32(2, "{ .reg .pred p, q; setp.lt.s32 p|q, %1, 0; @q mov.u32 %0, 1; @!q mov.u32 %0, 2; }",
          R(-1));
  GIVES32(
      7,
      "{ .reg .pred p; setp.hi.u32 p, %1, 0; setp.eq.or.u32 p, %1, 1, !p; selp.u32 %0, 6, 7, p; }",
      R(-1));
  GIVES32(-1, "set.le.u32.s16" THREE, H(-1), H(0));
  GIVES32(-1, "set.ne.s32.u64" THREE, L(1ULL << 40), L(0));
  GIVES32(0x3f800000, "set.ne.f32.f64" THREE, L(1ULL << 62), L(0));
#ifdef ACC_BACKEND_CPU // A GPU has given the integer 1.
  GIVES32(0x3f800000, "set.ne.f32.u64" THREE, L(1ULL << 40), L(0));
#endif
  GIVES32(2, "slct.u32.s32 %0, 1, 2, %1;", R(-1));
  GIVES64(0x200000001, "mov.b64 %0, {%1, %2};", R(1), R(2));
  GIVES32(2, "mov.b64 {_, %0}, %1;", L(0x200000001));
  GIVES16(3, "{ .reg .b16 a, b, c; mov.b64 {a, b, %0, c}, %1; }", L(0x0004000300020001));
  GIVES64(4, "add.s64" THREE, L(5), "n"(-1));
  GIVES32(5 + 8 + 32, "{ .reg .u32 t; add.u32 t, %1, 010; add.u32 %0, t, WARP_SZ; }", R(5));
  GIVES32(0x80000000, "add.u32 %0, %1, 0x7FFFFFFFU;", R(1));

  u32 both = hidden<u32>(4);
  ACC_PTX(asm("add.u32 %0, %0, 0b11;" : "+r"(both)));
  SAME(both, 7);
}

// A lambda captures what only its PTX uses.
template <class Function> __global__ void call(Function function) { SAME(function(), 12); }

void captures(u32 first, u32 second) {
  accLaunch(call)(1, 1)([=] __device__() {
    u32 result;
    ACC_PTX(asm("sub.u32 %0, %1, %2;" : "=r"(result) : "r"(second), "r"(first)));
    return result;
  });
  KERNEL_PASSED();
}

int main() {
  require_device();
  RUN(arithmetic, 1, 1);
  RUN(video, 1, 1);
  RUN(bits, 1, 1);
  RUN(carries, 1, 2);
  RUN(statements, 1, 1);
  captures(3, 15);
  return check_status();
}
