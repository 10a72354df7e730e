// In the device pass, a thread-local variable is a __shared__ one. Its stand-in is declared and
// never defined, so LLVM assumes that any wait may change it. The indices' stand-ins are constant.
#include "compiler/device/device.h"

#include <string.h>

// For a variable that other sources may name. It stays thread-local, as with the fiber engine.
#define LINKED_PREFIX SHARED_NAME "linked."

// Kernels count on a shared array being aligned for wider types than its own.
enum { SHARED_ALIGNMENT = 128 };
// For the checker, so that an access past one variable is not in the next.
enum { SHARED_GAP = 4096 };

const char *const index_symbols[INDEX_COUNT] = {"accCpuThreadIdx", "accCpuBlockIdx",
                                                "accCpuBlockDim", "accCpuGridDim"};

bool stand_in_offset(const Unit *unit, LLVMValueRef global, gsize *offset) {
  void *found;
  if (!LLVMIsAGlobalVariable(global) ||
      !g_hash_table_lookup_extended(unit->shared_offsets, ir_name(global), NULL, &found))
    return false;
  *offset = GPOINTER_TO_SIZE(found);
  return true;
}

bool stand_in_is_linked(LLVMValueRef global) {
  return LLVMIsAGlobalVariable(global) && g_str_has_prefix(ir_name(global), LINKED_PREFIX);
}

LLVMValueRef stand_in_build_linked(const Unit *unit, LLVMBuilderRef builder, LLVMValueRef global) {
  if (!stand_in_is_linked(global)) return NULL;
  const char *symbol = ir_name(global) + strlen(LINKED_PREFIX);
  LLVMValueRef variable = LLVMGetNamedGlobal(unit->device, symbol);
  if (!variable) {
    variable = LLVMAddGlobal(unit->device, LLVMGlobalGetValueType(global), symbol);
    LLVMSetThreadLocal(variable, true);
  }
  return ir_build_call(builder, "llvm.threadlocal.address.p0", ir_pointer_type(), &variable, 1);
}

bool stand_in_is_shared(const Unit *unit, LLVMValueRef global) {
  gsize offset;
  return stand_in_offset(unit, global, &offset) || stand_in_is_linked(global) ||
         (LLVMIsAGlobalVariable(global) && g_str_equal(ir_name(global), DYNAMIC_STAND_IN));
}

static LLVMValueRef replace_by_declaration(LLVMValueRef global, const char *name) {
  LLVMValueRef stand_in =
      LLVMAddGlobal(LLVMGetGlobalParent(global), LLVMGlobalGetValueType(global), name);
  LLVMSetAlignment(stand_in, MAX(LLVMGetAlignment(global), 1));
  LLVMReplaceAllUsesWith(global, stand_in);
  LLVMDeleteGlobal(global);
  return stand_in;
}

// Clang asks for a thread-local variable's address through an intrinsic.
static void use_addresses_directly(LLVMModuleRef module, LLVMValueRef only) {
  EACH_FUNCTION (function, module) {
    if (!g_str_has_prefix(ir_name(function), "llvm.threadlocal.address")) continue;
    g_autoptr(GPtrArray) calls = ir_users(function);
    EACH_OF (LLVMValueRef, call, calls)
      if (!only || LLVMGetOperand(call, 0) == only) ir_replace(call, LLVMGetOperand(call, 0));
  }
}

// A __shared__ object is never constructed. So a local one's guard says that it has been, and the
// function that would construct the others does not exist.
static void skip_constructors(LLVMModuleRef module) {
  EACH_GLOBAL (guard, module) {
    if (!LLVMIsThreadLocal(guard) || !g_str_has_prefix(ir_name(guard), "_ZGV")) continue;
    g_autoptr(GPtrArray) users = ir_users(guard);
    EACH_OF (LLVMValueRef, user, users)
      if (ir_is(user, LLVMLoad))
        ir_replace(user, LLVMConstInt(LLVMTypeOf(user), 1, false));
      else if (ir_is(user, LLVMStore))
        LLVMInstructionEraseFromParent(user);
  }
  EACH_FUNCTION (function, module) {
    if (!g_str_has_prefix(ir_name(function), "_ZTH")) continue;
    g_autoptr(GPtrArray) users = ir_users(function);
    EACH_OF (LLVMValueRef, user, users)
      if (ir_callee(user) == function) LLVMInstructionEraseFromParent(user);
    LLVMReplaceAllUsesWith(function, LLVMConstNull(ir_pointer_type()));
  }
}

