// `for (i = threadIdx.x; i < n; i += blockDim.x)` before a barrier parts the threads, since some
// have more turns than others. It becomes a loop that all take together, and that can be
// vectorised:
//
//   active = whether the thread would enter the loop
//   while (__syncthreads_count(active))
//     if (active) one turn, which clears `active` if it is the last
//
// The blocks are rearranged while all values are in memory, where no phi has to follow them.
#include "compiler/loops/body.h"

typedef struct {
  LLVMValueRef done, increment; // Local variables.
} Counter;

typedef struct {
  Body *body;
  Block *gate;         // The last block before the loop in which the threads are together.
  Block *first_within; // The gate's successor on the way to the loop.
  Block *before, *header, *latch, *exiting, *exit;
  GArray *counters;
  LLVMValueRef active, entered; // Local variables.
} Turns;

static bool find_edges(Turns *turns, const Loop *loop) {
  turns->header = loop->header;
  EACH_OF (Block *, block, loop->header->predecessors)
    *(loop_contains(loop, block) ? &turns->latch : &turns->before) = block;
  guint exits = 0;
  EACH_OF (Block *, block, loop->blocks) {
    if (block_wait(block)) return false;
    EACH_OF (Block *, next, block->successors) {
      if (loop_contains(loop, next)) continue;
      turns->exiting = block;
      turns->exit = next;
      exits++;
    }
  }
  return exits == 1 && loop->header->predecessors->len == 2 && turns->before &&
         turns->before->successors->len == 1;
}

static bool find_gate(Turns *turns) {
  const bool *apart = turns->body->uniformity.apart;
  turns->first_within = turns->header;
  turns->gate = turns->before;
  while (apart[turns->gate->index]) {
    if (turns->gate->predecessors->len != 1 || turns->gate->successors->len != 1 ||
        block_wait(turns->gate))
      return false;
    turns->first_within = turns->gate;
    turns->gate = turns->gate->predecessors->pdata[0];
  }
  return ir_is(block_terminator(turns->gate), LLVMBr) && !block_wait(turns->gate);
}

static bool is_known_at_gate(const Turns *turns, LLVMValueRef value) {
  return !LLVMIsAInstruction(value) ||
         block_dominates(flow_block_of(turns->body->flow, value), turns->gate);
}

// LLVM has put the starts of addresses just before the loop. There they would need slots.
static void hoist_to_gate(const Turns *turns) {
  g_auto(LLVMBuilderRef) builder = ir_builder_before(block_terminator(turns->gate));
  for (Block *block = turns->first_within; block != turns->header;
       block = block->successors->pdata[0])
    EACH_IN_BLOCK (value, block->ref) {
      bool can_move = is_repeatable(turns->body, value);
      for (int i = 0; can_move && i < LLVMGetNumOperands(value); i++)
        can_move = is_known_at_gate(turns, LLVMGetOperand(value, i));
      if (!can_move) continue;
      LLVMInstructionRemoveFromParent(value);
      LLVMInsertIntoBuilder(builder, value);
    }
}

// A local variable that gets `value` at the gate.
static LLVMValueRef add_variable(const Turns *turns, LLVMValueRef value) {
  g_auto(LLVMBuilderRef) builder =
      ir_builder_before(LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(turns->body->step)));
  LLVMValueRef variable = LLVMBuildAlloca(builder, LLVMTypeOf(value), "");
  LLVMPositionBuilderBefore(builder, block_terminator(turns->gate));
  LLVMBuildStore(builder, value, variable);
  return variable;
}

static LLVMValueRef read_variable(LLVMBuilderRef builder, LLVMValueRef variable) {
  return LLVMBuildLoad2(builder, LLVMGetAllocatedType(variable), variable, "");
}

// Threads that have ended count on, so that the count stays the same in all.
static void share_counter(Turns *turns, LLVMValueRef phi) {
  Counting counting;
  if (!counting_of(turns->body, phi, &counting) || !is_known_at_gate(turns, counting.increment))
    return;
  Counter counter = {add_variable(turns, LLVMConstNull(LLVMTypeOf(counting.increment))),
                     add_variable(turns, counting.increment)};
  g_array_append_val(turns->counters, counter);
  g_auto(LLVMBuilderRef) builder = ir_builder_before(ir_first_after_phis(turns->header->ref));
  ir_replace(phi, counting_build(builder, &counting, read_variable(builder, counter.done)));
}

