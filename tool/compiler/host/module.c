// A module, as of nvcc's -cubin, has only the device's code. Of the host's it keeps the kernels'
// stubs, whose addresses stand for the kernels, and what device code calls.
#include "compiler/host/host.h"

#include <acc/cpu/compiled/image.h>
#include <llvm-c/Comdat.h>

static void make_private(LLVMValueRef global) {
  const char *name = ir_name(global);
  if (LLVMIsDeclaration(global) || LLVMGetLinkage(global) == LLVMAvailableExternallyLinkage ||
      g_str_has_prefix(name, SHARED_NAME) || g_str_equal(name, ACC_CPU_IMAGE_EXPRESSIONS))
    return;
  LLVMSetVisibility(global, LLVMDefaultVisibility);
  LLVMSetLinkage(global, LLVMInternalLinkage);
  if (!LLVMIsAGlobalAlias(global)) LLVMSetComdat(global, NULL);
}

void drop_host_code(const Unit *unit) {
  static const char *const lists[] = {"llvm.global_ctors", "llvm.global_dtors", "llvm.used",
                                      "llvm.compiler.used"};
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
    LLVMValueRef list = LLVMGetNamedGlobal(unit->host, lists[i]);
    if (list) LLVMDeleteGlobal(list);
  }
  EACH_FUNCTION (function, unit->host) make_private(function);
  EACH_GLOBAL (global, unit->host) make_private(global);
  for (LLVMValueRef alias = LLVMGetFirstGlobalAlias(unit->host); alias;
       alias = LLVMGetNextGlobalAlias(alias))
    make_private(alias);
  unit_run_passes(unit, unit->host, "globaldce");
}
