// For NVPTX, clang passes every class with `byval`, which has the call copy its bytes. But a class
// with its own copy constructor or destructor must be the very temporary that the caller made. So
// all go by address here, and the caller copies those for which clang made no temporary.
#include "compiler/device/device.h"

#include <string.h>

static bool keeps_its_signature(LLVMValueRef function) {
  return LLVMGetFunctionCallConv(function) == LLVMPTXKernelCallConv ||
         g_str_has_prefix(ir_name(function), SHARED_NAME) || function_is_from_library(function);
}

static void pass_copy(const Unit *unit, LLVMValueRef call, unsigned index, LLVMTypeRef type) {
  LLVMValueRef caller = ir_function_of(call);
  g_auto(LLVMBuilderRef) at_start =
      ir_builder_before(LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(caller)));
  LLVMValueRef copy = LLVMBuildAlloca(at_start, type, "");
  LLVMAttributeRef aligned =
      LLVMGetCallSiteEnumAttribute(call, index + 1, ir_attribute_kind("align"));
  if (aligned)
    LLVMSetAlignment(copy, MAX(LLVMGetAlignment(copy), LLVMGetEnumAttributeValue(aligned)));
  g_auto(LLVMBuilderRef) builder = ir_builder_before(call);
  LLVMBuildMemCpy(builder, copy, 1, LLVMGetOperand(call, index), 1,
                  ir_int64((gint64)unit_size_of(unit, type)));
  LLVMSetOperand(call, index, copy);
}

static void change_call(const Unit *unit, LLVMValueRef call) {
  unsigned kind = ir_attribute_kind("byval");
  for (unsigned i = 0; i < LLVMGetNumArgOperands(call); i++) {
    LLVMAttributeRef by_value = LLVMGetCallSiteEnumAttribute(call, i + 1, kind);
    if (!by_value) continue;
    if (!g_str_has_prefix(ir_name(LLVMGetOperand(call, i)), TEMPORARY_NAME))
      pass_copy(unit, call, i, LLVMGetTypeAttributeValue(by_value));
    LLVMRemoveCallSiteEnumAttribute(call, i + 1, kind);
  }
}

static void change_parameters(LLVMValueRef function) {
  for (unsigned i = 0; i < LLVMCountParams(function); i++) {
    if (!parameter_is_class(function, i)) continue;
    LLVMRemoveEnumAttributeAtIndex(function, i + 1, ir_attribute_kind("byval"));
    LLVMAddAttributeAtIndex(
        function, i + 1,
        LLVMCreateStringAttribute(ir_context(), CLASS_ATTRIBUTE, strlen(CLASS_ATTRIBUTE), "", 0));
  }
}

void pass_classes_by_address(Unit *unit) {
  EACH_FUNCTION (function, unit->device) {
    if (!keeps_its_signature(function)) change_parameters(function);
    EACH_INSTRUCTION (call, function) {
      bool is_call = ir_is(call, LLVMCall) || ir_is(call, LLVMInvoke);
      if (is_call && !(ir_callee(call) && keeps_its_signature(ir_callee(call))))
        change_call(unit, call);
    }
  }
}
