// In `if (i < n) { ...; __syncthreads(); } out[i] = tile[0];` some threads come round the barrier.
// At run time that looks like a return, which is harmless. So the code where their paths join again
// is marked, if it uses memory.
#include "compiler/check/check.h"

#include "compiler/ir/waits.h"

static bool is_barrier(LLVMValueRef instruction) {
  accCpuWaitKind kind;
  return wait_find(instruction, &kind) && (kind == accCpuWaitBarrier || kind == accCpuWaitCount);
}

static void add_call(LLVMValueRef before, const char *name, LLVMValueRef site) {
  g_auto(LLVMBuilderRef) builder = ir_builder_before(before);
  ir_build_call(builder, name, ir_void_type(), &site, 1);
}

// The first access or barrier from `instruction` on in its block, or NULL.
static LLVMValueRef next_event(LLVMValueRef instruction) {
  while (instruction && !is_access_check(instruction) && !is_barrier(instruction))
    instruction = LLVMGetNextInstruction(instruction);
  return instruction;
}

static bool share_loop(const Block *one, const Block *other) {
  const Loop *outermost = one->loop;
  while (outermost && outermost->parent) outermost = outermost->parent;
  return outermost && loop_contains(outermost, other);
}

static void mark_joins(const Flow *flow, LLVMValueRef barrier, LLVMValueRef site) {
  Block *own = flow_block_of(flow, barrier);
  g_autoptr(GPtrArray) reached = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_ptr_array_add(reached, own);
  g_hash_table_add(seen, own);
  EACH_OF (Block *, block, reached) {
    bool may_have_come_round = !block_dominates(own, block) && !share_loop(own, block);
    LLVMValueRef event =
        may_have_come_round ? next_event(LLVMGetFirstInstruction(block->ref)) : NULL;
    // Threads that wait at another barrier are found as they do so.
    if (event && !is_barrier(event)) add_call(event, "accCpuCheckPassed", site);
    if (event) continue;
    EACH_OF (Block *, next, block->successors)
      if (g_hash_table_add(seen, next)) g_ptr_array_add(reached, next);
  }
}

// Within the barrier's loop only the join itself is marked, since its passes must count the rounds.
static void mark_join_in_loop(const Flow *flow, LLVMValueRef barrier, LLVMValueRef site) {
  const Block *own = flow_block_of(flow, barrier);
  if (!own->loop) return;
  EACH_OF (Block *, block, own->loop->blocks) {
    if (block->loop != own->loop || block == own->loop->header || block_dominates(own, block))
      continue;
    bool is_join = false;
    EACH_OF (Block *, before, block->predecessors) is_join |= block_dominates(own, before);
    LLVMValueRef event = is_join ? next_event(LLVMGetFirstInstruction(block->ref)) : NULL;
    if (event && !is_barrier(event)) add_call(event, "accCpuCheckPassed", site);
  }
}

void check_barriers(const Unit *unit, LLVMValueRef function) {
  g_autoptr(Flow) flow = flow_new(function);
  EACH_INSTRUCTION (barrier, function) {
    if (!is_barrier(barrier)) continue;
    LLVMValueRef site = site_add(unit, barrier, 0, 1, 0);
    add_call(barrier, "accCpuCheckBarrier", site);
    if (!flow) continue;
    mark_joins(flow, barrier, site);
    mark_join_in_loop(flow, barrier, site);
  }
}
