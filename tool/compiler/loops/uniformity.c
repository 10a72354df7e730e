// A value is uniform if all threads of a block that compute it in the same turn get the same
// result. A branch on any other value parts the threads, until the block where all paths from it
// join.
//
// A thread that can reach no further wait will just return, and no wait counts it then. So an edge
// into such code parts nobody, and the joins are found on the graph without those edges.
//
// A load from a uniform address is uniform where the threads are together, since a kernel in which
// they could see different values has a race. races.c allows for the usual ones.
#include "compiler/ir/waits.h"
#include "compiler/loops/body.h"

enum { NONE = -1 };

LLVMValueRef block_wait(const Block *block) {
  LLVMValueRef last = LLVMGetPreviousInstruction(block_terminator(block));
  return last && wait_find(last, NULL) ? last : NULL;
}

bool body_varies(const Body *body, LLVMValueRef value) {
  return g_hash_table_contains(body->uniformity.varying, value);
}

static void end_blocks_at_waits(LLVMValueRef step) {
  g_autoptr(GPtrArray) waits = g_ptr_array_new();
  EACH_INSTRUCTION (instruction, step)
    if (wait_find(instruction, NULL)) g_ptr_array_add(waits, instruction);
  EACH_OF (LLVMValueRef, wait, waits) {
    LLVMValueRef next = LLVMGetNextInstruction(wait);
    LLVMBasicBlockRef after =
        ir_is(next, LLVMBr) && !ir_condition(next) ? LLVMGetSuccessor(next, 0) : NULL;
    bool has_own_block = after && !ir_is(LLVMGetFirstInstruction(after), LLVMPHI) &&
                         !LLVMGetNextUse(LLVMGetFirstUse(LLVMBasicBlockAsValue(after)));
    if (!has_own_block) ir_split_before(next);
  }
}

static void find_blocks_before_waits(const Flow *flow, bool *reaches_wait) {
  g_autoptr(GPtrArray) pending = g_ptr_array_new();
  EACH_OF (Block *, block, flow->blocks)
    if (block_wait(block)) g_ptr_array_add(pending, block);
  EACH_OF (Block *, block, pending) {
    if (!reaches_wait[block->index]) g_ptr_array_extend(pending, block->predecessors, NULL, NULL);
    reaches_wait[block->index] = true;
  }
}

// ---- Post-dominators, by the method of Cooper, Harvey and Kennedy ----

// Nodes are the blocks' indices, and one more for the end.
typedef struct {
  const Flow *flow;
  const bool *reaches_wait;
  int end, visited;
  int *number, *by_number, *parent; // Numbered in postorder of the reversed graph.
} Joins;

static guint count_ways_on(const bool *reaches_wait, const Block *block) {
  guint count = 0;
  EACH_OF (Block *, successor, block->successors) count += reaches_wait[successor->index];
  return count;
}

static bool has_way_out(const bool *reaches_wait, const Loop *loop) {
  EACH_OF (Block *, block, loop->blocks)
    EACH_OF (Block *, successor, block->successors)
      if (reaches_wait[successor->index] && !loop_contains(loop, successor)) return true;
  return false;
}

// A loop that is left only to return is taken to end where it turns.
static bool leads_to_end(const Joins *joins, const Block *block) {
  if (!joins->reaches_wait[block->index]) return false;
  EACH_OF (Block *, successor, block->successors)
    if (successor->index <= block->index && !has_way_out(joins->reaches_wait, successor->loop))
      return true;
  return count_ways_on(joins->reaches_wait, block) == 0;
}

static void number_backwards(Joins *joins, int node) {
  if (joins->number[node] != NONE) return;
  joins->number[node] = 0;
  if (node == joins->end) {
    EACH_OF (Block *, block, joins->flow->blocks)
      if (leads_to_end(joins, block)) number_backwards(joins, (int)block->index);
  } else {
    EACH_OF (Block *, before, ((Block *)joins->flow->blocks->pdata[node])->predecessors)
      number_backwards(joins, (int)before->index);
  }
  // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): each node gets here once
  joins->by_number[joins->visited] = node;
  joins->number[node] = joins->visited++;
}

