// A __host__ __device__ function has two bodies, so device code goes by other symbols than host
// code: each has DEVICE_SUFFIX. A source that was built by the fiber engine, or without -rdc, has
// only the plain one, which a weak definition here leads to.
#include "compiler/device/device.h"

#include <dlfcn.h>
#include <string.h>

bool parameter_is_class(LLVMValueRef function, unsigned parameter) {
  return ir_find_attribute(function, parameter + 1, "byval") ||
         ir_find_attribute(function, parameter + 1, CLASS_ATTRIBUTE);
}

bool function_is_from_library(LLVMValueRef function) {
  if (!LLVMIsDeclaration(function)) return false;
  const char *name = ir_name(function);
  if (LLVMGetIntrinsicID(function) || g_str_has_prefix(name, SHARED_NAME) ||
      g_str_has_prefix(name, "__ubsan_") || g_regex_match_simple("^acc[A-Z]", name, 0, 0))
    return true;
  // This library depends on the C and math libraries, so the search covers them.
  static void *standard;
  if (!standard) standard = dlopen("libstdc++.so.6", RTLD_LAZY);
  return standard && dlsym(standard, name);
}

static bool is_scalar(LLVMTypeRef type) {
  LLVMTypeKind kind = LLVMGetTypeKind(type);
  return kind != LLVMStructTypeKind && kind != LLVMArrayTypeKind && kind != LLVMVectorTypeKind;
}

// Whether host code would pass its arguments in the same way.
static bool takes_only_scalars(LLVMValueRef function) {
  for (unsigned i = 0; i < LLVMCountParams(function); i++)
    if (parameter_is_class(function, i) || !is_scalar(LLVMTypeOf(LLVMGetParam(function, i))))
      return false;
  return is_scalar(LLVMGetReturnType(LLVMGlobalGetValueType(function)));
}

static void lead_to_other_source(const Unit *unit, LLVMValueRef function) {
  g_autofree char *plain = g_strdup(ir_name(function));
  g_autofree char *name = g_strconcat(plain, DEVICE_SUFFIX, NULL);
  ir_rename(function, name);
  LLVMSetVisibility(function, LLVMHiddenVisibility);
  if (!takes_only_scalars(function)) return;
  LLVMTypeRef type = LLVMGlobalGetValueType(function);
  g_auto(LLVMBuilderRef) builder = ir_builder_at_end(ir_add_block(function));
  ir_build_tail(builder, LLVMAddFunction(unit->device, plain, type));
  LLVMSetLinkage(function, LLVMWeakAnyLinkage);
  LLVMGlobalClearMetadata(function);
}

static const char *obstacle_in(LLVMValueRef function) {
  const char *name = ir_name(function);
  if (g_str_equal(name, "accCpuLaunchInDeviceCode")) return "launches a kernel";
  if (g_str_has_suffix(name, "__hipstdpar_unsupported")) return "has the host's instructions";
  if (g_str_has_prefix(name, "llvm.nvvm.")) return "has a GPU's instructions";
  if (g_str_has_prefix(name, "llvm.va_start")) return "has a function with variable arguments";
  if (g_str_equal(name, "__cxa_throw")) return "throws an exception";
  if (LLVMGetIntrinsicID(function) || takes_only_scalars(function)) return NULL;
  if (function_is_from_library(function)) return "passes a class by value to a library";
  return NULL;
}

// Such a variable lies outside the room that 32-bit addresses reach.
static bool uses_linked_shared(LLVMModuleRef module) {
  EACH_GLOBAL (global, module)
    if (stand_in_is_linked(global) && LLVMGetFirstUse(global)) return true;
  return false;
}

// `function` has the obstacle, or is one. By now that has been inlined into a kernel or a bridge.
static bool refuse(LLVMValueRef function, const char *obstacle, GError **error) {
  LLVMValueRef user = LLVMIsDeclaration(function) ? LLVMGetUser(LLVMGetFirstUse(function)) : NULL;
  if (LLVMIsAInstruction(user)) function = ir_function_of(user);
  const char *symbol = ir_name(function);
  if (g_str_has_prefix(symbol, SHARED_NAME)) symbol = strchr(symbol + strlen(SHARED_NAME), '.') + 1;
  g_autofree char *name = symbol_readable_name(symbol);
  g_set_error(error, COMPILER_ERROR, 0, "the device code of %s %s", name, obstacle);
  return false;
}

bool link_device_calls(Unit *unit, GError **error) {
  g_autoptr(GPtrArray) foreign = g_ptr_array_new();
  EACH_FUNCTION (function, unit->device) {
    bool is_needed = LLVMIsDeclaration(function) && LLVMGetFirstUse(function);
    const char *obstacle = is_needed ? obstacle_in(function) : NULL;
    g_autofree char *assembly = ptx_obstacle_in(function);
    if (assembly) obstacle = assembly;
    if (is_needed && g_str_equal(ir_name(function), "accCpuSharedRoomBytes") &&
        uses_linked_shared(unit->device))
      obstacle = "takes an address in shared memory, and other sources may name a __shared__ "
                 "variable; make that static";
    bool is_foreign = is_needed && !function_is_from_library(function);
    if (is_foreign && !unit->options.relocatable && !takes_only_scalars(function))
      obstacle = "calls another source's function without -rdc";
    if (obstacle) return refuse(function, obstacle, error);
    if (is_foreign) g_ptr_array_add(foreign, function);
  }
  EACH_OF (LLVMValueRef, function, foreign) lead_to_other_source(unit, function);
  return true;
}
