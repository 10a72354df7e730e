// No processor divides vectors of integers, and kernels divide indices all the time. In double, a
// quotient of 32 bits is exact as (a + 1/2) * (1 / b): that is at least 1/2b from a whole number,
// far more than its error. And 1 / b leaves the loop over threads if b is uniform.
#include "compiler/loops/body.h"

static LLVMValueRef build_quotient(LLVMBuilderRef builder, LLVMValueRef a, LLVMValueRef b,
                                   bool is_signed) {
  LLVMTypeRef real = LLVMDoubleTypeInContext(ir_context());
  LLVMOpcode widen = is_signed ? LLVMSIToFP : LLVMUIToFP;
  LLVMValueRef dividend = LLVMBuildCast(builder, widen, a, real, "");
  LLVMValueRef half = ir_build_call(builder, "llvm.copysign.f64", real,
                                    (LLVMValueRef[]){LLVMConstReal(real, 0.5), dividend}, 2);
  LLVMValueRef reciprocal = LLVMBuildFDiv(builder, LLVMConstReal(real, 1),
                                          LLVMBuildCast(builder, widen, b, real, ""), "");
  LLVMValueRef quotient =
      LLVMBuildFMul(builder, LLVMBuildFAdd(builder, dividend, half, ""), reciprocal, "");
  return LLVMBuildCast(builder, is_signed ? LLVMFPToSI : LLVMFPToUI, quotient, LLVMTypeOf(a), "");
}

void divide_in_doubles(LLVMValueRef step) {
  EACH_INSTRUCTION (division, step) {
    bool is_signed = ir_is(division, LLVMSDiv) || ir_is(division, LLVMSRem);
    bool is_remainder = ir_is(division, LLVMSRem) || ir_is(division, LLVMURem);
    if (!is_signed && !is_remainder && !ir_is(division, LLVMUDiv)) continue;
    LLVMValueRef a = LLVMGetOperand(division, 0), b = LLVMGetOperand(division, 1);
    if (LLVMTypeOf(a) != ir_int_type(32) || LLVMIsAConstant(b)) continue;
    g_auto(LLVMBuilderRef) builder = ir_builder_before(division);
    LLVMValueRef quotient = build_quotient(builder, a, b, is_signed);
    ir_replace(division, is_remainder
                             ? LLVMBuildSub(builder, a, LLVMBuildMul(builder, quotient, b, ""), "")
                             : quotient);
  }
}