// Sends the edge from `from` to `to` to `target` instead, and sets `active` on the way.
static void divert(const Turns *turns, const Block *from, const Block *to, bool active,
                   LLVMBasicBlockRef target) {
  LLVMBasicBlockRef way = ir_add_block(turns->body->step);
  g_auto(LLVMBuilderRef) builder = ir_builder_at_end(way);
  LLVMBuildStore(builder, LLVMConstInt(ir_int_type(1), active, false), turns->active);
  LLVMBuildBr(builder, target);
  LLVMValueRef branch = block_terminator(from);
  for (unsigned i = 0; i < LLVMGetNumSuccessors(branch); i++)
    if (LLVMGetSuccessor(branch, i) == to->ref) LLVMSetSuccessor(branch, i, way);
}

static void rearrange(const Turns *turns, const Block *skip) {
  LLVMValueRef step = turns->body->step;
  LLVMBasicBlockRef vote = ir_add_block(step), turn = ir_add_block(step),
                    count = ir_add_block(step);
  LLVMBasicBlockRef end = ir_add_block(step);
  divert(turns, turns->before, turns->header, true, vote);
  if (skip) divert(turns, turns->gate, skip, false, vote);
  divert(turns, turns->latch, turns->header, true, count);
  divert(turns, turns->exiting, turns->exit, false, count);

  g_auto(LLVMBuilderRef) builder = ir_builder_at_end(vote);
  LLVMValueRef active = read_variable(builder, turns->active);
  LLVMValueRef offer = LLVMBuildZExt(builder, active, ir_int_type(32), "");
  LLVMValueRef votes = ir_build_call(builder, "accCpuBarrierCount", ir_int_type(32), &offer, 1);
  LLVMBuildCondBr(builder, LLVMBuildIsNotNull(builder, votes, ""), turn, end);
  LLVMPositionBuilderAtEnd(builder, turn);
  LLVMBuildCondBr(builder, active, turns->header->ref, count);
  LLVMPositionBuilderAtEnd(builder, count);
  for (guint i = 0; i < turns->counters->len; i++) {
    Counter counter = g_array_index(turns->counters, Counter, i);
    LLVMValueRef done = read_variable(builder, counter.done);
    LLVMBuildStore(builder,
                   LLVMBuildAdd(builder, done, read_variable(builder, counter.increment), ""),
                   counter.done);
  }
  LLVMBuildBr(builder, vote);

  LLVMPositionBuilderAtEnd(builder, end);
  if (!skip) {
    LLVMBuildBr(builder, turns->exit->ref);
    return;
  }
  bool enters_if_true =
      LLVMGetSuccessor(block_terminator(turns->gate), 0) == turns->first_within->ref;
  LLVMBuildCondBr(builder, read_variable(builder, turns->entered),
                  enters_if_true ? turns->exit->ref : skip->ref,
                  enters_if_true ? skip->ref : turns->exit->ref);
}

static bool join_turns(Body *body, const Loop *loop) {
  Turns turns = {.body = body};
  guint header = loop->header->index;
  if (!body->uniformity.apart[header] || !body->uniformity.reaches_wait[header] ||
      !loop_is_shared_out(body, loop) || !loop_suits_vectors(body, loop) ||
      !find_edges(&turns, loop) || !find_gate(&turns))
    return false;
  const Block *skip = NULL;
  EACH_OF (Block *, next, turns.gate->successors)
    if (next != turns.first_within) skip = next;
  g_autoptr(GArray) counters = turns.counters = g_array_new(false, false, sizeof(Counter));
  hoist_to_gate(&turns);
  turns.active = add_variable(&turns, LLVMConstNull(ir_int_type(1)));
  if (skip) turns.entered = add_variable(&turns, ir_condition(block_terminator(turns.gate)));
  EACH_IN_BLOCK (phi, turns.header->ref)
    if (ir_is(phi, LLVMPHI)) share_counter(&turns, phi);
  unit_run_on_function(body->unit, body->step, "reg2mem");
  rearrange(&turns, skip);
  unit_run_on_function(body->unit, body->step, "mem2reg,dce," LOOP_FORM_PASSES);
  return true;
}

void take_turns_together(Body *body) {
  for (bool changed = true; changed;) {
    body_analyse(body);
    changed = false;
    for (guint i = 0; i < body->flow->loops->len && !changed; i++)
      changed = join_turns(body, body->flow->loops->pdata[i]);
  }
}
