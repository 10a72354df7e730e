#include "compiler/ir/ir.h"

#include <llvm-c/DebugInfo.h>
#include <stdlib.h>
#include <string.h>

// LLVM remarks on each loop that it was asked to vectorise and could not.
static void report(LLVMDiagnosticInfoRef diagnostic, void *unused) {
  (void)unused;
  LLVMDiagnosticSeverity severity = LLVMGetDiagInfoSeverity(diagnostic);
  if (severity == LLVMDSRemark) return;
  char *message = LLVMGetDiagInfoDescription(diagnostic);
  g_printerr("%s: %s\n", severity == LLVMDSError ? "error" : "warning", message);
  LLVMDisposeMessage(message);
  if (severity == LLVMDSError) exit(EXIT_FAILURE);
}

LLVMContextRef ir_context(void) {
  static LLVMContextRef context;
  if (context) return context;
  context = LLVMContextCreate();
  LLVMContextSetDiagnosticHandler(context, report, NULL);
  return context;
}

LLVMTypeRef ir_void_type(void) { return LLVMVoidTypeInContext(ir_context()); }
LLVMTypeRef ir_int_type(unsigned bits) { return LLVMIntTypeInContext(ir_context(), bits); }
LLVMTypeRef ir_pointer_type(void) { return LLVMPointerTypeInContext(ir_context(), 0); }
LLVMValueRef ir_int32(gint64 value) { return LLVMConstInt(ir_int_type(32), (guint32)value, false); }
LLVMValueRef ir_int64(gint64 value) { return LLVMConstInt(ir_int_type(64), (guint64)value, false); }

LLVMValueRef ir_string(LLVMModuleRef module, const char *text) {
  LLVMValueRef bytes = LLVMConstStringInContext2(ir_context(), text, strlen(text), false);
  LLVMValueRef global = LLVMAddGlobal(module, LLVMTypeOf(bytes), "text");
  LLVMSetInitializer(global, bytes);
  LLVMSetGlobalConstant(global, true);
  LLVMSetLinkage(global, LLVMPrivateLinkage);
  return global;
}

const char *ir_name(LLVMValueRef value) {
  size_t length;
  return LLVMGetValueName2(value, &length);
}

void ir_rename(LLVMValueRef value, const char *name) {
  LLVMSetValueName2(value, name, strlen(name));
}

bool ir_is(LLVMValueRef value, LLVMOpcode opcode) {
  return LLVMIsAInstruction(value) && LLVMGetInstructionOpcode(value) == opcode;
}

bool ir_is_local(LLVMValueRef global) {
  LLVMLinkage linkage = LLVMGetLinkage(global);
  return linkage == LLVMInternalLinkage || linkage == LLVMPrivateLinkage;
}

LLVMValueRef ir_callee(LLVMValueRef value) {
  if (!ir_is(value, LLVMCall) && !ir_is(value, LLVMInvoke)) return NULL;
  return LLVMIsAFunction(LLVMGetCalledValue(value));
}

bool ir_calls(LLVMValueRef value, const char *prefix) {
  LLVMValueRef callee = ir_callee(value);
  return callee && g_str_has_prefix(ir_name(callee), prefix);
}

bool ir_is_pure_call(LLVMValueRef call) {
  LLVMValueRef callee = ir_callee(call);
  LLVMAttributeRef memory =
      callee ? ir_find_attribute(callee, LLVMAttributeFunctionIndex, "memory") : NULL;
  return memory && LLVMGetEnumAttributeValue(memory) == 0;
}

LLVMValueRef ir_address(LLVMValueRef instruction) {
  switch (LLVMGetInstructionOpcode(instruction)) {
  case LLVMLoad:
  case LLVMAtomicRMW:
  case LLVMAtomicCmpXchg: return LLVMGetOperand(instruction, 0);
  case LLVMStore: return LLVMGetOperand(instruction, 1);
  default: return NULL;
  }
}

