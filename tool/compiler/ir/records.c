#include "compiler/ir/records.h"

// Constructors of the program's own, which may launch, have a higher number. Its destructors
// then run earlier, too.
enum { PRIORITY = 100 };

LLVMValueRef record_make(const Unit *unit, LLVMValueRef *fields, size_t count, size_t size) {
  LLVMValueRef record = LLVMConstStructInContext(ir_context(), fields, (unsigned)count, false);
  g_assert(unit_size_of(unit, LLVMTypeOf(record)) == size);
  return record;
}

LLVMValueRef record_add(const Unit *unit, LLVMValueRef value) {
  LLVMValueRef global = LLVMAddGlobal(unit->device, LLVMTypeOf(value), "record");
  LLVMSetInitializer(global, value);
  LLVMSetGlobalConstant(global, true);
  LLVMSetLinkage(global, LLVMPrivateLinkage);
  return global;
}

LLVMValueRef record_add_array(const Unit *unit, const GPtrArray *records) {
  if (!records->len) return LLVMConstNull(ir_pointer_type());
  return record_add(unit, LLVMConstArray2(LLVMTypeOf(records->pdata[0]),
                                          (LLVMValueRef *)records->pdata, records->len));
}

// `list` is llvm.global_ctors or llvm.global_dtors.
static void call_with_record(const Unit *unit, const char *list, const char *callee,
                             LLVMValueRef record) {
  LLVMValueRef function = LLVMAddFunction(unit->device, "registration",
                                          LLVMFunctionType(ir_void_type(), NULL, 0, false));
  LLVMSetLinkage(function, LLVMInternalLinkage);
  g_auto(LLVMBuilderRef) builder = ir_builder_at_end(ir_add_block(function));
  ir_build_call(builder, callee, ir_void_type(), &record, 1);
  LLVMBuildRetVoid(builder);

  g_autoptr(GPtrArray) entries = g_ptr_array_new();
  LLVMValueRef before = LLVMGetNamedGlobal(unit->device, list);
  for (int i = 0; before && i < LLVMGetNumOperands(LLVMGetInitializer(before)); i++)
    g_ptr_array_add(entries, LLVMGetOperand(LLVMGetInitializer(before), i));
  LLVMValueRef fields[] = {ir_int32(PRIORITY), function, LLVMConstNull(ir_pointer_type())};
  g_ptr_array_add(entries, LLVMConstStructInContext(ir_context(), fields, 3, false));
  LLVMValueRef global = record_add_array(unit, entries);
  if (before) LLVMDeleteGlobal(before);
  ir_rename(global, list);
  LLVMSetGlobalConstant(global, false);
  LLVMSetLinkage(global, LLVMAppendingLinkage);
}

void record_register(const Unit *unit, LLVMValueRef record, const char *on_load,
                     const char *on_unload) {
  call_with_record(unit, "llvm.global_ctors", on_load, record);
  call_with_record(unit, "llvm.global_dtors", on_unload, record);
}