static int common_parent(const Joins *joins, int a, int b) {
  if (a == NONE) return b;
  while (a != b)
    if (joins->number[a] < joins->number[b])
      a = joins->parent[a];
    else
      b = joins->parent[b];
  return a;
}

static bool refine_parents(const Joins *joins) {
  bool changed = false;
  for (int number = joins->visited - 2; number >= 0; number--) {
    const Block *block = joins->flow->blocks->pdata[joins->by_number[number]];
    int parent = leads_to_end(joins, block) ? joins->end : NONE;
    EACH_OF (Block *, successor, block->successors)
      if (joins->parent[successor->index] != NONE)
        parent = common_parent(joins, parent, (int)successor->index);
    changed |= parent != joins->parent[block->index];
    joins->parent[block->index] = parent;
  }
  return changed;
}

static void find_joins(const Flow *flow, Uniformity *uniformity) {
  int end = (int)flow->blocks->len;
  g_autofree int *number = g_new(int, end + 1);
  g_autofree int *by_number = g_new(int, end + 1);
  g_autofree int *parent = g_new(int, end + 1);
  for (int node = 0; node <= end; node++) number[node] = parent[node] = NONE;
  parent[end] = end;
  Joins joins = {flow, uniformity->reaches_wait, end, 0, number, by_number, parent};
  number_backwards(&joins, end);
  while (refine_parents(&joins)) continue;
  for (int node = 0; node < end; node++)
    if (parent[node] != NONE && parent[node] != end)
      uniformity->join[node] = flow->blocks->pdata[parent[node]];
}

// ---- What varies ----

typedef struct {
  Body *body;
  bool *parted;  // Whether the block lies between a varying branch and its join.
  bool *merges;  // Whether its phis depend on the way that a thread took.
  bool *handled; // Whether its branch is known to vary.
  bool changed;
} Search;

static accCpuWaitKind kind_of_wait(const Block *block) {
  accCpuWaitKind kind = accCpuWaitNone;
  if (block_wait(block)) wait_find(block_wait(block), &kind);
  return kind;
}

static bool is_barrier(accCpuWaitKind kind) {
  return kind == accCpuWaitBarrier || kind == accCpuWaitCount;
}

// A wait that only some threads make may pair with one that the others make later. So they must
// not be held back before that: until the next barrier, or for a barrier at all.
static void leave_apart_after(Search *search, const Block *waiting) {
  const Flow *flow = search->body->flow;
  accCpuWaitKind kind = kind_of_wait(waiting);
  if (kind == accCpuWaitNone || kind == accCpuWaitConverge) return;
  g_autofree bool *seen = g_new0(bool, flow->blocks->len);
  g_autoptr(GPtrArray) pending = g_ptr_array_copy(waiting->successors, NULL, NULL);
  if (is_barrier(kind)) {
    search->body->uniformity.has_parted_barrier = true;
    g_ptr_array_extend(pending, flow->blocks, NULL, NULL);
  }
  EACH_OF (Block *, block, pending) {
    if (seen[block->index]) continue;
    seen[block->index] = search->body->uniformity.apart[block->index] = true;
    if (!is_barrier(kind_of_wait(block)))
      g_ptr_array_extend(pending, block->successors, NULL, NULL);
  }
}

static void part_at(Search *search, const Block *branch) {
  Uniformity *uniformity = &search->body->uniformity;
  const Block *join = uniformity->join[branch->index];
  g_autofree bool *seen = g_new0(bool, search->body->flow->blocks->len);
  g_autoptr(GPtrArray) pending = g_ptr_array_copy(branch->successors, NULL, NULL);
  EACH_OF (Block *, block, pending) {
    search->merges[block->index] = true;
    if (block == join || seen[block->index]) continue;
    seen[block->index] = uniformity->apart[block->index] = true;
    if (!search->parted[block->index]) leave_apart_after(search, block);
    search->parted[block->index] = true;
    if (uniformity->reaches_wait[block->index])
      g_ptr_array_extend(pending, block->successors, NULL, NULL);
  }
}

