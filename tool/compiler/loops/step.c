#include "compiler/device/device.h"
#include "compiler/device/ptx_statement.h"
#include "compiler/ir/spin.h"
#include "compiler/ir/waits.h"
#include "compiler/loops/body.h"

LLVMValueRef body_parameter(const Body *body, StepParameter parameter) {
  return LLVMGetParam(body->step, parameter);
}

static LLVMTypeRef parameter_type(StepParameter parameter) {
  if (parameter >= STEP_GUARD && parameter <= STEP_LAST_GUARD) return ir_int_type(1);
  if (parameter == STEP_SLOT_STRIDE) return ir_int_type(64);
  return parameter >= STEP_FRAME && parameter <= STEP_SLOTS ? ir_pointer_type() : ir_int_type(32);
}

void step_add(Body *body) {
  LLVMTypeRef types[STEP_PARAMETER_COUNT];
  for (StepParameter i = 0; i < STEP_PARAMETER_COUNT; i++) types[i] = parameter_type(i);
  g_autofree char *name = unit_shared_name("step", body->kernel->symbol);
  body->step =
      LLVMAddFunction(body->unit->device, name,
                      LLVMFunctionType(ir_int_type(32), types, STEP_PARAMETER_COUNT, false));
  retarget_function(body->unit, body->step);
  // Inlined, this would hold for one thread's turn only, and pin the loads to that.
  LLVMValueRef thread = body->kernel->thread, arguments = body_parameter(body, STEP_ARGUMENTS);
  LLVMRemoveEnumAttributeAtIndex(thread, 1, ir_attribute_kind("noalias"));
  g_auto(LLVMBuilderRef) builder = unit_begin_function(body->unit, body->step, body->kernel);
  LLVMValueRef call = ir_build_forwarding_call(builder, thread, &arguments);
  LLVMAddCallSiteAttribute(call, LLVMAttributeFunctionIndex, ir_attribute("alwaysinline", 0));
  LLVMBuildRet(builder, ir_int32(accCpuReturned));
}

static const char *obstacle_at(LLVMValueRef instruction) {
  if (ir_is(instruction, LLVMAlloca) && !LLVMIsAConstantInt(LLVMGetOperand(instruction, 0)))
    return "it has an array of variable length";
  if (ir_is(instruction, LLVMIndirectBr)) return "it has a computed goto";
  if (!ir_is(instruction, LLVMCall) || LLVMIsAInlineAsm(LLVMGetCalledValue(instruction)))
    return NULL;
  LLVMValueRef callee = ir_callee(instruction);
  if (!callee) return "it calls a function through a pointer";
  if (g_str_has_prefix(ir_name(callee), PTX_STATEMENT_NAME))
    return "it has long PTX statements, in a source with very much device code";
  if (ir_is_local(callee)) return "it calls a recursive function";
  // Each thread has its own last error, which libacc_cpu finds by its index.
  const char *name = ir_name(callee);
  if (g_str_has_prefix(name, "acc") && g_ascii_isupper(name[strlen("acc")]) &&
      !g_str_has_prefix(name, "accCpu"))
    return "it calls the runtime's API";
  return function_is_from_library(callee) ? NULL : "it calls a function of another source";
}

static void remove_polls(LLVMValueRef step) {
  EACH_INSTRUCTION (instruction, step)
    if (ir_calls(instruction, "accCpuPollIf") || ir_calls(instruction, "accCpuNoteProgress"))
      LLVMInstructionEraseFromParent(instruction);
}

const char *step_find_obstacle(Body *body) {
  // Each place is cut from the whole step, so the time to compile grows with the square of these.
  enum { MOST_WAITS = 250 };
  guint waits = 0;
  EACH_INSTRUCTION (instruction, body->step) {
    if (obstacle_at(instruction)) return obstacle_at(instruction);
    waits += wait_find(instruction, NULL);
  }
  if (waits && body->unit->is_bulky)
    return "it has barriers or warp calls, in a source with very much device code";
  if (waits > MOST_WAITS) return "it has hundreds of barriers or warp calls";
  remove_polls(body->step);
  unit_run_on_function(body->unit, body->step, "unreachableblockelim,dce");
  g_autoptr(Flow) flow = unit_flow(body->unit, body->step);
  return may_spin(flow) ? "it may spin until another thread acts" : NULL;
}

