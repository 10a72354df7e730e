// The numbers by which the kernel compiler tells an instruction's function its types and modifiers.
// Each list has PTX's own spellings.
#ifndef ACC_CPU_COMPILED_PTX_CODES_H
#define ACC_CPU_COMPILED_PTX_CODES_H

// clang-format off
// With its width in bits.
#define ACC_PTX_TYPES_(X)                                                                          \
  X(pred, 1) X(b1, 1) X(b8, 8) X(b16, 16) X(b32, 32) X(b64, 64)                                    \
  X(u4, 4) X(u8, 8) X(u16, 16) X(u32, 32) X(u64, 64)                                               \
  X(s4, 4) X(s8, 8) X(s16, 16) X(s32, 32) X(s64, 64)                                               \
  X(f16, 16) X(f16x2, 32) X(bf16, 16) X(bf16x2, 32) X(tf32, 32) X(f32, 32) X(f64, 64)              \
  X(e4m3, 8) X(e4m3x2, 16) X(e5m2, 8) X(e5m2x2, 16)

// Only those that change a result. There is room for 128.
#define ACC_PTX_MODIFIERS_(X)                                                                      \
  X(hi) X(lo) X(wide) X(cc) X(sat) X(satfinite) X(relu) X(ftz) X(NaN) X(xorsign) X(approx)         \
  X(rz) X(rm) X(rp) X(rna) X(rni) X(rzi) X(rmi) X(rpi)                                             \
  X(eq) X(ne) X(lt) X(le) X(gt) X(ge) X(ls) X(hs) X(equ) X(neu) X(ltu) X(leu) X(gtu) X(geu)        \
  X(num) X(nan) X(finite) X(infinite) X(number) X(notanumber) X(normal) X(subnormal)               \
  X(and) X(or) X(xor) X(add) X(inc) X(dec) X(min) X(max) X(exch) X(cas) X(popc)                    \
  X(l) X(clamp) X(shiftamt) X(f4e) X(b4e) X(rc8) X(ecl) X(ecr) X(rc16)                             \
  X(shared) X(global) X(to) X(volatile) X(relaxed) X(acquire) X(release) X(acq_rel) X(cta) X(cg) X(cv)        \
  X(sync) X(up) X(down) X(bfly) X(all) X(any) X(uni) X(trans) X(col)

// Each of the first four has the components x, y and z.
#define ACC_PTX_SPECIAL_REGISTERS_(X)                                                              \
  X(tid) X(ntid) X(ctaid) X(nctaid) X(laneid) X(warpid) X(nwarpid) X(smid) X(nsmid)                \
  X(lanemask_eq) X(lanemask_le) X(lanemask_lt) X(lanemask_ge) X(lanemask_gt)                       \
  X(clock) X(clock_hi) X(clock64) X(globaltimer) X(globaltimer_lo) X(globaltimer_hi)               \
  X(dynamic_smem_size)
// clang-format on

#define ACC_TYPE_(name, width) accPtx_##name,
#define ACC_CODE_(name) accPtx_##name,
typedef enum { ACC_PTX_TYPES_(ACC_TYPE_) } accPtxType;
typedef enum { ACC_PTX_MODIFIERS_(ACC_CODE_) } accPtxModifier;
typedef enum { ACC_PTX_SPECIAL_REGISTERS_(ACC_CODE_) } accPtxSpecialRegister;
#undef ACC_CODE_
#undef ACC_TYPE_

#endif
