#include "compiler/ir/waits.h"

bool wait_find(LLVMValueRef instruction, accCpuWaitKind *kind) {
  static const char *const names[] = {
      [accCpuWaitNone] = CUT_FUNCTION,          [accCpuWaitBarrier] = "accCpuBarrier",
      [accCpuWaitCount] = "accCpuBarrierCount", [accCpuWaitRange] = "accCpuWaitForRange",
      [accCpuWaitMeet] = "accCpuMeet",          [accCpuWaitShuffle] = "accCpuShuffle",
      [accCpuWaitBallot] = "accCpuBallot",      [accCpuWaitConverge] = "accCpuConverge"};
  LLVMValueRef callee = ir_callee(instruction);
  for (guint i = 0; callee && i < G_N_ELEMENTS(names); i++) {
    if (!g_str_equal(ir_name(callee), names[i])) continue;
    if (kind) *kind = (accCpuWaitKind)i;
    return true;
  }
  return false;
}

void wait_add_converge(LLVMValueRef instruction) {
  g_auto(LLVMBuilderRef) builder = ir_builder_before(instruction);
  LLVMValueRef place[] = {LLVMConstNull(ir_pointer_type()), ir_int32(0)};
  LLVMValueRef call = ir_build_call(builder, "accCpuConverge", ir_int_type(32), place, 2);
  ir_add_attribute(ir_callee(call), "convergent");
}