LLVMValueRef ir_base(LLVMValueRef pointer) {
  while (ir_is(pointer, LLVMGetElementPtr) ||
         (LLVMIsAConstantExpr(pointer) && LLVMGetConstOpcode(pointer) == LLVMGetElementPtr))
    pointer = LLVMGetOperand(pointer, 0);
  return pointer;
}

LLVMValueRef ir_condition(LLVMValueRef terminator) {
  if (ir_is(terminator, LLVMSwitch)) return LLVMGetOperand(terminator, 0);
  bool is_conditional = ir_is(terminator, LLVMBr) && LLVMIsConditional(terminator);
  return is_conditional ? LLVMGetCondition(terminator) : NULL;
}

GPtrArray *ir_users(LLVMValueRef value) {
  GPtrArray *users = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  EACH_USE (use, value)
    if (g_hash_table_add(seen, LLVMGetUser(use))) g_ptr_array_add(users, LLVMGetUser(use));
  return users;
}

// ---- Attributes ----

unsigned ir_attribute_kind(const char *name) {
  return LLVMGetEnumAttributeKindForName(name, strlen(name));
}

LLVMAttributeRef ir_attribute(const char *name, guint64 value) {
  return LLVMCreateEnumAttribute(ir_context(), ir_attribute_kind(name), value);
}

LLVMAttributeRef ir_find_attribute(LLVMValueRef function, LLVMAttributeIndex index,
                                   const char *name) {
  unsigned kind = ir_attribute_kind(name);
  return kind ? LLVMGetEnumAttributeAtIndex(function, index, kind)
              : LLVMGetStringAttributeAtIndex(function, index, name, strlen(name));
}

void ir_add_attribute(LLVMValueRef function, const char *name) {
  LLVMAddAttributeAtIndex(function, LLVMAttributeFunctionIndex, ir_attribute(name, 0));
}

void ir_force_inlining(LLVMValueRef function) {
  ir_remove_attribute(function, "optnone");
  ir_remove_attribute(function, "noinline");
  ir_add_attribute(function, "alwaysinline");
}

void ir_remove_attribute(LLVMValueRef function, const char *name) {
  unsigned kind = ir_attribute_kind(name);
  if (kind)
    LLVMRemoveEnumAttributeAtIndex(function, LLVMAttributeFunctionIndex, kind);
  else
    LLVMRemoveStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, name, strlen(name));
}

void ir_set_string_attribute(LLVMValueRef function, const char *name, const char *value) {
  LLVMAddTargetDependentFunctionAttr(function, name, value);
}

void ir_copy_parameter_attributes(LLVMValueRef function_or_call, LLVMValueRef from) {
  for (unsigned index = 1; index <= LLVMCountParams(from); index++) {
    unsigned count = LLVMGetAttributeCountAtIndex(from, index);
    g_autofree LLVMAttributeRef *attributes = g_new(LLVMAttributeRef, count);
    LLVMGetAttributesAtIndex(from, index, attributes);
    for (unsigned i = 0; i < count; i++)
      if (LLVMIsAFunction(function_or_call))
        LLVMAddAttributeAtIndex(function_or_call, index, attributes[i]);
      else
        LLVMAddCallSiteAttribute(function_or_call, index, attributes[i]);
  }
}

void ir_set_metadata(LLVMValueRef instruction, const char *kind, LLVMMetadataRef node) {
  LLVMContextRef context = ir_context();
  LLVMSetMetadata(instruction, LLVMGetMDKindIDInContext(context, kind, strlen(kind)),
                  node ? LLVMMetadataAsValue(context, node) : NULL);
}

// ---- Building ----

LLVMValueRef ir_declare(LLVMModuleRef module, const char *name, LLVMTypeRef type) {
  LLVMValueRef function = LLVMGetNamedFunction(module, name);
  return function ? function : LLVMAddFunction(module, name, type);
}

