// Every kernel has a form that runs one thread, on a fiber if it waits. That is also what a
// processor without AVX2 runs.
#include "compiler/device/device.h"

LLVMValueRef index_address(const Unit *unit, LLVMBuilderRef builder, int index) {
  LLVMValueRef variable = LLVMGetNamedGlobal(unit->device, index_symbols[index]);
  if (!variable) {
    variable =
        LLVMAddGlobal(unit->device, LLVMArrayType2(ir_int_type(32), 3), index_symbols[index]);
    LLVMSetThreadLocalMode(variable, LLVMInitialExecTLSModel);
  }
  return ir_build_call(builder, "llvm.threadlocal.address.p0", ir_pointer_type(), &variable, 1);
}

typedef struct {
  const Unit *unit;
  LLVMValueRef static_shared; // Once the function has asked for it.
} Needs;

static LLVMValueRef provide(LLVMBuilderRef builder, LLVMValueRef global, void *data) {
  Needs *needs = data;
  const Unit *unit = needs->unit;
  int index = stand_in_index(global);
  if (index >= 0) return index_address(unit, builder, index);
  gsize offset;
  if (stand_in_offset(unit, global, &offset)) {
    LLVMValueRef record = unit_record(unit->device, MODULE_RECORD);
    if (!needs->static_shared)
      needs->static_shared =
          ir_build_call(builder, "accCpuStaticShared", ir_pointer_type(), &record, 1);
    return ir_build_offset(builder, needs->static_shared, ir_int64((gint64)offset));
  }
  LLVMValueRef linked = stand_in_build_linked(unit, builder, global);
  if (linked) return linked;
  if (stand_in_is_shared(unit, global))
    return ir_build_call(builder, "accCpuDynamicShared", ir_pointer_type(), NULL, 0);
  return variable_build_address(unit, builder, global);
}

// The dialect's atomics and fences poll by themselves.
static void poll_at_volatile_loads(LLVMValueRef function) {
  EACH_INSTRUCTION (load, function) {
    if (!ir_is(load, LLVMLoad) || !LLVMGetVolatile(load) ||
        ir_is(ir_base(ir_address(load)), LLVMAlloca))
      continue;
    g_auto(LLVMBuilderRef) builder = ir_builder_before(LLVMGetNextInstruction(load));
    ir_build_call(builder, "accCpuPollIf", ir_void_type(), (LLVMValueRef[]){ir_int32(1)}, 1);
  }
}

void prepare_for_fibers(const Unit *unit, LLVMValueRef function) {
  poll_at_volatile_loads(function);
  ir_replace_globals(function, provide, &(Needs){unit, NULL});
}
