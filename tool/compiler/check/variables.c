// Tells the checker where a source's variables are, and what they are called.
#include "compiler/check/check.h"

#include "compiler/device/device.h"
#include "compiler/ir/records.h"

#include <string.h>

enum { PAGE_BYTES = 4096 };

// From "acc.shared._ZZ6reducePfE4tile" to "tile".
static LLVMValueRef name_of(const Unit *unit, LLVMValueRef global) {
  const char *symbol = ir_name(global);
  if (g_str_has_prefix(symbol, ".str")) return site_text(unit, "a string literal");
  if (g_str_has_prefix(symbol, SHARED_NAME)) symbol = strchr(symbol + strlen(SHARED_NAME), '.') + 1;
  if (g_str_has_prefix(symbol, "__const.")) symbol = strrchr(symbol, '.') + 1;
  g_autofree char *plain = g_strdelimit(g_strdup(symbol), ".", '\0');
  g_autofree char *name = symbol_readable_name(plain);
  const char *last_scope = g_strrstr(name, ")::");
  return site_text(unit, last_scope ? last_scope + strlen(")::") : name);
}

static gsize size_of(const Unit *unit, LLVMValueRef global) {
  return unit_size_of(unit, LLVMGlobalGetValueType(global));
}

// ---- Shared variables ----

static LLVMValueRef shared_record(const Unit *unit, LLVMValueRef stand_in) {
  g_autofree char *name = g_strconcat(CHECK_NAME, ir_name(stand_in), NULL);
  LLVMValueRef global = LLVMGetNamedGlobal(unit->device, name);
  if (global) return global;
  LLVMValueRef record =
      RECORD(unit, accCpuCheckedShared, name_of(unit, stand_in),
             ir_int64((gint64)size_of(unit, stand_in)), LLVMConstNull(ir_pointer_type()));
  global = LLVMAddGlobal(unit->device, LLVMTypeOf(record), name);
  LLVMSetInitializer(global, record);
  LLVMSetLinkage(global, LLVMPrivateLinkage);
  return global;
}

static LLVMValueRef declare(LLVMBuilderRef builder, LLVMValueRef global, void *unit) {
  if (stand_in_is_shared(unit, global) && !g_str_equal(ir_name(global), DYNAMIC_STAND_IN))
    ir_build_call(builder, "accCpuCheckShared", ir_void_type(),
                  (LLVMValueRef[]){shared_record(unit, global), global}, 2);
  return NULL;
}

void declare_shared_variables(const Unit *unit, LLVMValueRef function) {
  ir_replace_globals(function, declare, (void *)unit);
}

// ---- The others ----

static void give_own_pages(const Unit *unit, Variable *variable) {
  LLVMValueRef old = variable->global;
  LLVMTypeRef gap = LLVMArrayType2(ir_int_type(8), PAGE_BYTES - size_of(unit, old) % PAGE_BYTES);
  LLVMValueRef value = LLVMConstStructInContext(
      ir_context(), (LLVMValueRef[]){LLVMGetInitializer(old), LLVMConstNull(gap)}, 2, true);
  g_autofree char *name = g_strdup(ir_name(old));
  ir_rename(old, "");
  variable->global = LLVMAddGlobal(unit->device, LLVMTypeOf(value), name);
  LLVMSetInitializer(variable->global, value);
  LLVMSetLinkage(variable->global, LLVMGetLinkage(old));
  LLVMSetVisibility(variable->global, LLVMGetVisibility(old));
  LLVMSetAlignment(variable->global, MAX(LLVMGetAlignment(old), PAGE_BYTES));
  LLVMReplaceAllUsesWith(old, variable->global);
  LLVMDeleteGlobal(old);
}

// Those that the passes add are all private and have names of their own.
static bool is_literal(LLVMValueRef global) {
  const char *name = ir_name(global);
  return !LLVMIsDeclaration(global) && LLVMIsGlobalConstant(global) &&
         !g_str_has_prefix(name, SHARED_NAME) &&
         !g_regex_match_simple("^(text|record|switch\\.table\\..*)(\\.\\d+)?$", name, 0, 0);
}

// Host code sets the fields of a texture or surface reference.
static accCpuStorage storage_of(const Variable *variable) {
  LLVMTypeRef type = LLVMGlobalGetValueType(variable->global);
  const char *name = LLVMGetTypeKind(type) == LLVMStructTypeKind ? LLVMGetStructName(type) : NULL;
  if (variable->space == accCpuSpaceConstant ||
      (name && g_regex_match_simple("^struct\\.acc(Texture|Surface)Reference\\b", name, 0, 0)))
    return accCpuStorageConstant;
  return variable->space == accCpuSpaceManaged ? accCpuStorageManaged : accCpuStorageDevice;
}

void add_check_record(Unit *unit) {
  g_autoptr(GPtrArray) records = g_ptr_array_new();
  EACH_GLOBAL (global, unit->device) {
    if (!is_literal(global)) continue;
    // The linker would let one string be the end of another.
    LLVMSetUnnamedAddress(global, LLVMNoUnnamedAddr);
    g_ptr_array_add(records, RECORD(unit, accCpuCheckedVariable, name_of(unit, global), global,
                                    ir_int64((gint64)size_of(unit, global)),
                                    ir_int32(accCpuStorageLiteral)));
  }
  EACH_OF (Variable *, variable, unit->variables) {
    LLVMValueRef name = name_of(unit, variable->global);
    gsize bytes = size_of(unit, variable->global);
    accCpuStorage storage = storage_of(variable);
    give_own_pages(unit, variable);
    g_ptr_array_add(records, RECORD(unit, accCpuCheckedVariable, name, variable->global,
                                    ir_int64((gint64)bytes), ir_int32(storage)));
  }
  LLVMValueRef null = LLVMConstNull(ir_pointer_type());
  LLVMValueRef module = LLVMGetNamedGlobal(unit->device, MODULE_RECORD);
  LLVMValueRef checks = record_add(
      unit, RECORD(unit, accCpuChecks, ir_int32(accCpuChecksVersion), module ? module : null,
                   record_add_array(unit, records), ir_int64(records->len), null));
  LLVMSetGlobalConstant(checks, false);
  record_register(unit, checks, "accCpuCheckRegister", "accCpuCheckUnregister");
}
