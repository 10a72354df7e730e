// `if (i < n)` and `if (threadIdx.x < s)` change their answer at most a few times along a row of
// threads, and at points that can be calculated. So the row is split there, and each part runs a
// loop that knows the answer and needs no mask. A region's first such "guard" gets a loop for each
// answer, one of which is often empty. LLVM does the same for the others where that is cheap.
#include "compiler/loops/body.h"

// The two loops may have this much code in common.
enum { DEEPEST = 16, MOST_REPEATED = 300 };

static bool is_truth(LLVMValueRef value) { return LLVMTypeOf(value) == ir_int_type(1); }

// The scalar that has the value all through the region, or NULL.
static const Kept *scalar_for(const Body *body, const Region *region, LLVMValueRef value) {
  Block *home = flow_block_of(body->flow, value);
  if (!block_wait(home) && g_ptr_array_find(region->blocks, home, NULL)) return NULL;
  EACH_OF (Kept *, kept, region->kept)
    if (kept->value == value && kept_is_scalar_in(kept, region)) return kept;
  return NULL;
}

static bool is_known_at_start(const Body *body, const Region *region, LLVMValueRef value,
                              int depth) {
  if (!LLVMIsAInstruction(value) || scalar_for(body, region, value)) return true;
  if (depth > DEEPEST || !is_repeatable(body, value)) return false;
  for (int i = 0; i < LLVMGetNumOperands(value); i++)
    if (!is_known_at_start(body, region, LLVMGetOperand(value, i), depth + 1)) return false;
  return true;
}

// Whether the value is the same along a row, or counts up by one. A truth value must be made of
// comparisons between the two kinds.
static bool has_simple_form(const Body *body, LLVMValueRef value) {
  gint64 stride = stride_of(body, value);
  if (!LLVMIsAInstruction(value)) return true;
  bool is_logic = is_truth(value) && (ir_is(value, LLVMAnd) || ir_is(value, LLVMOr) ||
                                      ir_is(value, LLVMXor) || ir_is(value, LLVMSelect));
  int counting = 0;
  for (int i = 0; body_varies(body, value) && i < LLVMGetNumOperands(value); i++) {
    if (!has_simple_form(body, LLVMGetOperand(value, i))) return false;
    counting += stride_of(body, LLVMGetOperand(value, i)) != 0;
  }
  if (counting == 0 || is_logic) return true;
  if (counting > 1) return false;
  if (ir_is(value, LLVMICmp)) return !is_truth(LLVMGetOperand(value, 0));
  return stride == 1 && (adds_operands(value) || ir_is(value, LLVMSub) || ir_is(value, LLVMZExt) ||
                         ir_is(value, LLVMSExt));
}

static GPtrArray *blocks_reached(const Body *body, const Region *region, const Block *guard,
                                 unsigned way) {
  GPtrArray *reached = g_ptr_array_new();
  g_ptr_array_add(reached, region->start);
  g_autofree bool *seen = g_new0(bool, body->flow->blocks->len);
  EACH_OF (Block *, block, reached)
    EACH_OF (Block *, next, block->successors) {
      bool is_taken = block != guard || next->ref == LLVMGetSuccessor(block_terminator(guard), way);
      if (block_wait(block) || !is_taken || seen[next->index]) continue;
      seen[next->index] = true;
      g_ptr_array_add(reached, next);
    }
  return reached;
}

static bool repeats_little(const Body *body, const Region *region, const Block *guard) {
  g_autoptr(GPtrArray) if_true = blocks_reached(body, region, guard, 0);
  g_autoptr(GPtrArray) if_false = blocks_reached(body, region, guard, 1);
  return count_instructions(if_true) + count_instructions(if_false) <=
         count_instructions(region->blocks) + MOST_REPEATED;
}

// Such a test is about the edge of the data, and so splits the rows of only a few blocks.
static bool uses_block_index(const Body *body, LLVMValueRef value, int depth) {
  if (value == body_parameter(body, STEP_BLOCK_INDEX)) return true;
  for (int i = 0; depth < DEEPEST && is_repeatable(body, value) && i < LLVMGetNumOperands(value);
       i++)
    if (uses_block_index(body, LLVMGetOperand(value, i), depth + 1)) return true;
  return false;
}

