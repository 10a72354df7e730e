// As nvcc does, inline all that is not recursive: a kernel can become loops only if all its waits
// are in sight. Clang marks each device function `convergent`, so LLVM moves no wait across a
// branch.
#include "compiler/device/device.h"
#include "compiler/ir/waits.h"

// The value of the attribute `memory` for a function that touches nothing the program can name.
enum { ONLY_INACCESSIBLE_MEMORY = 3 << 2, NO_MEMORY = 0 };

static void describe(LLVMModuleRef module, const char *name, guint64 memory) {
  LLVMValueRef function = LLVMGetNamedFunction(module, name);
  if (!function) return;
  LLVMAddAttributeAtIndex(function, LLVMAttributeFunctionIndex, ir_attribute("memory", memory));
  ir_add_attribute(function, "willreturn");
}

// Only a wait has to stay where it is.
static void let_calls_move(LLVMValueRef function) {
  ir_remove_attribute(function, "convergent");
  g_autoptr(GPtrArray) users = ir_users(function);
  EACH_OF (LLVMValueRef, user, users)
    if (ir_callee(user) == function)
      LLVMRemoveCallSiteEnumAttribute(user, LLVMAttributeFunctionIndex,
                                      ir_attribute_kind("convergent"));
}

static void add_reachable(GHashTable *reached, GPtrArray *pending, LLVMValueRef value) {
  if (LLVMIsAConstant(value) && g_hash_table_add(reached, value)) g_ptr_array_add(pending, value);
}

static void measure(const Unit *unit, Kernel *kernel) {
  g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) pending = g_ptr_array_new();
  add_reachable(reached, pending, kernel->thread);
  EACH_OF (LLVMValueRef, value, pending) {
    gsize offset;
    if (stand_in_offset(unit, value, &offset))
      layout_append(&kernel->shared_bytes, unit_size_of(unit, LLVMGlobalGetValueType(value)),
                    LLVMGetAlignment(value));
    for (int i = 0; !LLVMIsAFunction(value) && i < LLVMGetNumOperands(value); i++)
      add_reachable(reached, pending, LLVMGetOperand(value, i));
    if (!LLVMIsAFunction(value)) continue;
    EACH_INSTRUCTION (instruction, value) {
      if (ir_is(instruction, LLVMAlloca))
        kernel->local_bytes += unit_size_of(unit, LLVMGetAllocatedType(instruction));
      for (int i = 0; i < LLVMGetNumOperands(instruction); i++)
        add_reachable(reached, pending, LLVMGetOperand(instruction, i));
    }
  }
}

static bool is_waiting_function(LLVMValueRef function) {
  g_autoptr(GPtrArray) users = ir_users(function);
  return users->len && wait_find(users->pdata[0], NULL);
}

// Its calls stay as they are, and it is local again once the object is linked.
static void keep_calls_of(LLVMValueRef function) {
  LLVMSetLinkage(function, LLVMExternalLinkage);
  ir_add_attribute(function, "noinline");
  let_calls_move(function);
}

void plan_inlining(Unit *unit) {
  static const char *const constant_in_thread[] = {
      "accCpuLane",          "accCpuMailboxes",
      "accCpuSharedRoom",    "accCpuSharedRoomBytes",
      "accCpuDynamicShared", "accCpuDynamicSharedBytes",
      "accCpuProcessorCount"};
  for (gsize i = 0; i < G_N_ELEMENTS(constant_in_thread); i++)
    describe(unit->device, constant_in_thread[i], NO_MEMORY);
  describe(unit->device, "accCpuPollIf", ONLY_INACCESSIBLE_MEMORY);
  describe(unit->device, "accCpuOfferOf", ONLY_INACCESSIBLE_MEMORY);
  EACH_FUNCTION (function, unit->device) {
    if (function_is_from_library(function) && !LLVMGetIntrinsicID(function) &&
        !is_waiting_function(function))
      let_calls_move(function);
    if (function_converts_half(function)) keep_calls_of(function);
    if (!unit->options.debug && ir_is_local(function)) ir_force_inlining(function);
  }
}

void simplify_device_code(Unit *unit) {
  // That pipeline simplifies, and leaves vectorising for later.
  unit_run_passes(unit, unit->device,
                  unit->options.debug ? "always-inline" : "thinlto-pre-link<O2>");
  EACH_OF (Kernel *, kernel, unit->kernels) measure(unit, kernel);
}
