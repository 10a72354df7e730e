// Device functions keep the signatures that clang gave them for NVPTX. They call each other in the
// same way, and the libraries only with numbers and pointers.
#include "compiler/device/device.h"

#include <llvm-c/Comdat.h>

// There is one address space here.
static void move_to_flat_space(LLVMModuleRef module, LLVMValueRef old) {
  g_autofree char *name = g_strdup(ir_name(old));
  ir_rename(old, "");
  LLVMValueRef new = LLVMAddGlobal(module, LLVMGlobalGetValueType(old), name);
  LLVMSetInitializer(new, LLVMGetInitializer(old));
  LLVMSetLinkage(new, LLVMGetLinkage(old));
  LLVMSetAlignment(new, LLVMGetAlignment(old));
  LLVMSetGlobalConstant(new, LLVMIsGlobalConstant(old));
  LLVMSetExternallyInitialized(new, LLVMIsExternallyInitialized(old));
  LLVMSetThreadLocalMode(new, LLVMGetThreadLocalMode(old));
  size_t count;
  LLVMValueMetadataEntry *entries = LLVMGlobalCopyAllMetadata(old, &count);
  for (unsigned i = 0; i < count; i++)
    LLVMGlobalSetMetadata(new, LLVMValueMetadataEntriesGetKind(entries, i),
                          LLVMValueMetadataEntriesGetMetadata(entries, i));
  LLVMDisposeValueMetadataEntries(entries);
  LLVMReplaceAllUsesWith(old, LLVMConstAddrSpaceCast(new, LLVMTypeOf(old)));
  LLVMDeleteGlobal(old);
}

// Code often copies a local `half2 values[4]` as one `int4`. A GPU keeps the array in registers,
// where alignment means nothing, but here an aligned vector instruction would fault.
static void align_for_vectors(const Unit *unit, LLVMValueRef variable, LLVMTypeRef type) {
  enum { WIDEST_VECTOR = 16 };
  if (LLVMGetAlignment(variable) < WIDEST_VECTOR && unit_size_of(unit, type) >= WIDEST_VECTOR)
    LLVMSetAlignment(variable, WIDEST_VECTOR);
}

static void align_locals(const Unit *unit) {
  EACH_FUNCTION (function, unit->device)
    EACH_INSTRUCTION (instruction, function)
      if (ir_is(instruction, LLVMAlloca))
        align_for_vectors(unit, instruction, LLVMGetAllocatedType(instruction));
  // These hold the values of constant locals.
  EACH_GLOBAL (global, unit->device)
    if (LLVMIsGlobalConstant(global) && LLVMGetLinkage(global) == LLVMPrivateLinkage)
      align_for_vectors(unit, global, LLVMGlobalGetValueType(global));
}

void retarget_function(const Unit *unit, LLVMValueRef function) {
  enum { ASYNCHRONOUS_TABLES = 2 };
  ir_remove_attribute(function, "target-features");
  ir_set_string_attribute(function, "target-cpu", "x86-64");
  ir_set_string_attribute(function, "tune-cpu", "generic");
  if (LLVMIsDeclaration(function)) return;
  if (!unit->options.debug) ir_remove_attribute(function, "frame-pointer");
  LLVMAddAttributeAtIndex(function, LLVMAttributeFunctionIndex,
                          ir_attribute("uwtable", ASYNCHRONOUS_TABLES));
  // A large frame must not step over the guard page of a fiber's stack.
  ir_set_string_attribute(function, "probe-stack", "inline-asm");
  if (unit->options.sanitize_addresses) ir_add_attribute(function, "sanitize_address");
}

void retarget(Unit *unit) {
  LLVMSetTarget(unit->device, LLVMGetTarget(unit->host));
  LLVMSetDataLayout(unit->device, LLVMGetDataLayoutStr(unit->host));
  EACH_GLOBAL (global, unit->device)
    if (LLVMGetPointerAddressSpace(LLVMTypeOf(global)) != 0)
      move_to_flat_space(unit->device, global);
  EACH_FUNCTION (function, unit->device)
    if (!LLVMGetIntrinsicID(function)) retarget_function(unit, function);
  align_locals(unit);
}