void guards_choose(const Body *body, Region *region) {
  EACH_OF (Block *, block, region->blocks) {
    LLVMValueRef branch = block_terminator(block);
    if (!ir_is(branch, LLVMBr) || !body_varies(body, branch)) continue;
    LLVMValueRef condition = ir_condition(branch);
    if (!is_known_at_start(body, region, condition, 0) || !has_simple_form(body, condition))
      continue;
    if (region->guards->len
            ? stride_of(body, condition) == 0 || uses_block_index(body, condition, 0)
            : repeats_little(body, region, block))
      g_ptr_array_add(region->guards, branch);
    if (region->guards->len == MOST_GUARDS) return;
  }
}

static bool uses_row(const Body *body, LLVMValueRef value) {
  if (!LLVMIsAInstruction(value))
    return body_varies(body, value) && value != body_parameter(body, STEP_X);
  for (int i = 0; body_varies(body, value) && i < LLVMGetNumOperands(value); i++)
    if (uses_row(body, LLVMGetOperand(value, i))) return true;
  return false;
}

static bool splits_rows_alike(const Body *body, LLVMValueRef value) {
  if (stride_of(body, value) == 0) return true;
  if (!is_truth(value) || ir_is(value, LLVMICmp)) return !uses_row(body, value);
  for (int i = 0; i < LLVMGetNumOperands(value); i++)
    if (!splits_rows_alike(body, LLVMGetOperand(value, i))) return false;
  return true;
}

bool guards_split_rows_alike(const Body *body, const Region *region) {
  EACH_OF (LLVMValueRef, guard, region->guards)
    if (!splits_rows_alike(body, ir_condition(guard))) return false;
  return true;
}

// ---- Evaluating it before the loop ----

typedef struct {
  const Body *body;
  const Region *region;
  LLVMBuilderRef builder;
  const LLVMValueRef *arguments;
  LLVMValueRef further; // For how many more threads nothing changes.
} Evaluation;

// Ends the part before the thread at which `counter` gets to `point`.
static void stop_before(Evaluation *evaluation, LLVMValueRef counter, LLVMValueRef point) {
  LLVMBuilderRef b = evaluation->builder;
  LLVMValueRef distance = LLVMBuildAdd(b, point, LLVMBuildNot(b, counter, ""), "");
  // A shift may be undefined for threads that never get to the guard.
  distance = LLVMBuildIntCast2(b, LLVMBuildFreeze(b, distance, ""), ir_int_type(64), false, "");
  LLVMValueRef is_nearer = LLVMBuildICmp(b, LLVMIntULT, distance, evaluation->further, "");
  evaluation->further = LLVMBuildSelect(b, is_nearer, distance, evaluation->further, "");
}

static void stop_before_wrap(Evaluation *evaluation, LLVMValueRef counter, bool is_signed) {
  LLVMTypeRef type = LLVMTypeOf(counter);
  unsigned long long least = is_signed ? 1ULL << (LLVMGetIntTypeWidth(type) - 1) : 0;
  stop_before(evaluation, counter, LLVMConstInt(type, least, false));
}

// The answer changes when the counter gets to the bound, or past it, or wraps.
static void stop_for_comparison(Evaluation *evaluation, LLVMValueRef comparison, unsigned side) {
  LLVMIntPredicate predicate = LLVMGetICmpPredicate(comparison);
  LLVMValueRef counter = LLVMGetOperand(comparison, side);
  LLVMValueRef bound = LLVMGetOperand(comparison, 1 - side);
  bool is_equality = predicate == LLVMIntEQ || predicate == LLVMIntNE;
  bool splits_below_right = predicate == LLVMIntULT || predicate == LLVMIntSLT ||
                            predicate == LLVMIntUGE || predicate == LLVMIntSGE;
  bool changes_at_bound = splits_below_right == (side == 0);
  LLVMValueRef one = LLVMConstInt(LLVMTypeOf(bound), 1, false);
  if (is_equality || changes_at_bound) stop_before(evaluation, counter, bound);
  if (is_equality || !changes_at_bound)
    stop_before(evaluation, counter, LLVMBuildAdd(evaluation->builder, bound, one, ""));
  if (!is_equality) stop_before_wrap(evaluation, counter, predicate >= LLVMIntSGT);
}

