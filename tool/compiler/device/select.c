// Decides which definitions of the device's pass stay, and who can reach them.
#include "compiler/device/device.h"

#include <llvm-c/Comdat.h>

static bool may_change(LLVMValueRef global) {
  return !LLVMIsGlobalConstant(global) || LLVMIsExternallyInitialized(global);
}

// The host's definition gives way to the device's, whose initial value may name device functions.
static void share_variable(Unit *unit, LLVMValueRef global, accCpuSpace space) {
  g_autofree char *symbol = g_strdup(ir_name(global));
  LLVMValueRef twin = LLVMGetNamedGlobal(unit->host, symbol);
  if (twin && !LLVMIsDeclaration(twin)) {
    LLVMSetVisibility(global, LLVMGetVisibility(twin));
    LLVMSetLinkage(global, LLVMGetLinkage(twin));
  }
  unit_share(unit, global, "variable", symbol);
  LLVMSetGlobalConstant(global, false);
  LLVMSetExternallyInitialized(global, false);
  g_ptr_array_add(unit->variables, g_memdup2(&(Variable){global, space}, sizeof(Variable)));
  if (!twin) return;
  LLVMValueRef declared = LLVMAddGlobal(unit->host, LLVMGlobalGetValueType(twin), ir_name(global));
  LLVMSetAlignment(declared, LLVMGetAlignment(twin));
  LLVMReplaceAllUsesWith(twin, declared);
  LLVMDeleteGlobal(twin);
}

// A constant may be defined by each source that includes its header, too.
static void keep_host_constant_local(const Unit *unit, LLVMValueRef twin) {
  if (!unit->options.relocatable && !LLVMIsDeclaration(twin) &&
      LLVMGetLinkage(twin) == LLVMExternalLinkage)
    LLVMSetLinkage(twin, LLVMWeakODRLinkage);
}

static void make_local(LLVMValueRef global) {
  LLVMSetLinkage(global, LLVMInternalLinkage);
  LLVMSetComdat(global, NULL);
}

static void select_variable(Unit *unit, LLVMValueRef global, GHashTable *marks) {
  if (LLVMIsDeclaration(global)) return;
  LLVMValueRef twin = LLVMGetNamedGlobal(unit->host, ir_name(global));
  bool is_constant = !may_change(global) || (twin && LLVMIsGlobalConstant(twin));
  unsigned own = marks_of(marks, global);
  // The host reaches a module's variables by name, which clang cannot know.
  if (own && (!is_constant || unit->options.module)) {
    share_variable(unit, global,
                   own & MARK_MANAGED    ? accCpuSpaceManaged
                   : own & MARK_CONSTANT ? accCpuSpaceConstant
                                         : accCpuSpaceDevice);
    return;
  }
  if (own && twin) keep_host_constant_local(unit, twin);
  if (is_constant) LLVMSetExternallyInitialized(global, false);
  make_local(global);
}

static void select_function(Unit *unit, LLVMValueRef function, GHashTable *marks) {
  if (LLVMIsDeclaration(function) || g_str_has_prefix(ir_name(function), SHARED_NAME "bridge."))
    return;
  if (function_is_vector_form(function) || function_is_ptx_instruction(function)) {
    LLVMSetLinkage(function, LLVMExternalLinkage);
    LLVMSetComdat(function, NULL);
    return;
  }
  bool is_kernel = LLVMGetFunctionCallConv(function) == LLVMPTXKernelCallConv;
  bool is_exported = unit->options.relocatable && (marks_of(marks, function) & MARK_DEVICE) &&
                     (LLVMGetLinkage(function) == LLVMExternalLinkage ||
                      LLVMGetLinkage(function) == LLVMWeakODRLinkage);
  if (!is_kernel && !is_exported) {
    make_local(function);
    return;
  }
  if (is_kernel) {
    unit_add_kernel(unit, function);
    LLVMSetLinkage(function, LLVMExternalLinkage);
  }
  g_autofree char *name = g_strconcat(ir_name(function), DEVICE_SUFFIX, NULL);
  ir_rename(function, name);
  LLVMSetComdat(function, NULL);
  LLVMSetVisibility(function, LLVMHiddenVisibility);
}