static LLVMValueRef provide_dynamic_shared(LLVMBuilderRef builder, LLVMValueRef global, void *own) {
  if (global != own) return NULL;
  return ir_build_call(builder, "accCpuDynamicShared", ir_pointer_type(), NULL, 0);
}

// The host pass has the __device__ functions too.
static void resolve_in_host_code(LLVMModuleRef host) {
  LLVMValueRef dynamic = LLVMGetNamedGlobal(host, DYNAMIC_SYMBOL);
  if (!dynamic) return;
  use_addresses_directly(host, dynamic);
  EACH_FUNCTION (function, host)
    if (!LLVMIsDeclaration(function)) ir_replace_globals(function, provide_dynamic_shared, dynamic);
}

void prepare_stand_ins(Unit *unit) {
  resolve_in_host_code(unit->host);
  use_addresses_directly(unit->device, NULL);
  skip_constructors(unit->device);
  for (int i = 0; i < INDEX_COUNT; i++) {
    LLVMValueRef index = LLVMGetNamedGlobal(unit->device, index_symbols[i]);
    g_autofree char *name = unit_shared_name("index", index_symbols[i]);
    if (index) LLVMSetGlobalConstant(replace_by_declaration(index, name), true);
  }
}

int stand_in_index(LLVMValueRef global) {
  for (int i = 0; i < INDEX_COUNT; i++)
    if (g_str_has_prefix(ir_name(global), SHARED_NAME) &&
        g_str_has_suffix(ir_name(global), index_symbols[i]))
      return i;
  return -1;
}

// Unless host code uses it, the host's copy of a __shared__ variable then takes no thread's stack.
static void let_host_drop(LLVMValueRef global) {
  if (global && !LLVMIsDeclaration(global) && !ir_is_local(global))
    LLVMSetLinkage(global, LLVMLinkOnceODRLinkage);
}

static void let_host_drop_variable(LLVMModuleRef host, const char *symbol) {
  let_host_drop(LLVMGetNamedGlobal(host, symbol));
  g_autofree char *wrapper = g_str_has_prefix(symbol, "_Z")
                                 ? g_strconcat("_ZTW", symbol + strlen("_Z"), NULL)
                                 : g_strdup_printf("_ZTW%zu%s", strlen(symbol), symbol);
  let_host_drop(LLVMGetNamedFunction(host, wrapper));
}

// The device's pass only declares a variable that is outside functions, and the host's drops one
// that is static.
static bool may_be_of_other_sources(const Unit *unit, LLVMValueRef global, LLVMValueRef twin) {
  if (twin && !LLVMIsDeclaration(twin))
    return unit->options.relocatable && LLVMGetLinkage(twin) == LLVMExternalLinkage;
  return LLVMIsDeclaration(global) && (twin || !symbol_is_static(ir_name(global)));
}

void add_shared_stand_ins(Unit *unit) {
  EACH_GLOBAL (global, unit->device) {
    if (!LLVMIsThreadLocal(global)) continue;
    if (g_str_equal(ir_name(global), DYNAMIC_SYMBOL)) {
      replace_by_declaration(global, DYNAMIC_STAND_IN);
      continue;
    }
    LLVMValueRef twin = LLVMGetNamedGlobal(unit->host, ir_name(global));
    gsize size = unit_size_of(unit, LLVMGlobalGetValueType(global));
    if (may_be_of_other_sources(unit, global, twin)) {
      if (twin && !LLVMIsDeclaration(twin))
        LLVMSetAlignment(twin, MAX(LLVMGetAlignment(twin), SHARED_ALIGNMENT));
      g_autofree char *name = g_strconcat(LINKED_PREFIX, ir_name(global), NULL);
      replace_by_declaration(global, name);
      continue;
    }
    let_host_drop_variable(unit->host, ir_name(global));
    gsize gap = unit->options.check ? SHARED_GAP : 0;
    gsize offset = gap + layout_append(&unit->shared_bytes, size + 2 * gap,
                                       MAX(LLVMGetAlignment(global), SHARED_ALIGNMENT));
    g_autofree char *name = unit_shared_name("shared", ir_name(global));
    g_hash_table_insert(unit->shared_offsets,
                        g_strdup(ir_name(replace_by_declaration(global, name))),
                        GSIZE_TO_POINTER(offset));
  }
}