// What LLVM has proved of an instruction holds only for the threads that get to it.
static LLVMValueRef build_without_promises(LLVMBuilderRef builder, LLVMValueRef like,
                                           LLVMValueRef *operands) {
  LLVMOpcode opcode = adds_operands(like) ? LLVMAdd : LLVMGetInstructionOpcode(like);
  LLVMValueRef result;
  if (LLVMIsABinaryOperator(like)) {
    result = LLVMBuildBinOp(builder, opcode, operands[0], operands[1], "");
  } else if (LLVMIsACastInst(like)) {
    result = LLVMBuildCast(builder, opcode, operands[0], LLVMTypeOf(like), "");
  } else {
    result = LLVMInstructionClone(like);
    for (int i = 0; i < LLVMGetNumOperands(like); i++) LLVMSetOperand(result, i, operands[i]);
    if (opcode == LLVMICmp) LLVMSetICmpSameSign(result, false);
    ir_set_metadata(result, "dbg", NULL);
    LLVMInsertIntoBuilder(builder, result);
  }
  return result;
}

static LLVMValueRef evaluate(Evaluation *evaluation, LLVMValueRef value) {
  const Body *body = evaluation->body;
  for (StepParameter i = 0; LLVMIsAArgument(value) && i < STEP_PARAMETER_COUNT; i++)
    if (value == body_parameter(body, i)) return evaluation->arguments[i];
  if (!LLVMIsAInstruction(value)) return value;
  const Kept *kept = scalar_for(body, evaluation->region, value);
  if (kept)
    return kept_load_scalar(evaluation->builder, kept, evaluation->arguments[STEP_SCALARS_IN]);

  g_autofree LLVMValueRef *operands = g_new0(LLVMValueRef, LLVMGetNumOperands(value));
  for (int i = 0; i < LLVMGetNumOperands(value); i++)
    operands[i] = evaluate(evaluation, LLVMGetOperand(value, i));
  LLVMValueRef result = build_without_promises(evaluation->builder, value, operands);
  bool widens = ir_is(value, LLVMZExt) || ir_is(value, LLVMSExt);
  if (widens && stride_of(body, value) == 1)
    stop_before_wrap(evaluation, operands[0], ir_is(value, LLVMSExt));
  for (unsigned side = 0; ir_is(value, LLVMICmp) && side < 2; side++)
    if (stride_of(body, LLVMGetOperand(value, side)) == 1)
      stop_for_comparison(evaluation, result, side);
  return result;
}

void guards_build(const Body *body, const Region *region, LLVMBuilderRef builder,
                  LLVMValueRef *arguments, LLVMValueRef *count) {
  LLVMValueRef most =
      LLVMBuildZExt(builder, LLVMBuildSub(builder, *count, ir_int32(1), ""), ir_int_type(64), "");
  Evaluation evaluation = {body, region, builder, arguments, most};
  for (guint i = 0; i < region->guards->len; i++)
    arguments[STEP_GUARD + i] =
        LLVMBuildFreeze(builder, evaluate(&evaluation, ir_condition(region->guards->pdata[i])), "");
  LLVMValueRef further = LLVMBuildTrunc(builder, evaluation.further, ir_int_type(32), "");
  *count = LLVMBuildAdd(builder, further, ir_int32(1), "");
}

void guards_apply(const Body *body) {
  EACH_OF (Region *, region, body->regions)
    for (guint i = 0; i < region->guards->len; i++) {
      LLVMValueRef guard = region->guards->pdata[i], known = body_parameter(body, STEP_GUARD + i);
      g_auto(LLVMBuilderRef) builder = ir_builder_before(guard);
      LLVMValueRef is_here = LLVMBuildICmp(builder, LLVMIntEQ, body_parameter(body, STEP_PLACE),
                                           ir_int32(region->place), "");
      LLVMSetCondition(guard, LLVMBuildSelect(builder, is_here, known, ir_condition(guard), ""));
    }
}
