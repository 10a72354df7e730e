// A value that is needed after a wait is kept in the frame: once, as a "scalar", if it is uniform,
// and otherwise in a "slot" for each thread. A uniform value of a loop changes from turn to turn,
// so it needs slots too at a place that threads may reach in different turns.
#include "compiler/ir/waits.h"
#include "compiler/loops/body.h"

void kept_free(void *data) {
  g_ptr_array_unref(((Kept *)data)->regions);
  g_free(data);
}

bool kept_is_scalar_in(const Kept *kept, const Region *region) {
  return kept->is_uniform && (!kept->is_in_loop || region->together);
}

static LLVMValueRef build_slot_address(const Body *body, LLVMBuilderRef builder, gsize slot,
                                       gsize size) {
  LLVMValueRef start =
      LLVMBuildMul(builder, body_parameter(body, STEP_SLOT_STRIDE), ir_int64((gint64)slot), "");
  LLVMValueRef rank = LLVMBuildZExt(builder, body_parameter(body, STEP_RANK), ir_int_type(64), "");
  return LLVMBuildInBoundsGEP2(builder, LLVMArrayType2(ir_int_type(8), size),
                               ir_build_offset(builder, body_parameter(body, STEP_SLOTS), start),
                               &rank, 1, "");
}

void move_locals_to_slots(Body *body) {
  if (!body->uniformity.reaches_wait[0]) return;
  g_autoptr(GPtrArray) locals = g_ptr_array_new();
  EACH_INSTRUCTION (instruction, body->step)
    if (ir_calls(instruction, "llvm.lifetime."))
      LLVMInstructionEraseFromParent(instruction);
    else if (ir_is(instruction, LLVMAlloca))
      g_ptr_array_add(locals, instruction);
  EACH_OF (LLVMValueRef, local, locals) {
    gsize alignment = LLVMGetAlignment(local);
    gsize size = unit_size_of(body->unit, LLVMGetAllocatedType(local)) *
                 LLVMConstIntGetZExtValue(LLVMGetOperand(local, 0));
    size = (size + alignment - 1) / alignment * alignment;
    gsize slot = layout_append(&body->kernel->slot_bytes, size, alignment);
    g_auto(LLVMBuilderRef) builder = ir_builder_before(local);
    ir_replace(local, build_slot_address(body, builder, slot, size));
  }
  if (locals->len) body_analyse(body);
}

// ---- Planning ----

GPtrArray *regions_needing(const Body *body, LLVMValueRef value) {
  const Block *home = flow_block_of(body->flow, value);
  g_autoptr(GPtrArray) pending = g_ptr_array_new();
  EACH_USE (use, value) {
    LLVMValueRef user = LLVMGetUser(use);
    for (int i = 0; i < LLVMGetNumOperands(user); i++) {
      if (LLVMGetOperandUse(user, i) != use) continue;
      Block *block = flow_block_of(body->flow, ir_place_for_operand(user, i));
      if (block != home) g_ptr_array_add(pending, block);
    }
  }
  GPtrArray *regions = g_ptr_array_new();
  g_autofree bool *seen = pending->len ? g_new0(bool, body->flow->blocks->len) : NULL;
  EACH_OF (Block *, block, pending) {
    if (block == home || !seen || seen[block->index]) continue;
    seen[block->index] = true;
    if (body->region_at[block->index]) g_ptr_array_add(regions, body->region_at[block->index]);
    g_ptr_array_extend(pending, block->predecessors, NULL, NULL);
  }
  return regions;
}

// Truth values are kept as words, which vectorise well.
static LLVMTypeRef stored_type(LLVMValueRef value) {
  return LLVMTypeOf(value) == ir_int_type(1) ? ir_int_type(32) : LLVMTypeOf(value);
}

static void keep(Body *body, const Block *block, LLVMValueRef value, GPtrArray *regions) {
  Kept *kept = g_new(Kept, 1);
  *kept = (Kept){.value = value,
                 .type = stored_type(value),
                 .regions = g_ptr_array_ref(regions),
                 .is_uniform = !body_varies(body, value),
                 .is_in_loop = block->loop != NULL};
  g_ptr_array_add(body->kept, kept);
  EACH_OF (Region *, region, regions) {
    g_ptr_array_add(region->kept, kept);
    *(kept_is_scalar_in(kept, region) ? &kept->has_scalar : &kept->has_slot) = true;
  }
  gsize size = unit_size_of(body->unit, kept->type);
  gsize alignment = unit_alignment_of(body->unit, kept->type);
  if (kept->has_scalar) kept->scalar = layout_append(&body->kernel->scalar_bytes, size, alignment);
  if (kept->has_slot) kept->slot = layout_append(&body->kernel->slot_bytes, size, alignment);
}

void plan_storage(Body *body) {
  if (body->regions->len == 1) return;
  EACH_OF (Block *, block, body->flow->blocks)
    EACH_IN_BLOCK (value, block->ref) {
      g_autoptr(GPtrArray) regions = regions_needing(body, value);
      if (regions->len) keep(body, block, value, regions);
    }
}

// ---- Rewriting the step ----
//
// Each kept value becomes a local variable, which is set where it is computed and wherever a region
// starts with it. LLVM then makes values of the variables again.

