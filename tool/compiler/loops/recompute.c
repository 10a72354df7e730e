// An index that comes back from a thread's slot could be anything, so an access through it cannot
// be vectorised. Computed again from threadIdx, it is plainly consecutive, and needs no slot.
#include "compiler/loops/body.h"

enum { MOST_INSTRUCTIONS = 24 };

// Whether the value follows from the step's parameters, within the `*budget` of instructions. With
// `may_keep`, uniform values may be kept in place of being repeated.
static bool can_repeat(const Body *body, LLVMValueRef value, bool may_keep, int *budget) {
  if (!LLVMIsAInstruction(value) || (may_keep && !body_varies(body, value))) return true;
  if (!is_repeatable(body, value) || --*budget < 0) return false;
  for (int i = 0; i < LLVMGetNumOperands(value); i++)
    if (!can_repeat(body, LLVMGetOperand(value, i), may_keep, budget)) return false;
  return true;
}

static bool should_repeat(const Body *body, LLVMValueRef value) {
  return LLVMIsAInstruction(value) &&
         can_repeat(body, value, body_varies(body, value), &(int){MOST_INSTRUCTIONS});
}

static LLVMValueRef repeat(Body *body, LLVMBuilderRef builder, LLVMValueRef value) {
  LLVMValueRef copy = LLVMInstructionClone(value);
  for (int i = 0; i < LLVMGetNumOperands(value); i++)
    if (should_repeat(body, LLVMGetOperand(value, i)))
      LLVMSetOperand(copy, i, repeat(body, builder, LLVMGetOperand(value, i)));
  LLVMInsertIntoBuilder(builder, copy);
  if (body_varies(body, value))
    g_hash_table_add(body->uniformity.varying, copy);
  else // An erased instruction may have had this address.
    g_hash_table_remove(body->uniformity.varying, copy);
  return copy;
}

// A phi may have one block several times, and then needs one value for it.
static void repeat_for(Body *body, LLVMValueRef value, LLVMValueRef user) {
  g_autoptr(GHashTable) copies = g_hash_table_new(NULL, NULL);
  for (int i = 0; i < LLVMGetNumOperands(user); i++) {
    if (LLVMGetOperand(user, i) != value) continue;
    LLVMValueRef place = ir_place_for_operand(user, i);
    if (LLVMGetInstructionParent(place) == LLVMGetInstructionParent(value)) continue;
    g_auto(LLVMBuilderRef) builder = ir_builder_before(place);
    if (!g_hash_table_contains(copies, place))
      g_hash_table_insert(copies, place, repeat(body, builder, value));
    LLVMSetOperand(user, i, g_hash_table_lookup(copies, place));
  }
}

// Later values first, so that one which only they needed is gone by its turn.
void recompute_after_waits(Body *body) {
  for (guint i = body->flow->blocks->len; body->regions->len > 1 && i > 0; i--) {
    const Block *block = body->flow->blocks->pdata[i - 1];
    IR_EACH_ (LLVMValueRef, value, LLVMGetLastInstruction(block->ref), LLVMGetPreviousInstruction) {
      if (!is_repeatable(body, value)) continue;
      g_autoptr(GPtrArray) regions = regions_needing(body, value);
      if (regions->len && should_repeat(body, value)) {
        g_autoptr(GPtrArray) users = ir_users(value);
        EACH_OF (LLVMValueRef, user, users) repeat_for(body, value, user);
      }
      if (!LLVMGetFirstUse(value)) LLVMInstructionEraseFromParent(value);
    }
  }
}
