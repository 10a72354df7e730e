// Replaces each asm statement that is known PTX by the functions of <acc/cpu/compiled/ptx/>. Any
// other stays, with the reason, and is refused only if optimisation does not remove it.
#include "compiler/device/device.h"
#include "compiler/device/ptx_statement.h"

#include <string.h>

#define REASON_ATTRIBUTE "acc.ptx.reason"
#define TIDY_UP "sroa,early-cse,instsimplify,simplifycfg"
// A hash function has thousands of copies of a statement, so its loops over bytes and bits go
// first.
#define REDUCE                                                                                     \
  TIDY_UP ",loop(loop-rotate,loop-unroll-full)," TIDY_UP ",instcombine<no-verify-fixpoint>"

bool function_is_ptx_instruction(LLVMValueRef function) {
  return g_str_has_prefix(ir_name(function), PTX_FUNCTION_PREFIX);
}

// `functions` has the function of each assembly so far.
static void replace_statement(const Unit *unit, GHashTable *functions, LLVMValueRef call) {
  LLVMValueRef assembly = ptx_assembly_of(call);
  LLVMValueRef function = g_hash_table_lookup(functions, assembly);
  g_autoptr(GError) error = NULL;
  if (!function) function = ptx_statement_build(unit, assembly, &error);
  if (!function) {
    LLVMAddCallSiteAttribute(call, LLVMAttributeFunctionIndex,
                             LLVMCreateStringAttribute(ir_context(), REASON_ATTRIBUTE,
                                                       strlen(REASON_ATTRIBUTE), error->message,
                                                       strlen(error->message)));
    return;
  }
  g_hash_table_insert(functions, assembly, function);
  unsigned count = LLVMGetNumArgOperands(call);
  g_autofree LLVMValueRef *arguments = g_new(LLVMValueRef, count);
  for (unsigned i = 0; i < count; i++) arguments[i] = LLVMGetOperand(call, i);
  g_auto(LLVMBuilderRef) builder = ir_builder_before(call);
  ir_replace(call, ir_build_forwarding_call(builder, function, arguments));
}

static void inline_callees(GHashTable *seen, LLVMValueRef function) {
  EACH_INSTRUCTION (instruction, function) {
    LLVMValueRef callee = ir_callee(instruction);
    if (!callee || LLVMIsDeclaration(callee) || function_converts_half(callee) ||
        !g_hash_table_add(seen, callee))
      continue;
    ir_force_inlining(callee);
    inline_callees(seen, callee);
  }
}

// Each stage is tidied before it is inlined into the next, so that the constant arguments choose
// an instruction's branches as it is copied.
static void fold_instructions(const Unit *unit) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  EACH_FUNCTION (function, unit->device)
    if (function_is_ptx_instruction(function)) inline_callees(seen, function);
  unit_run_passes(unit, unit->device, "always-inline");
  EACH_FUNCTION (function, unit->device) {
    if (!function_is_ptx_instruction(function)) continue;
    ir_force_inlining(function);
    unit_run_on_function(unit, function, TIDY_UP);
  }
  unit_run_passes(unit, unit->device, "always-inline");
  EACH_FUNCTION (function, unit->device) {
    if (!g_str_has_prefix(ir_name(function), PTX_STATEMENT_NAME)) continue;
    unit_run_on_function(unit, function, REDUCE);
    ir_force_inlining(function);
  }
}

// As nvcc does, even for a debugger: the flag that one function sets, another may read.
static void inline_users(GHashTable *seen, LLVMValueRef global) {
  g_autoptr(GPtrArray) users = global ? ir_users(global) : g_ptr_array_new();
  EACH_OF (LLVMValueRef, user, users) {
    LLVMValueRef function = LLVMIsAInstruction(user) ? ir_function_of(user) : NULL;
    if (!function || LLVMGetFunctionCallConv(function) == LLVMPTXKernelCallConv ||
        !g_hash_table_add(seen, function))
      continue;
    ir_force_inlining(function);
    inline_users(seen, function);
  }
}

