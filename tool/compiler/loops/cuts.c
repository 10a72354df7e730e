// LLVM vectorises only an innermost loop with simple branches, so the loop over threads should be
// one. Besides those of obstacles.c, three kinds of cut help:
//
//   in a loop     The threads take each turn together, which puts their loop inside that one.
//   at a branch   A uniform branch around waits is decided once, between two loops over threads.
//   at a join     Threads that a branch with waits has parted go on as one set again.
#include "compiler/ir/waits.h"
#include "compiler/loops/body.h"

static LLVMValueRef add_cut(LLVMValueRef before) {
  g_auto(LLVMBuilderRef) builder = ir_builder_before(before);
  return ir_build_call(builder, CUT_FUNCTION, ir_void_type(), NULL, 0);
}

// ---- In loops ----

// Neighbouring threads should use neighbouring addresses, as is fastest on a GPU too. Where they do
// not, each thread is likely to walk through memory by itself, which the cut would spoil.
static bool pays(const Body *body, const Loop *loop) {
  if (loop_is_shared_out(body, loop)) return true;
  int good = 0, bad = 0;
  EACH_OF (Block *, block, loop->blocks)
    EACH_IN_BLOCK (access, block->ref) {
      if (!ir_address(access)) continue;
      if (is_consecutive(body, access))
        good++;
      else if (stride_of(body, ir_address(access)) != 0)
        bad++;
    }
  return bad <= good / 2;
}

// Removes those of `cuts` that do not hold all threads. That may free others.
static void keep_cuts(Body *body, GPtrArray *cuts) {
  for (guint count = G_MAXUINT; count != cuts->len;) {
    count = cuts->len;
    for (guint i = count; i > 0; i--) {
      const Block *block = flow_block_of(body->flow, cuts->pdata[i - 1]);
      if (body->uniformity.apart[block->index])
        LLVMInstructionEraseFromParent(g_ptr_array_steal_index(cuts, i - 1));
    }
    if (count != cuts->len) body_analyse(body);
  }
}

static void cut_loops(Body *body, GPtrArray *cuts) {
  EACH_OF (Loop *, loop, body->flow->loops)
    if (!loop_has_wait(loop) &&
        (loop_suits_vectors(body, loop) || loop_is_shared_out(body, loop)) && pays(body, loop))
      g_ptr_array_add(cuts, add_cut(ir_first_after_phis(loop->header->ref)));
  if (cuts->len) body_analyse(body);
  keep_cuts(body, cuts);
  split_counters(body);
  // Each turn now has a fixed cost, which takes a vector of threads to repay.
  if (cuts->len) body->kernel->least_loop_threads = 8;
}

static void cut_beside_obstacles(Body *body, GPtrArray *cuts) {
  g_autoptr(GPtrArray) places = places_beside_obstacles(body);
  EACH_OF (LLVMValueRef, place, places) g_ptr_array_add(cuts, add_cut(place));
  if (places->len) body_analyse(body);
  keep_cuts(body, cuts);
}

// ---- At branches and joins ----

static bool has_work(const Body *body, const Block *block) {
  EACH_IN_BLOCK (instruction, block->ref) {
    bool has_effect = ir_is(instruction, LLVMStore) || ir_is(instruction, LLVMCall);
    bool is_free = ir_is(instruction, LLVMPHI) || instruction == block_wait(block) ||
                   is_repeatable(body, instruction);
    if (!is_free && (has_effect || body_varies(body, instruction))) return true;
  }
  return false;
}

// The first block from `block` on in which threads have work, or NULL if a wait, a return or a
// uniform branch comes first.
static Block *first_with_work(const Body *body, Block *block) {
  for (guint steps = 0; steps < body->flow->blocks->len; steps++) {
    if (has_work(body, block)) return block;
    if (block_wait(block) || block->successors->len != 1) return NULL;
    block = block->successors->pdata[0];
  }
  return NULL;
}

// Whether a wait lies between the block's branch and its join.
static bool surrounds_wait(const Body *body, const Block *branch) {
  g_autofree bool *seen = g_new0(bool, body->flow->blocks->len);
  g_autoptr(GPtrArray) pending = g_ptr_array_copy(branch->successors, NULL, NULL);
  guint ways_on = 0;
  EACH_OF (Block *, block, pending) ways_on += body->uniformity.reaches_wait[block->index];
  if (ways_on < 2) return ways_on == 1;
  EACH_OF (Block *, block, pending) {
    if (seen[block->index] || block == body->uniformity.join[branch->index]) continue;
    if (block_wait(block)) return true;
    seen[block->index] = true;
    g_ptr_array_extend(pending, block->successors, NULL, NULL);
  }
  return false;
}

// An early return is cheap within the loop over threads. A loop's last turn is not.
static void choose_at_branch(const Body *body, const Block *branch, GHashTable *chosen) {
  const Uniformity *uniformity = &body->uniformity;
  bool only_returns = false;
  EACH_OF (Block *, successor, branch->successors)
    only_returns |=
        !uniformity->reaches_wait[successor->index] && !first_with_work(body, successor);
  if (only_returns && !branch->loop) return;
  EACH_OF (Block *, successor, branch->successors) {
    Block *work = first_with_work(body, successor);
    if (!work) continue;
    // A cut where other paths arrive too serves them all, unless they were about to return.
    bool may_share = uniformity->reaches_wait[work->index] && !uniformity->apart[work->index];
    g_hash_table_add(chosen, may_share ? work : successor);
  }
}

static void cut_branches(Body *body, GPtrArray *cuts) {
  const Uniformity *uniformity = &body->uniformity;
  g_autoptr(GHashTable) starts = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) joins = g_hash_table_new(NULL, NULL);
  EACH_OF (Block *, block, body->flow->blocks) {
    if (block->successors->len < 2 || !surrounds_wait(body, block)) continue;
    Block *join = uniformity->join[block->index];
    if (!body_varies(body, block_terminator(block))) {
      if (!uniformity->apart[block->index]) choose_at_branch(body, block, starts);
    } else if (join && join->predecessors->len > 1 && first_with_work(body, join)) {
      g_hash_table_add(joins, join);
    }
  }
  EACH_OF (Block *, block, body->flow->blocks)
    if (g_hash_table_contains(joins, block))
      wait_add_converge(ir_first_after_phis(block->ref));
    else if (g_hash_table_contains(starts, block))
      g_ptr_array_add(cuts, add_cut(ir_first_after_phis(block->ref)));
  if (g_hash_table_size(starts) || g_hash_table_size(joins)) body_analyse(body);
  keep_cuts(body, cuts);
}

void add_cuts(Body *body) {
  g_autoptr(GPtrArray) cuts = g_ptr_array_new();
  cut_loops(body, cuts);
  cut_beside_obstacles(body, cuts);
  cut_branches(body, cuts);
}
