// A call into the C library keeps a loop from being vectorised. So the common math functions give
// way to those of <acc/cpu/compiled/vector_math.h>, once LLVM has folded what it knows of them,
// such as pow(x, 2).
#include "compiler/device/device.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

#define FORM_PREFIX "accCpuVector_"

bool function_is_vector_form(LLVMValueRef function) {
  return g_str_has_prefix(ir_name(function), FORM_PREFIX);
}

// Clang calls expf as llvm.exp.f32, and exp as llvm.exp.f64, unless it is told not to.
static GPtrArray *originals_of(LLVMValueRef form) {
  const char *name = ir_name(form) + strlen(FORM_PREFIX);
  bool is_single = g_str_has_suffix(name, "f");
  g_autofree char *intrinsic =
      g_strdup_printf("llvm.%.*s.f%d", (int)strlen(name) - is_single, name, is_single ? 32 : 64);
  const char *const names[] = {name, intrinsic};
  GPtrArray *originals = g_ptr_array_new();
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    LLVMValueRef original = LLVMGetNamedFunction(LLVMGetGlobalParent(form), names[i]);
    if (original && LLVMIsDeclaration(original) &&
        LLVMGlobalGetValueType(original) == LLVMGlobalGetValueType(form))
      g_ptr_array_add(originals, original);
  }
  return originals;
}

static void split_sincos(LLVMValueRef call) {
  static const char *const parts[] = {"llvm.sin.f32", "llvm.cos.f32"};
  g_auto(LLVMBuilderRef) builder = ir_builder_before(call);
  LLVMValueRef angle = LLVMGetOperand(call, 0), both = LLVMGetPoison(LLVMTypeOf(call));
  for (unsigned i = 0; i < G_N_ELEMENTS(parts); i++)
    both = LLVMBuildInsertValue(
        builder, both, ir_build_call(builder, parts[i], LLVMTypeOf(angle), &angle, 1), i, "");
  ir_replace(call, both);
}

void choose_vector_math(Unit *unit) {
  LLVMValueRef sincos = LLVMGetNamedFunction(unit->device, "llvm.sincos.f32");
  g_autoptr(GPtrArray) calls = sincos ? ir_users(sincos) : g_ptr_array_new();
  EACH_OF (LLVMValueRef, call, calls) split_sincos(call);
  EACH_FUNCTION (form, unit->device) {
    if (!function_is_vector_form(form)) continue;
    g_autoptr(GPtrArray) originals = originals_of(form);
    if (!originals->len) LLVMSetLinkage(form, LLVMInternalLinkage);
  }
  unit_run_passes(unit, unit->device, "globaldce");
}

// LLVM drops the debug location of an intrinsic that it moves out of a loop. A call that is to be
// inlined must have one, or the callee's locations would stay as they are.
static void locate_calls_of(LLVMValueRef form) {
  g_autoptr(GPtrArray) users = ir_users(form);
  EACH_OF (LLVMValueRef, call, users)
    if (LLVMIsACallInst(call) && !LLVMInstructionGetDebugLoc(call))
      LLVMInstructionSetDebugLoc(call, ir_location_without_line(ir_function_of(call)));
}

void use_vector_math(Unit *unit) {
  bool any = false;
  EACH_FUNCTION (form, unit->device) {
    if (!function_is_vector_form(form)) continue;
    g_autoptr(GPtrArray) originals = originals_of(form);
    EACH_OF (LLVMValueRef, original, originals) LLVMReplaceAllUsesWith(original, form);
    locate_calls_of(form);
    LLVMSetLinkage(form, LLVMInternalLinkage);
    // Stepping through a kernel should not lead into these.
    if (!unit->options.debug) ir_add_attribute(form, "alwaysinline");
    any = true;
  }
  if (any) unit_run_passes(unit, unit->device, "always-inline,function(early-cse),globaldce");
}
