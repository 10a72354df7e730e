// Kernels do let all threads read one place and then write it, with no barrier between. Threads may
// then read different values, and each has to go on with its own. Without this pass the load would
// count as uniform, and all would go on with the last thread's.
#include "compiler/ir/waits.h"
#include "compiler/loops/body.h"

// The variable or the argument that an address is an offset from.
static LLVMValueRef object_of(const Body *body, LLVMValueRef address) {
  for (; ir_is(address, LLVMGetElementPtr); address = LLVMGetOperand(address, 0))
    if (LLVMGetOperand(address, 0) == body_parameter(body, STEP_STATIC_SHARED) &&
        LLVMIsAConstant(LLVMGetOperand(address, 1)))
      break;
  return address;
}

static bool ends_at_barrier(const Block *block) {
  accCpuWaitKind kind;
  return block_wait(block) && wait_find(block_wait(block), &kind) &&
         (kind == accCpuWaitBarrier || kind == accCpuWaitCount);
}

// Marks the blocks that come after `start`, or before it, with no barrier between.
static void mark_near(const Flow *flow, Block *start, bool forwards, bool *near) {
  g_autofree bool *seen = g_new0(bool, flow->blocks->len);
  g_autoptr(GPtrArray) pending = g_ptr_array_new();
  g_ptr_array_add(pending, start);
  EACH_OF (Block *, block, pending) {
    near[block->index] = true;
    GPtrArray *neighbours = forwards ? block->successors : block->predecessors;
    EACH_OF (Block *, next, neighbours) {
      if (seen[next->index] || ends_at_barrier(forwards ? block : next)) continue;
      seen[next->index] = true;
      g_ptr_array_add(pending, next);
    }
  }
}

static bool mark_loads_near(Body *body, Block *writer, LLVMValueRef object) {
  g_autofree bool *near = g_new0(bool, body->flow->blocks->len);
  mark_near(body->flow, writer, true, near);
  mark_near(body->flow, writer, false, near);
  bool any = false;
  EACH_OF (Block *, block, body->flow->blocks) {
    if (!near[block->index]) continue;
    EACH_IN_BLOCK (load, block->ref)
      if (ir_is(load, LLVMLoad) && !body_varies(body, load) &&
          object_of(body, ir_address(load)) == object)
        any |= g_hash_table_add(body->unsteady, load);
  }
  return any;
}

void allow_for_races(Body *body) {
  bool any = false;
  EACH_OF (Block *, block, body->flow->blocks)
    EACH_IN_BLOCK (write, block->ref) {
      LLVMValueRef address = ir_is(write, LLVMLoad) ? NULL : ir_address(write);
      bool is_atomic = !ir_is(write, LLVMStore) || g_hash_table_contains(body->ordered, write);
      if (address && (is_atomic || !body_varies(body, address)))
        any |= mark_loads_near(body, block, object_of(body, address));
    }
  if (any) body_analyse(body);
}