// A static variable of a device function has no mark, and each device has its own all the same.
static void share_static_locals(Unit *unit) {
  guint count = 0;
  EACH_GLOBAL (global, unit->device) {
    if (!ir_is_local(global) || !may_change(global) || LLVMIsThreadLocal(global)) continue;
    g_autofree char *name = g_strdup_printf("%s.%u", ir_name(global), count++);
    ir_rename(global, name);
    share_variable(unit, global, accCpuSpaceDevice);
  }
}

// nvcc lets device code name no variable of the host's. The fiber engine does.
static bool reach_host_variables(Unit *unit, GError **error) {
  EACH_GLOBAL (global, unit->device) {
    if (!LLVMIsDeclaration(global) || LLVMIsThreadLocal(global)) continue;
    LLVMValueRef twin = LLVMGetNamedGlobal(unit->host, ir_name(global));
    bool is_static =
        twin ? LLVMGetLinkage(twin) != LLVMExternalLinkage : symbol_is_static(ir_name(global));
    if (!is_static) continue;
    g_autofree char *name = symbol_readable_name(ir_name(global));
    g_set_error(error, COMPILER_ERROR, 0, "device code uses the host's variable %s", name);
    return false;
  }
  return true;
}

bool select_device_code(Unit *unit, GError **error) {
  g_autoptr(GHashTable) marks = marks_read(unit->device);
  EACH_GLOBAL (global, unit->device)
    if (g_str_has_prefix(ir_name(global), "llvm."))
      LLVMDeleteGlobal(global);
    else if (!g_str_has_prefix(ir_name(global), SHARED_NAME))
      select_variable(unit, global, marks);
  EACH_FUNCTION (function, unit->device) select_function(unit, function, marks);
  IR_EACH_ (LLVMValueRef, alias, LLVMGetFirstGlobalAlias(unit->device), LLVMGetNextGlobalAlias)
    LLVMSetLinkage(alias, LLVMInternalLinkage);
  // The host's file-scope assembly would be emitted twice.
  LLVMSetModuleInlineAsm2(unit->device, "", 0);
  // The checker must not see a load that the source makes only under a condition.
  unit_run_passes(unit, unit->device,
                  unit->options.check ? "function(simplifycfg<no-speculate-blocks>),globaldce"
                                      : "function(simplifycfg),globaldce");
  share_static_locals(unit);
  return reach_host_variables(unit, error);
}

LLVMValueRef variable_build_address(const Unit *unit, LLVMBuilderRef builder, LLVMValueRef global) {
  enum { NO_MEMORY_ACCESS = 0 };
  if (LLVMIsGlobalConstant(global) || LLVMIsThreadLocal(global) ||
      g_str_has_prefix(ir_name(global), CHECK_NAME))
    return NULL;
  LLVMValueRef call = ir_build_call(builder, "accCpuLocate", ir_pointer_type(), &global, 1);
  LLVMValueRef locate = ir_callee(call);
  LLVMAddAttributeAtIndex(locate, LLVMAttributeFunctionIndex,
                          ir_attribute("memory", NO_MEMORY_ACCESS));
  ir_add_attribute(locate, "speculatable");
  ir_add_attribute(locate, "willreturn");
  ir_add_attribute(locate, "nounwind");
  LLVMTypeRef type = LLVMGlobalGetValueType(global);
  if (LLVMIsDeclaration(global) || !unit_size_of(unit, type)) return call;
  LLVMAddCallSiteAttribute(call, LLVMAttributeReturnIndex,
                           ir_attribute("dereferenceable", unit_size_of(unit, type)));
  LLVMAddCallSiteAttribute(call, LLVMAttributeReturnIndex,
                           ir_attribute("align", MAX(LLVMGetAlignment(global), 1)));
  return call;
}
