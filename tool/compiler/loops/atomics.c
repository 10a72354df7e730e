// Only its own block can reach shared memory, and the block's threads take turns on one processor.
// So an atomic operation there needs no lock, as long as the threads' turns do not overlap. And a
// volatile access has its places from keep_lockstep.
#include "compiler/loops/body.h"

static bool is_in_shared_memory(const Body *body, LLVMValueRef address) {
  LLVMValueRef base = ir_base(address);
  return base == body_parameter(body, STEP_STATIC_SHARED) ||
         base == body_parameter(body, STEP_DYNAMIC_SHARED);
}

// NULL for an operation that the dialect does not use.
static LLVMValueRef build_update(LLVMBuilderRef builder, LLVMValueRef atomic, LLVMValueRef old) {
  LLVMValueRef operand = LLVMGetOperand(atomic, 1);
  switch (LLVMGetAtomicRMWBinOp(atomic)) {
  case LLVMAtomicRMWBinOpXchg: return operand;
  case LLVMAtomicRMWBinOpAdd: return LLVMBuildAdd(builder, old, operand, "");
  case LLVMAtomicRMWBinOpSub: return LLVMBuildSub(builder, old, operand, "");
  case LLVMAtomicRMWBinOpAnd: return LLVMBuildAnd(builder, old, operand, "");
  case LLVMAtomicRMWBinOpOr: return LLVMBuildOr(builder, old, operand, "");
  case LLVMAtomicRMWBinOpXor: return LLVMBuildXor(builder, old, operand, "");
  default: return NULL;
  }
}

static void relax(Body *body, LLVMValueRef atomic) {
  g_auto(LLVMBuilderRef) builder = ir_builder_before(atomic);
  LLVMValueRef address = ir_address(atomic), operand = LLVMGetOperand(atomic, 1);
  LLVMValueRef old = LLVMBuildLoad2(builder, LLVMTypeOf(operand), address, ""), result = old, new;
  g_hash_table_add(body->ordered, old);
  if (ir_is(atomic, LLVMAtomicRMW)) {
    new = build_update(builder, atomic, old);
  } else {
    LLVMValueRef matches = LLVMBuildICmp(builder, LLVMIntEQ, old, operand, "");
    new = LLVMBuildSelect(builder, matches, LLVMGetOperand(atomic, 2), old, "");
    result = LLVMBuildInsertValue(builder, LLVMGetPoison(LLVMTypeOf(atomic)), old, 0, "");
    result = LLVMBuildInsertValue(builder, result, matches, 1, "");
  }
  if (!new) return;
  g_hash_table_add(body->ordered, LLVMBuildStore(builder, new, address));
  ir_replace(atomic, result);
}

void relax_shared_accesses(Body *body) {
  EACH_INSTRUCTION (access, body->step) {
    if (!ir_address(access) || !is_in_shared_memory(body, ir_address(access))) continue;
    if (!ir_is(access, LLVMLoad) && !ir_is(access, LLVMStore)) {
      relax(body, access);
    } else if (LLVMGetOrdering(access) != LLVMAtomicOrderingNotAtomic) {
      LLVMSetOrdering(access, LLVMAtomicOrderingNotAtomic);
      g_hash_table_add(body->ordered, access);
    } else if (LLVMGetVolatile(access)) {
      LLVMSetVolatile(access, false);
      // Each warp may find another value there.
      if (ir_is(access, LLVMLoad)) g_hash_table_add(body->unsteady, access);
    }
  }
}
