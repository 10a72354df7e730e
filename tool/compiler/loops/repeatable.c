// The instructions that may be computed again, or earlier, or by threads that had no need to.
#include "compiler/loops/body.h"

static bool divides_safely(LLVMValueRef division) {
  LLVMValueRef divisor = LLVMGetOperand(division, 1);
  return LLVMIsAConstantInt(divisor) && LLVMConstIntGetSExtValue(divisor) > 0;
}

bool is_repeatable(const Body *body, LLVMValueRef value) {
  if (!LLVMIsAInstruction(value)) return false;
  switch (LLVMGetInstructionOpcode(value)) {
  case LLVMAdd:
  case LLVMSub:
  case LLVMMul:
  case LLVMShl:
  case LLVMLShr:
  case LLVMAShr:
  case LLVMAnd:
  case LLVMOr:
  case LLVMXor:
  case LLVMTrunc:
  case LLVMZExt:
  case LLVMSExt:
  case LLVMPtrToInt:
  case LLVMIntToPtr:
  case LLVMICmp:
  case LLVMSelect:
  case LLVMFreeze:
  case LLVMGetElementPtr: return true;
  case LLVMUDiv:
  case LLVMSDiv:
  case LLVMURem:
  case LLVMSRem: return divides_safely(value);
  case LLVMLoad: {
    // An index into the arguments may be valid only where the load is.
    LLVMValueRef address = ir_address(value);
    for (; ir_is(address, LLVMGetElementPtr); address = LLVMGetOperand(address, 0))
      for (int i = 1; i < LLVMGetNumOperands(address); i++)
        if (!LLVMIsAConstant(LLVMGetOperand(address, i))) return false;
    return address == body_parameter(body, STEP_ARGUMENTS);
  }
  case LLVMCall:
    return ir_calls(value, "accCpuLocate") || ir_calls(value, "llvm.smin") ||
           ir_calls(value, "llvm.smax") || ir_calls(value, "llvm.umin") ||
           ir_calls(value, "llvm.umax");
  default: return false;
  }
}