LLVMValueRef ir_build_call(LLVMBuilderRef builder, const char *name, LLVMTypeRef result,
                           LLVMValueRef *arguments, unsigned count) {
  g_autofree LLVMTypeRef *types = g_new(LLVMTypeRef, count);
  for (unsigned i = 0; i < count; i++) types[i] = LLVMTypeOf(arguments[i]);
  LLVMTypeRef type = LLVMFunctionType(result, types, count, false);
  LLVMModuleRef module = LLVMGetGlobalParent(LLVMGetBasicBlockParent(LLVMGetInsertBlock(builder)));
  return LLVMBuildCall2(builder, type, ir_declare(module, name, type), arguments, count, "");
}

LLVMValueRef ir_build_forwarding_call(LLVMBuilderRef builder, LLVMValueRef function,
                                      LLVMValueRef *arguments) {
  unsigned count = LLVMCountParams(function);
  LLVMValueRef call =
      LLVMBuildCall2(builder, LLVMGlobalGetValueType(function), function, arguments, count, "");
  ir_copy_parameter_attributes(call, function);
  return call;
}

void ir_build_tail(LLVMBuilderRef builder, LLVMValueRef function) {
  g_autofree LLVMValueRef *parameters = g_new(LLVMValueRef, LLVMCountParams(function));
  LLVMGetParams(LLVMGetBasicBlockParent(LLVMGetInsertBlock(builder)), parameters);
  LLVMValueRef result = ir_build_forwarding_call(builder, function, parameters);
  LLVMBuildRet(builder, LLVMTypeOf(result) == ir_void_type() ? NULL : result);
}

LLVMValueRef ir_build_offset(LLVMBuilderRef builder, LLVMValueRef pointer, LLVMValueRef bytes) {
  return LLVMBuildInBoundsGEP2(builder, ir_int_type(8), pointer, &bytes, 1, "");
}

LLVMBasicBlockRef ir_add_block(LLVMValueRef function) {
  return LLVMAppendBasicBlockInContext(ir_context(), function, "");
}

LLVMBuilderRef ir_builder_before(LLVMValueRef instruction) {
  LLVMBuilderRef builder = LLVMCreateBuilderInContext(ir_context());
  LLVMPositionBuilderBefore(builder, instruction);
  LLVMSetCurrentDebugLocation2(builder, LLVMInstructionGetDebugLoc(instruction));
  return builder;
}

LLVMBuilderRef ir_builder_at_end(LLVMBasicBlockRef block) {
  LLVMBuilderRef builder = LLVMCreateBuilderInContext(ir_context());
  LLVMPositionBuilderAtEnd(builder, block);
  return builder;
}

LLVMValueRef ir_function_of(LLVMValueRef instruction) {
  return LLVMGetBasicBlockParent(LLVMGetInstructionParent(instruction));
}

LLVMMetadataRef ir_location_without_line(LLVMValueRef function) {
  LLVMMetadataRef scope = LLVMGetSubprogram(function);
  return scope ? LLVMDIBuilderCreateDebugLocation(ir_context(), 0, 0, scope, NULL) : NULL;
}

LLVMValueRef ir_first_after_phis(LLVMBasicBlockRef block) {
  LLVMValueRef instruction = LLVMGetFirstInstruction(block);
  while (ir_is(instruction, LLVMPHI)) instruction = LLVMGetNextInstruction(instruction);
  return instruction;
}

LLVMValueRef ir_place_for_operand(LLVMValueRef user, unsigned index) {
  return ir_is(user, LLVMPHI) ? LLVMGetBasicBlockTerminator(LLVMGetIncomingBlock(user, index))
                              : user;
}

void ir_replace(LLVMValueRef instruction, LLVMValueRef value) {
  LLVMReplaceAllUsesWith(instruction, value);
  LLVMInstructionEraseFromParent(instruction);
}