static void store_kept(LLVMBuilderRef builder, const Kept *kept, LLVMValueRef value,
                       LLVMValueRef address) {
  if (kept->type != LLVMTypeOf(value)) value = LLVMBuildZExt(builder, value, kept->type, "");
  LLVMBuildStore(builder, value, address);
}

static LLVMValueRef load_kept(LLVMBuilderRef builder, const Kept *kept, LLVMValueRef address) {
  LLVMValueRef value = LLVMBuildLoad2(builder, kept->type, address, "");
  return kept->type == LLVMTypeOf(kept->value) ? value : LLVMBuildIsNotNull(builder, value, "");
}

LLVMValueRef kept_load_scalar(LLVMBuilderRef builder, const Kept *kept, LLVMValueRef scalars) {
  return load_kept(builder, kept,
                   ir_build_offset(builder, scalars, ir_int64((gint64)kept->scalar)));
}

static void store_scalar(const Body *body, LLVMBuilderRef builder, const Kept *kept,
                         LLVMValueRef value) {
  store_kept(builder, kept, value,
             ir_build_offset(builder, body_parameter(body, STEP_SCALARS_OUT),
                             ir_int64((gint64)kept->scalar)));
}

static LLVMValueRef slot_of(const Body *body, LLVMBuilderRef builder, const Kept *kept) {
  return build_slot_address(body, builder, kept->slot, unit_size_of(body->unit, kept->type));
}

static void read_from_variable(LLVMValueRef value, LLVMValueRef variable) {
  g_autoptr(GPtrArray) users = ir_users(value);
  g_autoptr(GHashTable) loads = g_hash_table_new(NULL, NULL);
  EACH_OF (LLVMValueRef, user, users)
    for (int i = 0; i < LLVMGetNumOperands(user); i++) {
      if (LLVMGetOperand(user, i) != value) continue;
      LLVMValueRef place = ir_place_for_operand(user, i);
      if (LLVMGetInstructionParent(place) == LLVMGetInstructionParent(value)) continue;
      g_auto(LLVMBuilderRef) builder = ir_builder_before(place);
      if (!g_hash_table_contains(loads, place))
        g_hash_table_insert(loads, place, LLVMBuildLoad2(builder, LLVMTypeOf(value), variable, ""));
      LLVMSetOperand(user, i, g_hash_table_lookup(loads, place));
    }
}

static void rewrite_value(const Body *body, const Kept *kept, LLVMValueRef variable) {
  LLVMValueRef value = kept->value;
  read_from_variable(value, variable);
  g_auto(LLVMBuilderRef) builder =
      ir_builder_before(ir_is(value, LLVMPHI) ? ir_first_after_phis(LLVMGetInstructionParent(value))
                                              : LLVMGetNextInstruction(value));
  LLVMBuildStore(builder, value, variable);
  if (kept->has_slot) store_kept(builder, kept, value, slot_of(body, builder, kept));
  if (kept->has_scalar && !kept->is_in_loop) store_scalar(body, builder, kept, value);

  EACH_OF (Region *, region, kept->regions) {
    bool is_scalar = kept_is_scalar_in(kept, region);
    // Not where it is computed: a thread that is some turns behind may do that last, and return.
    if (is_scalar && kept->is_in_loop) {
      LLVMPositionBuilderBefore(builder, region->wait);
      store_scalar(body, builder, kept, LLVMBuildLoad2(builder, LLVMTypeOf(value), variable, ""));
    }
    LLVMPositionBuilderBefore(builder, LLVMGetFirstInstruction(region->start->ref));
    LLVMValueRef restored =
        is_scalar ? kept_load_scalar(builder, kept, body_parameter(body, STEP_SCALARS_IN))
                  : load_kept(builder, kept, slot_of(body, builder, kept));
    LLVMBuildStore(builder, restored, variable);
  }
}

void make_resumable(Body *body) {
  if (body->regions->len == 1) return;
  LLVMBasicBlockRef start = LLVMGetEntryBasicBlock(body->step);
  g_auto(LLVMBuilderRef) entry =
      ir_builder_at_end(LLVMInsertBasicBlockInContext(ir_context(), start, ""));
  EACH_OF (Kept *, kept, body->kept)
    rewrite_value(body, kept, LLVMBuildAlloca(entry, LLVMTypeOf(kept->value), ""));
  LLVMValueRef choice =
      LLVMBuildSwitch(entry, body_parameter(body, STEP_PLACE), start, body->regions->len);
  EACH_OF (Region *, region, body->regions) {
    if (!region->wait) continue;
    LLVMAddCase(choice, ir_int32(region->place), region->start->ref);
    LLVMBasicBlockRef waiting = LLVMGetInstructionParent(region->wait);
    LLVMInstructionEraseFromParent(LLVMGetBasicBlockTerminator(waiting));
    LLVMInstructionEraseFromParent(region->wait);
    g_auto(LLVMBuilderRef) builder = ir_builder_at_end(waiting);
    LLVMBuildRet(builder, ir_int32(region->place));
  }
  unit_run_on_function(body->unit, body->step, "mem2reg");
}
