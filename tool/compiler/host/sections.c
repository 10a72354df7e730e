// LLVM's C API cannot set the two options of the code generator that these passes stand for.
#include "compiler/host/host.h"

#include <llvm-c/Comdat.h>

// LLVM would write the old `.ctors` and `.dtors`, which LLD does not run.
static void move_to_array(LLVMModuleRef module, const char *list_name, const char *section) {
  enum { USUAL_PRIORITY = 65535 };
  LLVMValueRef list = LLVMGetNamedGlobal(module, list_name);
  for (int i = 0; list && i < LLVMGetNumOperands(LLVMGetInitializer(list)); i++) {
    LLVMValueRef entry = LLVMGetOperand(LLVMGetInitializer(list), i);
    unsigned priority = (unsigned)LLVMConstIntGetZExtValue(LLVMGetOperand(entry, 0));
    LLVMValueRef owner = LLVMIsAGlobalObject(LLVMGetOperand(entry, 2));
    if (owner && LLVMIsDeclaration(owner)) continue;
    g_autofree char *name = priority == USUAL_PRIORITY
                                ? g_strdup(section)
                                : g_strdup_printf("%s.%05u", section, priority);
    LLVMValueRef element = LLVMAddGlobal(module, ir_pointer_type(), "");
    LLVMSetInitializer(element, LLVMGetOperand(entry, 1));
    LLVMSetLinkage(element, LLVMPrivateLinkage);
    LLVMSetAlignment(element, sizeof(void *));
    LLVMSetSection(element, name);
    if (owner) LLVMSetComdat(element, LLVMGetComdat(owner));
  }
  if (list) LLVMDeleteGlobal(list);
}

void choose_sections(LLVMModuleRef module) {
  move_to_array(module, "llvm.global_ctors", ".init_array");
  move_to_array(module, "llvm.global_dtors", ".fini_array");
  // As with -ffunction-sections, on which a link with --gc-sections may depend.
  EACH_FUNCTION (function, module) {
    const char *chosen = LLVMGetSection(function);
    if (LLVMIsDeclaration(function) || (chosen && *chosen)) continue;
    g_autofree char *name = g_strconcat(".text.", ir_name(function), NULL);
    LLVMSetSection(function, name);
  }
}