// ---- Binding ----

LLVMValueRef frame_element(LLVMBuilderRef builder, LLVMValueRef frame, gsize array,
                           LLVMValueRef rank) {
  LLVMValueRef index = LLVMBuildZExt(builder, rank, ir_int_type(64), "");
  LLVMValueRef start = ir_build_offset(builder, frame, ir_int64((gint64)array));
  return LLVMBuildInBoundsGEP2(builder, ir_int_type(32), start, &index, 1, "");
}

static void store_index(const Body *body, LLVMBuilderRef builder, LLVMValueRef address, int index) {
  for (gint64 axis = 0; axis < 3; axis++)
    LLVMBuildStore(builder, body_parameter(body, STEP_X + 3 * index + axis),
                   ir_build_offset(builder, address, ir_int64(axis * (gint64)sizeof(unsigned))));
}

static LLVMValueRef provide(LLVMBuilderRef builder, LLVMValueRef global, void *data) {
  const Body *body = data;
  int index = stand_in_index(global);
  if (index >= 0) {
    LLVMValueRef copy = LLVMBuildAlloca(builder, LLVMArrayType2(ir_int_type(32), 3), "");
    store_index(body, builder, copy, index);
    return copy;
  }
  gsize offset;
  if (stand_in_offset(body->unit, global, &offset))
    return ir_build_offset(builder, body_parameter(body, STEP_STATIC_SHARED),
                           ir_int64((gint64)offset));
  LLVMValueRef linked = stand_in_build_linked(body->unit, builder, global);
  if (linked) return linked;
  if (stand_in_is_shared(body->unit, global)) return body_parameter(body, STEP_DYNAMIC_SHARED);
  return variable_build_address(body->unit, builder, global);
}

static LLVMValueRef build_offer_of(Body *body, LLVMBuilderRef builder, LLVMValueRef lane) {
  body->reads_offers = true;
  LLVMValueRef first = LLVMBuildAnd(builder, body_parameter(body, STEP_RANK), ir_int32(~31), "");
  LLVMValueRef rank =
      LLVMBuildOr(builder, first, LLVMBuildAnd(builder, lane, ir_int32(31), ""), "");
  LLVMValueRef offers = ir_build_offset(builder, body_parameter(body, STEP_FRAME),
                                        ir_int64(offsetof(accCpuFrame, met)));
  LLVMValueRef address = LLVMBuildInBoundsGEP2(builder, ir_int_type(64), offers, &rank, 1, "");
  return LLVMBuildLoad2(builder, ir_int_type(64), address, "");
}

static void bind_call(Body *body, LLVMValueRef call) {
  g_auto(LLVMBuilderRef) builder = ir_builder_before(call);
  if (ir_calls(call, "accCpuLane"))
    ir_replace(call, LLVMBuildAnd(builder, body_parameter(body, STEP_RANK), ir_int32(31), ""));
  else if (ir_calls(call, "accCpuOfferOf"))
    ir_replace(call, build_offer_of(body, builder, LLVMGetOperand(call, 0)));
  else if (ir_calls(call, "accCpuYield")) // In no loop, so nothing depends on it.
    LLVMInstructionEraseFromParent(call);
  else if (ir_calls(call, "accCpuTrap") || ir_calls(call, "accCpuAssertFail"))
    store_index(body, builder, index_address(body->unit, builder, 0), 0);
}

void step_bind(Body *body) {
  ir_replace_globals(body->step, provide, body);
  EACH_INSTRUCTION (instruction, body->step)
    if (ir_is(instruction, LLVMCall)) bind_call(body, instruction);
  unit_run_on_function(body->unit, body->step, "sroa<preserve-cfg>,instsimplify");
  LLVMMetadataRef empty = LLVMMDNodeInContext2(ir_context(), NULL, 0);
  EACH_INSTRUCTION (load, body->step)
    if (ir_is(load, LLVMLoad) && ir_base(ir_address(load)) == body_parameter(body, STEP_ARGUMENTS))
      ir_set_metadata(load, "invariant.load", empty);
}
