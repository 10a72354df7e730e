#include "compiler/host/host.h"

#include <llvm-c/Linker.h>

static void make_local(LLVMValueRef global) {
  if (!g_str_has_prefix(ir_name(global), SHARED_NAME) || LLVMIsDeclaration(global)) return;
  LLVMSetVisibility(global, LLVMDefaultVisibility);
  LLVMSetLinkage(global, LLVMInternalLinkage);
}

static void export_definition(LLVMModuleRef module, const Export *export) {
  LLVMValueRef global = LLVMGetNamedFunction(module, export->shared_name);
  if (!global) global = LLVMGetNamedGlobal(module, export->shared_name);
  if (export->is_local_too)
    global = LLVMAddAlias2(module, LLVMGlobalGetValueType(global), 0, global, export->symbol);
  else
    ir_rename(global, export->symbol);
  LLVMSetLinkage(global, export->linkage);
  LLVMSetVisibility(global, export->visibility);
}

bool write_object(Unit *unit, const char *path, GError **error) {
  g_autofree char *host_passes = g_strdup_printf("default<O%c>", unit->options.host_level);
  unit_run_passes(unit, unit->host, host_passes);
  if (LLVMLinkModules2(unit->host, g_steal_pointer(&unit->device))) {
    g_set_error(error, COMPILER_ERROR, 0, "the host's code and the device's do not link");
    return false;
  }
  EACH_OF (Export *, export, unit->exports) export_definition(unit->host, export);
  EACH_FUNCTION (function, unit->host) make_local(function);
  EACH_GLOBAL (global, unit->host) make_local(global);
  unit_run_passes(unit, unit->host,
                  unit->options.sanitize_addresses ? "globaldce,asan" : "globaldce");
  choose_sections(unit->host);
  unit_check(unit->host);

  char *message = NULL;
  if (!LLVMTargetMachineEmitToFile(unit->machine, unit->host, path, LLVMObjectFile, &message))
    return true;
  g_set_error(error, COMPILER_ERROR, 0, "cannot write %s: %s", path, message);
  LLVMDisposeMessage(message);
  return false;
}
