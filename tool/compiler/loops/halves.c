// The loops are compiled for processors that convert between half and float themselves. The same
// kernel's thread is not, and keeps the functions of <acc/neutral/float16/format.h>.
#include "compiler/device/device.h"
#include "compiler/loops/body.h"

// A GPU has one NaN of each type.
static LLVMValueRef with_plain_nan(LLVMBuilderRef builder, LLVMValueRef single, LLVMValueRef bits) {
  LLVMTypeRef type = LLVMTypeOf(bits);
  LLVMValueRef nan = LLVMConstInt(type, (1ULL << (LLVMGetIntTypeWidth(type) - 1)) - 1, false);
  return LLVMBuildSelect(builder, LLVMBuildFCmp(builder, LLVMRealUNO, single, single, ""), nan,
                         bits, "");
}

static LLVMValueRef widen(LLVMBuilderRef builder, LLVMValueRef bits) {
  LLVMTypeRef type = LLVMFloatTypeInContext(ir_context());
  LLVMValueRef half = LLVMBuildBitCast(builder, bits, LLVMHalfTypeInContext(ir_context()), "");
  LLVMValueRef single = LLVMBuildFPExt(builder, half, type, "");
  LLVMValueRef word = LLVMBuildBitCast(builder, single, ir_int_type(32), "");
  return LLVMBuildBitCast(builder, with_plain_nan(builder, single, word), type, "");
}

static LLVMValueRef narrow(LLVMBuilderRef builder, LLVMValueRef single) {
  LLVMValueRef half = LLVMBuildFPTrunc(builder, single, LLVMHalfTypeInContext(ir_context()), "");
  return with_plain_nan(builder, single, LLVMBuildBitCast(builder, half, ir_int_type(16), ""));
}

void use_half_instructions(Body *body) {
  EACH_INSTRUCTION (call, body->step) {
    if (!ir_callee(call) || !function_converts_half(ir_callee(call))) continue;
    g_auto(LLVMBuilderRef) builder = ir_builder_before(call);
    LLVMValueRef operand = LLVMGetOperand(call, 0);
    ir_replace(call, LLVMTypeOf(operand) == ir_int_type(16) ? widen(builder, operand)
                                                            : narrow(builder, operand));
  }
}
