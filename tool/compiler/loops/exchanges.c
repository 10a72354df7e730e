// libacc_cpu completes a wait between two loops, for all threads at once, on the frame's arrays.
#include "compiler/ir/waits.h"
#include "compiler/loops/body.h"

typedef struct {
  const Body *body;
  LLVMBuilderRef before, after;
} Exchange;

static LLVMValueRef element(const Body *body, LLVMBuilderRef builder, gsize array) {
  return frame_element(builder, body_parameter(body, STEP_FRAME), array,
                       body_parameter(body, STEP_RANK));
}

static void put(const Exchange *exchange, gsize array, LLVMValueRef value) {
  LLVMBuilderRef builder = exchange->before;
  LLVMBuildStore(builder, LLVMBuildTruncOrBitCast(builder, value, ir_int_type(32), ""),
                 element(exchange->body, builder, array));
}

static LLVMValueRef take(const Exchange *exchange, gsize array) {
  return LLVMBuildLoad2(exchange->after, ir_int_type(32),
                        element(exchange->body, exchange->after, array), "");
}

static void put_offer(const Exchange *exchange, LLVMValueRef offer, bool is_narrow) {
  put(exchange, offsetof(accCpuFrame, offersLow), offer);
  if (is_narrow) return;
  put(exchange, offsetof(accCpuFrame, offersHigh),
      LLVMBuildLShr(exchange->before, offer, ir_int64(32), ""));
}

static LLVMValueRef take_wide(const Exchange *exchange, bool is_narrow) {
  LLVMBuilderRef builder = exchange->after;
  LLVMValueRef low = take(exchange, offsetof(accCpuFrame, resultsLow));
  low = LLVMBuildZExt(builder, low, ir_int_type(64), "");
  if (is_narrow) return low;
  LLVMValueRef high = take(exchange, offsetof(accCpuFrame, resultsHigh));
  high = LLVMBuildZExt(builder, high, ir_int_type(64), "");
  return LLVMBuildOr(builder, low, LLVMBuildShl(builder, high, ir_int64(32), ""), "");
}

static bool fits_32_bits(LLVMValueRef offer) {
  if (LLVMIsAConstantInt(offer)) return LLVMConstIntGetZExtValue(offer) <= G_MAXUINT32;
  return ir_is(offer, LLVMZExt) && LLVMGetIntTypeWidth(LLVMTypeOf(LLVMGetOperand(offer, 0))) <= 32;
}

static bool has_mask(accCpuWaitKind kind) {
  return kind == accCpuWaitMeet || kind == accCpuWaitShuffle || kind == accCpuWaitBallot;
}

static bool is_whole_warp(LLVMValueRef wait, accCpuWaitKind kind) {
  return !has_mask(kind) || LLVMGetOperand(wait, 0) == ir_int32(-1);
}

// Returns the wait's result, or NULL.
static LLVMValueRef build_exchange(const Exchange *exchange, LLVMValueRef wait, accCpuWaitKind kind,
                                   WaitNeeds *needs) {
  LLVMValueRef frame = body_parameter(exchange->body, STEP_FRAME);
  switch (kind) {
  case accCpuWaitCount:
    put(exchange, offsetof(accCpuFrame, offersLow), LLVMGetOperand(wait, 0));
    // All get the same, and read it from one address so that the analysis sees that.
    return LLVMBuildLoad2(
        exchange->after, ir_int_type(32),
        frame_element(exchange->after, frame, offsetof(accCpuFrame, resultsLow), ir_int32(0)), "");
  case accCpuWaitRange:
    put(exchange, offsetof(accCpuFrame, offersLow), LLVMGetOperand(wait, 0));
    put(exchange, offsetof(accCpuFrame, offersHigh), LLVMGetOperand(wait, 1));
    return NULL;
  case accCpuWaitMeet:
    if (exchange->body->reads_offers) put_offer(exchange, LLVMGetOperand(wait, 1), false);
    return take(exchange, offsetof(accCpuFrame, resultsLow));
  case accCpuWaitShuffle:
    needs->narrow = fits_32_bits(LLVMGetOperand(wait, 1));
    put_offer(exchange, LLVMGetOperand(wait, 1), needs->narrow);
    put(exchange, offsetof(accCpuFrame, sources),
        LLVMBuildAnd(exchange->before, LLVMGetOperand(wait, 2), ir_int32(31), ""));
    return take_wide(exchange, needs->narrow);
  case accCpuWaitBallot:
    put(exchange, offsetof(accCpuFrame, offersLow), LLVMGetOperand(wait, 1));
    return take_wide(exchange, false);
  case accCpuWaitConverge: return take(exchange, offsetof(accCpuFrame, resultsLow));
  default: return NULL;
  }
}

void exchange_through_frame(Body *body) {
  EACH_INSTRUCTION (wait, body->step) {
    accCpuWaitKind kind;
    if (!wait_find(wait, &kind)) continue;
    g_auto(LLVMBuilderRef) before = ir_builder_before(wait);
    g_auto(LLVMBuilderRef) after = ir_builder_before(LLVMGetNextInstruction(wait));
    Exchange exchange = {body, before, after};
    WaitNeeds needs = {.whole_warp = is_whole_warp(wait, kind),
                       .has_result =
                           LLVMGetFirstUse(wait) || (kind == accCpuWaitMeet && body->reads_offers)};
    if (!needs.whole_warp) put(&exchange, offsetof(accCpuFrame, masks), LLVMGetOperand(wait, 0));
    LLVMValueRef result = build_exchange(&exchange, wait, kind, &needs);
    if (result) LLVMReplaceAllUsesWith(wait, result);
    for (unsigned i = 0; i < LLVMGetNumArgOperands(wait); i++)
      LLVMSetOperand(wait, i, LLVMConstNull(LLVMTypeOf(LLVMGetOperand(wait, i))));
    g_hash_table_insert(body->wait_needs, wait, g_memdup2(&needs, sizeof needs));
  }
}

Place exchange_finish(const Body *body, const Region *region) {
  static const WaitNeeds of_cut = {.whole_warp = true};
  const WaitNeeds *needs = g_hash_table_lookup(body->wait_needs, region->wait);
  if (!needs) needs = &of_cut;
  // Lanes that come separately are matched by their masks.
  if (has_mask(region->kind) && needs->whole_warp && !region->together) {
    g_auto(LLVMBuilderRef) before = ir_builder_before(region->wait);
    put(&(Exchange){body, before, NULL}, offsetof(accCpuFrame, masks), ir_int32(-1));
  }
  return (Place){.wait = region->together && !needs->has_result ? accCpuWaitNone : region->kind,
                 .together = region->together,
                 .whole_warp = needs->whole_warp,
                 .narrow = needs->narrow};
}
