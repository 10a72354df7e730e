// What a loop over threads needs in order to gain from vectors.
#include "compiler/loops/body.h"

static bool is_used_in(const Body *body, const Region *region, StepParameter parameter) {
  EACH_USE (use, body_parameter(body, parameter))
    if (g_ptr_array_find(region->blocks, flow_block_of(body->flow, LLVMGetUser(use)), NULL))
      return true;
  return false;
}

bool region_is_flat(const Body *body, const Region *region) {
  return !region->guards->len && !is_used_in(body, region, STEP_X) &&
         !is_used_in(body, region, STEP_Y) && !is_used_in(body, region, STEP_Z);
}

bool can_be_vectorised(const Body *body, LLVMValueRef instruction) {
  if (ir_is(instruction, LLVMCall))
    return ir_is_pure_call(instruction) || ir_calls(instruction, "llvm.assume") ||
           ir_calls(instruction, "llvm.experimental.noalias");
  if (!ir_address(instruction)) return !ir_is(instruction, LLVMFence);
  return (ir_is(instruction, LLVMLoad) || ir_is(instruction, LLVMStore)) &&
         !LLVMGetVolatile(instruction) && !g_hash_table_contains(body->ordered, instruction) &&
         LLVMGetOrdering(instruction) == LLVMAtomicOrderingNotAtomic &&
         !ir_is(ir_base(ir_address(instruction)), LLVMAlloca);
}

bool loop_suits_vectors(const Body *body, const Loop *loop) {
  EACH_OF (Block *, block, loop->blocks) {
    if (block->loop != loop) return false;
    EACH_IN_BLOCK (instruction, block->ref)
      if (!can_be_vectorised(body, instruction)) return false;
  }
  return true;
}

bool is_consecutive(const Body *body, LLVMValueRef access) {
  LLVMValueRef value = ir_is(access, LLVMLoad) ? access : LLVMGetOperand(access, 0);
  return stride_of(body, ir_address(access)) == (gint64)unit_size_of(body->unit, LLVMTypeOf(value));
}

// A block of 8 x 8 threads has rows of one vector each. LLVM takes a loop to be long, and would
// leave such a row to the scalar loop that follows a wider or a checked one.
bool region_wants_short_vectors(const Body *body, const Region *region) {
  if (!LLVMGetFirstUse(body_parameter(body, STEP_Y)) || region_is_flat(body, region)) return false;
  EACH_OF (Block *, block, region->blocks)
    EACH_IN_BLOCK (instruction, block->ref) {
      if (!ir_address(instruction)) continue;
      bool is_broadcast =
          ir_is(instruction, LLVMLoad) && stride_of(body, ir_address(instruction)) == 0;
      if (!is_broadcast && !is_consecutive(body, instruction)) return false;
    }
  return true;
}
