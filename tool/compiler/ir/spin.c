// In a loop over threads, one that waits for a later one would wait for ever. A loop is taken to
// spin if it looks at what other threads do, unless something else is sure to end it.
#include "compiler/ir/spin.h"

static bool is_polling(LLVMValueRef instruction) {
  if (ir_is(instruction, LLVMFence) || ir_calls(instruction, "accCpuYield") ||
      ir_calls(instruction, "accCpuNanoseconds") || ir_calls(instruction, "accCpuClock"))
    return true;
  if (!LLVMGetFirstUse(instruction)) return false;
  if (ir_is(instruction, LLVMLoad))
    return LLVMGetVolatile(instruction) ||
           LLVMGetOrdering(instruction) != LLVMAtomicOrderingNotAtomic;
  return ir_is(instruction, LLVMAtomicRMW) || ir_is(instruction, LLVMAtomicCmpXchg);
}

typedef struct {
  const Flow *flow;
  const Loop *loop;
  LLVMValueRef allowed; // A compare-and-swap on whose success the condition may depend.
  bool has_fence;       // So that even a plain load may be a poll.
  bool advances;        // The condition depends on something that changes from turn to turn.
  GHashTable *seen;
} Slice;

static bool is_within(const Slice *slice, LLVMValueRef value) {
  return LLVMIsAInstruction(value) && loop_contains(slice->loop, flow_block_of(slice->flow, value));
}

static bool is_own_work(Slice *slice, LLVMValueRef value);

// A phi within the loop's body has the value that a branch chose, so that branch counts too.
static bool is_chosen_by_own_work(Slice *slice, const Block *block) {
  EACH_OF (Block *, other, slice->loop->blocks) {
    LLVMValueRef condition = ir_condition(block_terminator(other));
    bool may_choose = other->index >= block->dominator->index &&
                      (other->index < block->index ||
                       (block->loop->header == block && loop_contains(block->loop, other)));
    if (condition && may_choose && !is_own_work(slice, condition)) return false;
  }
  return true;
}

static LLVMValueRef without_casts(LLVMValueRef value) {
  while (LLVMIsACastInst(value)) value = LLVMGetOperand(value, 0);
  return value;
}

static bool is_part_of(LLVMValueRef value, LLVMValueRef swap, unsigned part) {
  return ir_is(value, LLVMExtractValue) && LLVMGetOperand(value, 0) == swap &&
         LLVMGetIndices(value)[0] == part;
}

// Whether it asks only if the swap succeeded: by its flag, or by comparing the old value.
static bool tests_success(LLVMValueRef value, LLVMValueRef swap) {
  for (unsigned side = 0; LLVMIsACmpInst(value) && side < 2; side++)
    if (is_part_of(without_casts(LLVMGetOperand(value, side)), swap, 0) &&
        without_casts(LLVMGetOperand(value, 1 - side)) == without_casts(LLVMGetOperand(swap, 1)))
      return true;
  return is_part_of(value, swap, 1);
}

// Whether the value follows from the thread's own work in the loop.
static bool is_own_work(Slice *slice, LLVMValueRef value) {
  if (!is_within(slice, value) || !g_hash_table_add(slice->seen, value) ||
      (slice->allowed && tests_success(value, slice->allowed)))
    return true;
  if (is_polling(value) || (ir_is(value, LLVMLoad) && slice->has_fence)) return false;
  const Block *block = flow_block_of(slice->flow, value);
  if (ir_is(value, LLVMPHI) && block != slice->loop->header && !is_chosen_by_own_work(slice, block))
    return false;
  slice->advances |=
      ir_is(value, LLVMLoad) || (ir_is(value, LLVMPHI) && block == slice->loop->header);
  for (int i = 0; i < LLVMGetNumOperands(value); i++)
    if (!is_own_work(slice, LLVMGetOperand(value, i))) return false;
  return true;
}

static bool is_on_every_turn(const Loop *loop, const Block *block) {
  EACH_OF (Block *, latch, loop->header->predecessors)
    if (loop_contains(loop, latch) && !block_dominates(block, latch)) return false;
  return true;
}

static bool has_own_exit(Slice slice) {
  EACH_OF (Block *, block, slice.loop->blocks) {
    if (!loop_exits_at(slice.loop, block) || !is_on_every_turn(slice.loop, block)) continue;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    slice.seen = seen;
    slice.advances = slice.allowed != NULL;
    if (is_own_work(&slice, ir_condition(block_terminator(block))) && slice.advances) return true;
  }
  return false;
}

// `do old = atomicCAS(address, assumed = old, ...) while (old != assumed)` tries again only if
// another thread has got on, unlike the loop that takes a lock.
static bool is_lock_free(const Flow *flow, const Loop *loop, LLVMValueRef instruction) {
  if (!ir_is(instruction, LLVMAtomicCmpXchg)) return false;
  LLVMValueRef assumed = without_casts(LLVMGetOperand(instruction, 1));
  if (!ir_is(assumed, LLVMPHI) || flow_block_of(flow, assumed) != loop->header) return false;
  for (unsigned i = 0; i < LLVMCountIncoming(assumed); i++) {
    LLVMValueRef old = without_casts(LLVMGetIncomingValue(assumed, i));
    if (ir_is(old, LLVMExtractValue) && LLVMGetOperand(old, 0) == instruction) return true;
  }
  return false;
}

bool loop_may_spin(const Flow *flow, const Loop *loop) {
  Slice slice = {.flow = flow, .loop = loop};
  bool polls = false;
  EACH_OF (Block *, block, loop->blocks)
    EACH_IN_BLOCK (instruction, block->ref) {
      if (!is_polling(instruction)) continue;
      polls = true;
      slice.has_fence |= ir_is(instruction, LLVMFence) || ir_calls(instruction, "accCpuYield");
      if (is_lock_free(flow, loop, instruction)) slice.allowed = instruction;
    }
  return polls && !has_own_exit(slice);
}

bool may_spin(const Flow *flow) {
  EACH_OF (Loop *, loop, flow->loops)
    if (loop_may_spin(flow, loop)) return true;
  return false;
}