// The C API cannot change a phi's blocks. Leaving the terminator where it is spares that.
void ir_split_before(LLVMValueRef instruction) {
  LLVMBasicBlockRef tail = LLVMGetInstructionParent(instruction);
  LLVMBasicBlockRef head = LLVMInsertBasicBlockInContext(ir_context(), tail, "");
  g_autoptr(GPtrArray) branches = ir_users(LLVMBasicBlockAsValue(tail));
  for (guint i = 0; i < branches->len; i++)
    for (unsigned j = 0; j < LLVMGetNumSuccessors(branches->pdata[i]); j++)
      if (LLVMGetSuccessor(branches->pdata[i], j) == tail)
        LLVMSetSuccessor(branches->pdata[i], j, head);
  g_auto(LLVMBuilderRef) builder = ir_builder_at_end(head);
  for (LLVMValueRef first; (first = LLVMGetFirstInstruction(tail)) != instruction;) {
    LLVMInstructionRemoveFromParent(first);
    LLVMInsertIntoBuilder(builder, first);
  }
  LLVMBuildBr(builder, tail);
}

// ---- Replacing globals ----

typedef struct {
  LLVMBuilderRef builder;
  IrProvider provide;
  void *data;
  GHashTable *replacements; // By constant.
} Replacer;

static LLVMValueRef build_like(LLVMBuilderRef builder, LLVMValueRef constant,
                               LLVMValueRef *operands, unsigned count) {
  if (!LLVMIsAConstantExpr(constant)) {
    LLVMValueRef whole = LLVMGetPoison(LLVMTypeOf(constant));
    for (unsigned i = 0; i < count; i++)
      whole = LLVMIsAConstantVector(constant)
                  ? LLVMBuildInsertElement(builder, whole, operands[i], ir_int32(i), "")
                  : LLVMBuildInsertValue(builder, whole, operands[i], i, "");
    return whole;
  }
  LLVMOpcode opcode = LLVMGetConstOpcode(constant);
  if (opcode == LLVMGetElementPtr)
    return LLVMBuildGEP2(builder, LLVMGetGEPSourceElementType(constant), operands[0], operands + 1,
                         count - 1, "");
  return count == 1 ? LLVMBuildCast(builder, opcode, operands[0], LLVMTypeOf(constant), "")
                    : LLVMBuildBinOp(builder, opcode, operands[0], operands[1], "");
}

static LLVMValueRef replacement_for(Replacer *replacer, LLVMValueRef value) {
  if (!LLVMIsAConstant(value) || LLVMIsAFunction(value) || LLVMIsAConstantInt(value)) return value;
  LLVMValueRef result = g_hash_table_lookup(replacer->replacements, value);
  if (result) return result;
  if (LLVMIsAGlobalVariable(value)) {
    result = replacer->provide(replacer->builder, value, replacer->data);
  } else if (!LLVMIsAGlobalValue(value) && LLVMGetNumOperands(value) > 0) {
    unsigned count = (unsigned)LLVMGetNumOperands(value);
    g_autofree LLVMValueRef *operands = g_new(LLVMValueRef, count);
    bool changed = false;
    for (unsigned i = 0; i < count; i++) {
      operands[i] = replacement_for(replacer, LLVMGetOperand(value, i));
      changed |= operands[i] != LLVMGetOperand(value, i);
    }
    if (changed) result = build_like(replacer->builder, value, operands, count);
  }
  g_hash_table_insert(replacer->replacements, value, result ? result : value);
  return result ? result : value;
}

void ir_replace_globals(LLVMValueRef function, IrProvider provide, void *data) {
  g_auto(LLVMBuilderRef) builder =
      ir_builder_before(LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function)));
  g_autoptr(GHashTable) replacements = g_hash_table_new(NULL, NULL);
  Replacer replacer = {builder, provide, data, replacements};
  EACH_INSTRUCTION (instruction, function)
    for (int i = 0; i < LLVMGetNumOperands(instruction); i++) {
      LLVMValueRef old = LLVMGetOperand(instruction, i), new = replacement_for(&replacer, old);
      if (new != old) LLVMSetOperand(instruction, i, new);
    }
}
