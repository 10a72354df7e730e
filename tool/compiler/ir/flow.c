#include "compiler/ir/flow.h"

static void block_free(void *data) {
  Block *block = data;
  g_ptr_array_unref(block->successors);
  g_ptr_array_unref(block->predecessors);
  g_free(block);
}

static void loop_free(void *data) {
  g_ptr_array_unref(((Loop *)data)->blocks);
  g_free(data);
}

void flow_free(Flow *flow) {
  if (!flow) return;
  g_ptr_array_unref(flow->blocks);
  g_ptr_array_unref(flow->loops);
  g_hash_table_unref(flow->by_ref);
  g_free(flow);
}

Block *flow_block_of(const Flow *flow, LLVMValueRef instruction) {
  return g_hash_table_lookup(flow->by_ref, LLVMGetInstructionParent(instruction));
}

LLVMValueRef block_terminator(const Block *block) {
  return LLVMGetBasicBlockTerminator(block->ref);
}

bool block_dominates(const Block *first, const Block *second) {
  while (second->index > first->index) second = second->dominator;
  return first == second;
}

bool loop_contains(const Loop *loop, const Block *block) {
  const Loop *around = block->loop;
  while (around && around != loop) around = around->parent;
  return around != NULL;
}

bool loop_exits_at(const Loop *loop, const Block *block) {
  EACH_OF (Block *, successor, block->successors)
    if (!loop_contains(loop, successor)) return true;
  return false;
}

// Adds the blocks to `flow->blocks` in postorder.
static Block *visit(Flow *flow, LLVMBasicBlockRef ref) {
  Block *block = g_hash_table_lookup(flow->by_ref, ref);
  if (block) return block;
  block = g_new(Block, 1);
  *block = (Block){.ref = ref, .successors = g_ptr_array_new(), .predecessors = g_ptr_array_new()};
  g_hash_table_insert(flow->by_ref, ref, block);
  LLVMValueRef terminator = block_terminator(block);
  for (unsigned i = 0; i < LLVMGetNumSuccessors(terminator); i++) {
    Block *successor = visit(flow, LLVMGetSuccessor(terminator, i));
    if (g_ptr_array_find(block->successors, successor, NULL)) continue;
    g_ptr_array_add(block->successors, successor);
    g_ptr_array_add(successor->predecessors, block);
  }
  g_ptr_array_add(flow->blocks, block);
  return block;
}

static void put_in_order(Flow *flow, GPtrArray *ordered) {
  g_ptr_array_unref(flow->blocks);
  flow->blocks = ordered;
  for (guint i = 0; i < ordered->len; i++) ((Block *)ordered->pdata[i])->index = i;
}

static Block *common_dominator(Block *a, Block *b) {
  while (a != b)
    if (a->index > b->index)
      a = a->dominator;
    else
      b = b->dominator;
  return a;
}

// In reverse postorder, one sweep is exact unless a cycle has two entries. Returns false if one
// has.
static bool find_dominators(Flow *flow) {
  EACH_OF (Block *, block, flow->blocks) {
    if (block->index == 0) block->dominator = block;
    EACH_OF (Block *, before, block->predecessors)
      if (before->index < block->index)
        block->dominator = block->dominator ? common_dominator(block->dominator, before) : before;
  }
  EACH_OF (Block *, block, flow->blocks)
    EACH_OF (Block *, before, block->predecessors)
      if (before->index >= block->index && !block_dominates(block, before)) return false;
  return true;
}

// Outer loops come first, so the last loop to take a block is its innermost.
static void find_loop(Flow *flow, Block *header) {
  g_autoptr(GPtrArray) pending = g_ptr_array_new();
  EACH_OF (Block *, before, header->predecessors)
    if (before->index >= header->index) g_ptr_array_add(pending, before);
  if (!pending->len) return;
  Loop *loop = g_new(Loop, 1);
  *loop =
      (Loop){header, header->loop, g_ptr_array_new(), header->loop ? header->loop->depth + 1 : 1};
  g_ptr_array_add(flow->loops, loop);
  g_ptr_array_add(loop->blocks, header);
  header->loop = loop;
  EACH_OF (Block *, block, pending) {
    if (block->loop == loop) continue;
    block->loop = loop;
    g_ptr_array_add(loop->blocks, block);
    g_ptr_array_extend(pending, block->predecessors, NULL, NULL);
  }
}

static guint depth_of_common_loop(const Block *a, const Block *b) {
  const Loop *loop = a->loop;
  while (loop && !loop_contains(loop, b)) loop = loop->parent;
  return loop ? loop->depth : 0;
}

// A topological sort that leaves a loop only when it has no block left.
static GPtrArray *with_loops_together(const Flow *flow) {
  g_autofree guint *awaited = g_new0(guint, flow->blocks->len);
  EACH_OF (Block *, block, flow->blocks)
    EACH_OF (Block *, before, block->predecessors)
      awaited[block->index] += before->index < block->index;
  GPtrArray *ordered = g_ptr_array_new();
  g_autoptr(GPtrArray) ready = g_ptr_array_new();
  for (Block *next = flow->blocks->pdata[0]; next;) {
    Block *last = next;
    g_ptr_array_remove(ready, last);
    g_ptr_array_add(ordered, last);
    EACH_OF (Block *, after, last->successors)
      // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): each index is below the count
      if (after->index > last->index && --awaited[after->index] == 0) g_ptr_array_add(ready, after);
    next = NULL;
    EACH_OF (Block *, block, ready)
      if (!next || depth_of_common_loop(last, block) > depth_of_common_loop(last, next))
        next = block;
  }
  return ordered;
}

Flow *flow_new(LLVMValueRef function) {
  g_autoptr(Flow) flow = g_new(Flow, 1);
  *flow = (Flow){g_ptr_array_new(), g_ptr_array_new_with_free_func(loop_free),
                 g_hash_table_new_full(NULL, NULL, NULL, block_free)};
  visit(flow, LLVMGetEntryBasicBlock(function));
  GPtrArray *reversed = g_ptr_array_new();
  for (guint i = flow->blocks->len; i > 0; i--)
    g_ptr_array_add(reversed, flow->blocks->pdata[i - 1]);
  put_in_order(flow, reversed);
  if (!find_dominators(flow)) return NULL;
  EACH_OF (Block *, block, flow->blocks) find_loop(flow, block);
  put_in_order(flow, with_loops_together(flow));
  return g_steal_pointer(&flow);
}
