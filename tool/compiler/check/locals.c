// A local variable can have no race, and its size is known here. So its bounds are tested inline,
// and once a loop is unrolled the test is gone and the variable may live in registers.
#include "compiler/check/check.h"

#define TEST_FUNCTION CHECK_NAME "local"

enum { SITE, ADDRESS, VARIABLE, BYTES, VARIABLE_BYTES, NAME, PARAMETERS };

static bool is_kernel_arguments(LLVMValueRef base) {
  return LLVMIsAArgument(base) &&
         g_str_has_prefix(ir_name(LLVMGetParamParent(base)), SHARED_NAME "thread.");
}

// As ir_base, but a pointer that a loop steps along a variable gives that variable.
static LLVMValueRef variable_of(LLVMValueRef address) {
  LLVMValueRef base = ir_base(address), variable = NULL;
  if (!ir_is(base, LLVMPHI)) return base;
  for (unsigned i = 0; i < LLVMCountIncoming(base); i++) {
    LLVMValueRef source = ir_base(LLVMGetIncomingValue(base, i));
    if (source == base) continue;
    if (!ir_is(source, LLVMAlloca) || (variable && variable != source)) return base;
    variable = source;
  }
  return variable ? variable : base;
}

bool address_is_local(LLVMValueRef address) {
  LLVMValueRef base = variable_of(address);
  return ir_is(base, LLVMAlloca) || is_kernel_arguments(base) || ir_calls(base, TEST_FUNCTION);
}

static bool has_constant_offset(LLVMValueRef address) {
  for (; ir_is(address, LLVMGetElementPtr); address = LLVMGetOperand(address, 0))
    for (int i = 1; i < LLVMGetNumOperands(address); i++)
      if (!LLVMIsAConstant(LLVMGetOperand(address, i))) return false;
  return !ir_is(address, LLVMPHI);
}

static void define_test(const Unit *unit) {
  LLVMTypeRef pointer = ir_pointer_type(), size = ir_int_type(64);
  LLVMTypeRef types[PARAMETERS] = {pointer, pointer, pointer, size, size, pointer};
  LLVMValueRef function = LLVMAddFunction(unit->device, TEST_FUNCTION,
                                          LLVMFunctionType(pointer, types, PARAMETERS, false));
  LLVMSetLinkage(function, LLVMInternalLinkage);
  ir_add_attribute(function, "alwaysinline");
  LLVMValueRef given[PARAMETERS];
  LLVMGetParams(function, given);
  g_auto(LLVMBuilderRef) builder = ir_builder_at_end(ir_add_block(function));
  LLVMValueRef offset = LLVMBuildSub(builder, LLVMBuildPtrToInt(builder, given[ADDRESS], size, ""),
                                     LLVMBuildPtrToInt(builder, given[VARIABLE], size, ""), "");
  LLVMValueRef room = LLVMBuildSub(builder, given[VARIABLE_BYTES], given[BYTES], "");
  LLVMValueRef fits =
      LLVMBuildAnd(builder, LLVMBuildICmp(builder, LLVMIntULE, offset, room, ""),
                   LLVMBuildICmp(builder, LLVMIntULE, given[BYTES], given[VARIABLE_BYTES], ""), "");
  LLVMBasicBlockRef inside = ir_add_block(function), outside = ir_add_block(function);
  LLVMBuildCondBr(builder, fits, inside, outside);
  LLVMPositionBuilderAtEnd(builder, inside);
  LLVMBuildRet(builder, given[ADDRESS]);
  LLVMPositionBuilderAtEnd(builder, outside);
  LLVMValueRef arguments[] = {given[SITE], offset, given[BYTES], given[VARIABLE_BYTES],
                              given[NAME]};
  LLVMBuildRet(builder, ir_build_call(builder, "accCpuCheckLocal", pointer, arguments,
                                      G_N_ELEMENTS(arguments)));
}

LLVMValueRef build_local_check(const Unit *unit, LLVMValueRef before, LLVMValueRef address,
                               LLVMValueRef bytes, unsigned flags) {
  LLVMValueRef variable = variable_of(address);
  if (!ir_is(variable, LLVMAlloca) || !LLVMIsAConstantInt(LLVMGetOperand(variable, 0)) ||
      (has_constant_offset(address) && LLVMIsAConstant(bytes)))
    return address;
  if (!LLVMGetNamedFunction(unit->device, TEST_FUNCTION)) define_test(unit);
  gsize size = unit_size_of(unit, LLVMGetAllocatedType(variable)) *
               LLVMConstIntGetZExtValue(LLVMGetOperand(variable, 0));
  // Inlining has added to its name.
  g_autofree char *name = g_strdelimit(g_strdup(ir_name(variable)), ".", '\0');
  LLVMValueRef arguments[PARAMETERS] = {site_add(unit, before, 0, 1, flags),
                                        address,
                                        variable,
                                        bytes,
                                        ir_int64((gint64)size),
                                        site_text(unit, name)};
  g_auto(LLVMBuilderRef) builder = ir_builder_before(before);
  return ir_build_call(builder, TEST_FUNCTION, ir_pointer_type(), arguments, PARAMETERS);
}