static bool varies_by_itself(const Search *search, const Block *block, LLVMValueRef instruction) {
  const Body *body = search->body;
  if (ir_is(instruction, LLVMPHI))
    return search->merges[block->index] || !body->uniformity.reaches_wait[block->index];
  if (is_repeatable(body, instruction)) return false;
  if (ir_is(instruction, LLVMLoad))
    return body->uniformity.apart[block->index] || LLVMGetVolatile(instruction) ||
           LLVMGetOrdering(instruction) != LLVMAtomicOrderingNotAtomic ||
           g_hash_table_contains(body->ordered, instruction) ||
           g_hash_table_contains(body->unsteady, instruction);
  if (ir_is(instruction, LLVMCall)) return !ir_is_pure_call(instruction);
  return ir_is(instruction, LLVMAlloca) || ir_is(instruction, LLVMAtomicRMW) ||
         ir_is(instruction, LLVMAtomicCmpXchg) || ir_is(instruction, LLVMVAArg);
}

static void search_block(Search *search, const Block *block) {
  Body *body = search->body;
  EACH_IN_BLOCK (instruction, block->ref) {
    if (body_varies(body, instruction)) continue;
    bool varies = varies_by_itself(search, block, instruction);
    for (int i = 0; !varies && i < LLVMGetNumOperands(instruction); i++)
      varies = body_varies(body, LLVMGetOperand(instruction, i));
    if (varies) search->changed |= g_hash_table_add(body->uniformity.varying, instruction);
  }
  if (search->handled[block->index] || !body_varies(body, block_terminator(block))) return;
  search->handled[block->index] = true;
  if (count_ways_on(body->uniformity.reaches_wait, block) > 1) part_at(search, block);
}

void body_forget_analysis(Body *body) {
  Uniformity *uniformity = &body->uniformity;
  g_clear_pointer(&body->flow, flow_free);
  g_clear_pointer(&uniformity->varying, g_hash_table_unref);
  g_free(uniformity->reaches_wait);
  g_free(uniformity->apart);
  g_free(uniformity->together_after);
  g_free((void *)uniformity->join);
  *uniformity = (Uniformity){0};
}

void body_analyse(Body *body) {
  body_forget_analysis(body);
  end_blocks_at_waits(body->step);
  body->flow = unit_flow(body->unit, body->step);
  guint count = body->flow->blocks->len;
  Uniformity *uniformity = &body->uniformity;
  *uniformity = (Uniformity){.varying = g_hash_table_new(NULL, NULL),
                             .reaches_wait = g_new0(bool, count),
                             .apart = g_new0(bool, count),
                             .together_after = g_new0(bool, count),
                             .join = g_new0(Block *, count)};
  find_blocks_before_waits(body->flow, uniformity->reaches_wait);
  find_joins(body->flow, uniformity);
  for (StepParameter i = STEP_RANK; i <= STEP_Z; i++)
    g_hash_table_add(uniformity->varying, body_parameter(body, i));

  g_autofree bool *flags = g_new0(bool, 3 * (gsize)count);
  Search search = {body, flags, flags + count, flags + 2 * (gsize)count, true};
  while (search.changed) {
    search.changed = false;
    EACH_OF (Block *, block, body->flow->blocks) search_block(&search, block);
  }
  EACH_OF (Block *, block, body->flow->blocks)
    uniformity->together_after[block->index] =
        !uniformity->apart[block->index] ||
        (is_barrier(kind_of_wait(block)) && !uniformity->has_parted_barrier);
}
