// C++ leaves these cases undefined, and LLVM would optimise on that. PTX defines them, and kernels
// rely on it. So this runs before any optimisation.
#include "compiler/device/device.h"

#include <math.h>

static unsigned width_of(LLVMTypeRef type) { return LLVMGetIntTypeWidth(type); }

static LLVMValueRef top_bit(LLVMTypeRef type) {
  return LLVMConstInt(type, 1ULL << (width_of(type) - 1), false);
}

// PTX's cvt clamps. A NaN gives 0, or only the top bit if either type has 64 bits. nvcc makes a
// narrow integer by cutting one of 32 bits.
static LLVMValueRef convert(LLVMBuilderRef b, LLVMValueRef x, LLVMTypeRef wanted, bool is_signed) {
  LLVMTypeRef real = LLVMTypeOf(x), type = width_of(wanted) < 32 ? ir_int_type(32) : wanted;
  double limit = ldexp(1, (int)width_of(type) - is_signed);
  LLVMValueRef least = is_signed ? top_bit(type) : LLVMConstNull(type);
  bool is_wide = width_of(type) == 64 || LLVMGetTypeKind(real) == LLVMDoubleTypeKind;

  LLVMValueRef result = LLVMBuildCast(b, is_signed ? LLVMFPToSI : LLVMFPToUI, x, type, "");
  LLVMValueRef high = LLVMBuildFCmp(b, LLVMRealOGE, x, LLVMConstReal(real, limit), "");
  result = LLVMBuildSelect(b, high, LLVMConstNot(least), result, "");
  LLVMValueRef low =
      LLVMBuildFCmp(b, LLVMRealOLE, x, LLVMConstReal(real, is_signed ? -limit : 0), "");
  result = LLVMBuildSelect(b, low, least, result, "");
  LLVMValueRef is_nan = LLVMBuildFCmp(b, LLVMRealUNO, x, x, "");
  result = LLVMBuildSelect(b, is_nan, is_wide ? top_bit(type) : LLVMConstNull(type), result, "");
  return LLVMBuildTruncOrBitCast(b, result, wanted, "");
}

// A count beyond the width shifts everything out.
static LLVMValueRef shift(LLVMBuilderRef b, LLVMOpcode opcode, LLVMValueRef x, LLVMValueRef count) {
  LLVMTypeRef type = LLVMTypeOf(x);
  LLVMValueRef most = LLVMConstInt(type, width_of(type) - 1, false);
  LLVMValueRef fits = LLVMBuildICmp(b, LLVMIntULE, count, most, "");
  if (opcode == LLVMAShr) return LLVMBuildAShr(b, x, LLVMBuildSelect(b, fits, count, most, ""), "");
  return LLVMBuildSelect(b, fits, LLVMBuildBinOp(b, opcode, x, count, ""), LLVMConstNull(type), "");
}

// Nothing traps. Dividing by zero gives all ones, and the least integer over -1 wraps.
static LLVMValueRef divide(LLVMBuilderRef b, LLVMOpcode opcode, LLVMValueRef x, LLVMValueRef y) {
  LLVMTypeRef type = LLVMTypeOf(x);
  LLVMValueRef ones = LLVMConstAllOnes(type), one = LLVMConstInt(type, 1, false);
  y = LLVMBuildFreeze(b, y, "");
  LLVMValueRef by_zero = LLVMBuildIsNull(b, y, ""), would_trap = by_zero;
  if (opcode == LLVMSDiv || opcode == LLVMSRem) {
    LLVMValueRef overflows = LLVMBuildAnd(b, LLVMBuildICmp(b, LLVMIntEQ, y, ones, ""),
                                          LLVMBuildICmp(b, LLVMIntEQ, x, top_bit(type), ""), "");
    would_trap = LLVMBuildOr(b, by_zero, overflows, "");
  }
  LLVMValueRef result =
      LLVMBuildBinOp(b, opcode, x, LLVMBuildSelect(b, would_trap, one, y, ""), "");
  return LLVMBuildSelect(b, by_zero, ones, result, "");
}

static bool is_integer(LLVMTypeRef type) {
  return LLVMGetTypeKind(type) == LLVMIntegerTypeKind && width_of(type) <= 64;
}

// Returns NULL if the instruction means the same on both processors.
static LLVMValueRef as_on_device(LLVMBuilderRef builder, LLVMValueRef instruction) {
  LLVMTypeRef type = LLVMTypeOf(instruction);
  if (!is_integer(type)) return NULL;
  // Clang writes casts as these calls, so that it folds none itself.
  bool to_signed = ir_calls(instruction, "llvm.fptosi.sat");
  if (to_signed || ir_calls(instruction, "llvm.fptoui.sat"))
    return convert(builder, LLVMGetOperand(instruction, 0), type, to_signed);
  if (!LLVMIsABinaryOperator(instruction)) return NULL;
  LLVMValueRef x = LLVMGetOperand(instruction, 0), y = LLVMGetOperand(instruction, 1);
  gint64 constant = LLVMIsAConstantInt(y) ? LLVMConstIntGetSExtValue(y) : -1;
  LLVMOpcode opcode = LLVMGetInstructionOpcode(instruction);
  switch (opcode) {
  case LLVMShl:
  case LLVMLShr:
  case LLVMAShr: return (guint64)constant < width_of(type) ? NULL : shift(builder, opcode, x, y);
  case LLVMSDiv:
  case LLVMUDiv:
  case LLVMSRem:
  case LLVMURem: return constant == 0 || constant == -1 ? divide(builder, opcode, x, y) : NULL;
  default: return NULL;
  }
}

// A kernel's printf returns the number of its arguments.
static void count_arguments(LLVMValueRef call) {
  LLVMReplaceAllUsesWith(call, ir_int32(LLVMGetNumArgOperands(call) - 1));
}

void use_device_arithmetic(Unit *unit) {
  EACH_FUNCTION (function, unit->device)
    EACH_INSTRUCTION (instruction, function) {
      LLVMValueRef callee = ir_callee(instruction);
      if (callee && g_str_equal(ir_name(callee), "printf")) count_arguments(instruction);
      g_auto(LLVMBuilderRef) builder = ir_builder_before(instruction);
      LLVMValueRef replacement = as_on_device(builder, instruction);
      if (replacement) ir_replace(instruction, replacement);
    }
}
