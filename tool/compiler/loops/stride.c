// Sums are taken not to wrap, and threads to be in the same turn of a loop.
// Where that matters, the users of a stride check it.
#include "compiler/loops/body.h"

enum { DEEPEST = 12 };

static gint64 stride_within(const Body *body, LLVMValueRef value, int depth);

static gint64 scaled_sum(gint64 a, gint64 b, gint64 factor) {
  gint64 product, sum;
  if (a == STRIDE_UNKNOWN || b == STRIDE_UNKNOWN || __builtin_mul_overflow(b, factor, &product) ||
      __builtin_add_overflow(a, product, &sum))
    return STRIDE_UNKNOWN;
  return sum;
}

static gint64 stride_of_address(const Body *body, LLVMValueRef address, int depth) {
  gint64 stride = stride_within(body, LLVMGetOperand(address, 0), depth);
  LLVMTypeRef type = LLVMGetGEPSourceElementType(address);
  for (int i = 1; i < LLVMGetNumOperands(address); i++) {
    LLVMValueRef index = LLVMGetOperand(address, i);
    if (i > 1)
      type = LLVMGetTypeKind(type) == LLVMStructTypeKind
                 ? LLVMStructGetTypeAtIndex(type, LLVMConstIntGetZExtValue(index))
                 : LLVMGetElementType(type);
    stride = scaled_sum(stride, stride_within(body, index, depth),
                        (gint64)unit_size_of(body->unit, type));
  }
  return stride;
}

bool adds_operands(LLVMValueRef value) {
  return ir_is(value, LLVMAdd) || (ir_is(value, LLVMOr) && LLVMGetIsDisjoint(value));
}

static gint64 stride_within(const Body *body, LLVMValueRef value, int depth) {
  if (value == body_parameter(body, STEP_X) || value == body_parameter(body, STEP_RANK)) return 1;
  if (!LLVMIsAInstruction(value) || !body_varies(body, value)) return 0;
  if (++depth > DEEPEST || ir_is(value, LLVMAlloca)) return STRIDE_UNKNOWN;
  if (ir_is(value, LLVMPHI)) {
    Counting counting;
    return counting_of(body, value, &counting) ? stride_within(body, counting.start, depth)
                                               : STRIDE_UNKNOWN;
  }
  if (ir_is(value, LLVMGetElementPtr)) return stride_of_address(body, value, depth);
  gint64 first = stride_within(body, LLVMGetOperand(value, 0), depth);
  if (first == STRIDE_UNKNOWN || ir_is(value, LLVMZExt) || ir_is(value, LLVMSExt)) return first;
  if (adds_operands(value) || ir_is(value, LLVMSub))
    return scaled_sum(first, stride_within(body, LLVMGetOperand(value, 1), depth),
                      ir_is(value, LLVMSub) ? -1 : 1);
  LLVMValueRef constant =
      LLVMIsABinaryOperator(value) ? LLVMIsAConstantInt(LLVMGetOperand(value, 1)) : NULL;
  if (constant && ir_is(value, LLVMMul))
    return scaled_sum(0, first, LLVMConstIntGetSExtValue(constant));
  if (constant && ir_is(value, LLVMShl) && LLVMConstIntGetZExtValue(constant) < 32)
    return scaled_sum(0, first, (gint64)1 << LLVMConstIntGetZExtValue(constant));
  for (int i = 1; first == 0 && i < LLVMGetNumOperands(value); i++)
    first = stride_within(body, LLVMGetOperand(value, i), depth);
  return first == 0 ? 0 : STRIDE_UNKNOWN;
}

gint64 stride_of(const Body *body, LLVMValueRef value) { return stride_within(body, value, 0); }

// ---- Counters ----

// The uniform amount by which `next` exceeds `counter`, or NULL.
static LLVMValueRef increment_of(const Body *body, LLVMValueRef counter, LLVMValueRef next) {
  bool is_sum =
      ir_is(next, LLVMAdd) || (ir_is(next, LLVMGetElementPtr) && LLVMGetNumOperands(next) == 2 &&
                               LLVMTypeOf(LLVMGetOperand(next, 1)) == ir_int_type(64));
  for (unsigned i = 0; is_sum && i < 2; i++)
    if (LLVMGetOperand(next, i) == counter && !body_varies(body, LLVMGetOperand(next, 1 - i)))
      return LLVMGetOperand(next, 1 - i);
  return NULL;
}

bool counting_of(const Body *body, LLVMValueRef phi, Counting *counting) {
  for (unsigned back = 0; LLVMCountIncoming(phi) == 2 && back < 2; back++) {
    LLVMValueRef next = LLVMGetIncomingValue(phi, back);
    *counting =
        (Counting){LLVMGetIncomingValue(phi, 1 - back), increment_of(body, phi, next), next, back};
    if (counting->increment) return true;
  }
  return false;
}

LLVMValueRef counting_build(LLVMBuilderRef builder, const Counting *counting, LLVMValueRef done) {
  if (ir_is(counting->next, LLVMAdd)) return LLVMBuildAdd(builder, counting->start, done, "");
  return LLVMBuildGEP2(builder, LLVMGetGEPSourceElementType(counting->next), counting->start, &done,
                       1, "");
}

static bool is_small_constant(LLVMValueRef value) {
  enum { WARP = 32 };
  return LLVMIsAConstantInt(value) && LLVMConstIntGetSExtValue(value) < WARP;
}

bool loop_is_shared_out(const Body *body, const Loop *loop) {
  EACH_IN_BLOCK (phi, loop->header->ref) {
    Counting counting;
    if (ir_is(phi, LLVMPHI) && counting_of(body, phi, &counting) && ir_is(counting.next, LLVMAdd) &&
        stride_of(body, counting.start) == 1 && !is_small_constant(counting.increment))
      return true;
  }
  return false;
}

// `i = start; i += n` becomes `done = 0; done += n`, with `i` as `start + done`.
static bool split_counter(const Body *body, const Loop *loop, LLVMValueRef counter) {
  Counting counting;
  if (!counting_of(body, counter, &counting) || !body_varies(body, counting.start)) return false;
  LLVMValueRef increment = counting.increment;
  LLVMBasicBlockRef blocks[] = {LLVMGetIncomingBlock(counter, 0), LLVMGetIncomingBlock(counter, 1)};
  g_auto(LLVMBuilderRef) builder = ir_builder_before(counter);
  LLVMValueRef done = LLVMBuildPhi(builder, LLVMTypeOf(increment), ""), values[2];
  LLVMPositionBuilderBefore(builder, counting.next);
  values[counting.back] = LLVMBuildAdd(builder, done, increment, "");
  values[1 - counting.back] = LLVMConstNull(LLVMTypeOf(increment));
  LLVMAddIncoming(done, values, blocks, 2);
  LLVMPositionBuilderBefore(builder, ir_first_after_phis(loop->header->ref));
  ir_replace(counter, counting_build(builder, &counting, done));
  return true;
}

bool loop_has_wait(const Loop *loop) {
  EACH_OF (Block *, block, loop->blocks)
    if (block_wait(block)) return true;
  return false;
}

void split_counters(Body *body) {
  bool changed = false;
  EACH_OF (Loop *, loop, body->flow->loops) {
    if (!loop_has_wait(loop) || body->uniformity.apart[loop->header->index]) continue;
    EACH_IN_BLOCK (phi, loop->header->ref)
      if (ir_is(phi, LLVMPHI)) changed |= split_counter(body, loop, phi);
  }
  if (changed) body_analyse(body);
}