// In PTX too, the flag does not outlast a call that remains.
static LLVMValueRef provide_carry(LLVMBuilderRef builder, LLVMValueRef global, void *carry) {
  if (global != carry) return NULL;
  LLVMValueRef variable = LLVMBuildAlloca(builder, ir_int_type(64), "");
  LLVMBuildStore(builder, ir_int64(0), variable);
  return variable;
}

// A bridge is called by host code, which has no thread to end.
static void replace_exits(LLVMValueRef stand_in) {
  g_autoptr(GPtrArray) calls = ir_users(stand_in);
  EACH_OF (LLVMValueRef, call, calls) {
    LLVMValueRef function = ir_function_of(call);
    LLVMValueRef end = LLVMGetBasicBlockTerminator(LLVMGetInstructionParent(call));
    g_auto(LLVMBuilderRef) builder = ir_builder_before(end);
    if (LLVMGetFunctionCallConv(function) == LLVMPTXKernelCallConv) {
      LLVMBuildRetVoid(builder);
      LLVMInstructionEraseFromParent(end);
    } else if (g_str_has_prefix(ir_name(function), SHARED_NAME "bridge.")) {
      ir_build_call(builder, "accCpuTrap", ir_void_type(), NULL, 0);
    } else {
      continue;
    }
    LLVMInstructionEraseFromParent(call);
  }
}

static void resolve_stand_ins(const Unit *unit) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  inline_users(seen, LLVMGetNamedGlobal(unit->device, PTX_CARRY_STAND_IN));
  inline_users(seen, LLVMGetNamedFunction(unit->device, PTX_EXIT_STAND_IN));
  if (g_hash_table_size(seen)) unit_run_passes(unit, unit->device, "always-inline,globaldce");
  LLVMValueRef carry = LLVMGetNamedGlobal(unit->device, PTX_CARRY_STAND_IN);
  EACH_FUNCTION (function, unit->device)
    if (carry && !LLVMIsDeclaration(function)) ir_replace_globals(function, provide_carry, carry);
  LLVMValueRef stand_in = LLVMGetNamedFunction(unit->device, PTX_EXIT_STAND_IN);
  if (stand_in) replace_exits(stand_in);
}

void translate_ptx(Unit *unit) {
  g_autoptr(GPtrArray) calls = g_ptr_array_new();
  EACH_FUNCTION (function, unit->device)
    EACH_INSTRUCTION (instruction, function)
      if (ptx_assembly_of(instruction)) g_ptr_array_add(calls, instruction);
  g_autoptr(GHashTable) functions = g_hash_table_new(NULL, NULL);
  EACH_OF (LLVMValueRef, call, calls) replace_statement(unit, functions, call);

  EACH_FUNCTION (function, unit->device)
    if (function_is_ptx_instruction(function)) LLVMSetLinkage(function, LLVMInternalLinkage);
  unit_run_passes(unit, unit->device, "globaldce");
  if (g_hash_table_size(functions) == 0) return;
  fold_instructions(unit);
  resolve_stand_ins(unit);
}

char *ptx_obstacle_in(LLVMValueRef function) {
  if (g_str_equal(ir_name(function), PTX_EXIT_STAND_IN) && LLVMGetFirstUse(function))
    return g_strdup("has PTX's exit in a function that cannot be inlined");
  EACH_INSTRUCTION (call, function) {
    if (!ptx_assembly_of(call)) continue;
    LLVMAttributeRef attribute = LLVMGetCallSiteStringAttribute(
        call, LLVMAttributeFunctionIndex, REASON_ATTRIBUTE, strlen(REASON_ATTRIBUTE));
    unsigned length = 0;
    const char *reason = attribute ? LLVMGetStringAttributeValue(attribute, &length) : "";
    return g_strdup_printf("has inline assembly%s%.*s", length ? ": " : "", (int)length, reason);
  }
  return NULL;
}
