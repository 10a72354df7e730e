#include "compiler/check/check.h"

#include "compiler/device/device.h"

// Whether `symbol` is a standard form of the `new` or `delete` that `stem` matches.
static bool is_operator(const char *symbol, const char *stem) {
  if (strncmp(symbol, stem, strlen("_Zn")) != 0) return false;
  g_autofree char *pattern = g_strconcat("^", stem, "(St11align_val_t)?(RKSt9nothrow_t)?$", NULL);
  return g_regex_match_simple(pattern, symbol, 0, 0);
}

static void redirect_heap_call(const Unit *unit, LLVMValueRef call) {
  const char *name = ir_name(ir_callee(call));
  bool allocates = g_str_equal(name, "malloc") || is_operator(name, "_Zn[wa]m");
  if (!allocates && !g_str_equal(name, "free") && !is_operator(name, "_Zd[la]Pvm?")) return;
  g_auto(LLVMBuilderRef) builder = ir_builder_before(call);
  LLVMValueRef arguments[] = {site_add(unit, call, 0, 1, 0), LLVMGetOperand(call, 0)};
  ir_replace(call, ir_build_call(builder, allocates ? "accCpuCheckMalloc" : "accCpuCheckFree",
                                 LLVMTypeOf(call), arguments, 2));
}

static void check_fence(LLVMValueRef fence) {
  if (LLVMGetOrdering(fence) == LLVMAtomicOrderingAcquire) return;
  g_auto(LLVMBuilderRef) builder = ir_builder_before(fence);
  LLVMValueRef is_of_block = ir_int32(LLVMIsAtomicSingleThread(fence));
  ir_build_call(builder, "accCpuCheckFence", ir_void_type(), &is_of_block, 1);
}

static void check_function(const Unit *unit, LLVMValueRef function) {
  check_accesses(unit, function);
  EACH_INSTRUCTION (instruction, function)
    if (ir_is(instruction, LLVMFence))
      check_fence(instruction);
    else if (ir_callee(instruction) && LLVMIsDeclaration(ir_callee(instruction)))
      redirect_heap_call(unit, instruction);
  check_barriers(unit, function);
  declare_shared_variables(unit, function);
}

static void for_each_function(const Unit *unit, void (*pass)(const Unit *, LLVMValueRef)) {
  EACH_FUNCTION (function, unit->device)
    if (!LLVMIsDeclaration(function) && !g_str_has_prefix(ir_name(function), CHECK_NAME) &&
        !function_is_vector_form(function) && !function_converts_half(function))
      pass(unit, function);
}

void add_checks(Unit *unit) {
  // Each round frees the variables that those of the last one pointed to, as a lambda's captures
  // do.
  enum { ROUNDS = 3 };
  unit_run_passes(unit, unit->device,
                  "function(mem2reg),always-inline,globaldce,function(mem2reg)");
  for_each_function(unit, check_ranges);
  for (int round = 0; round < ROUNDS; round++) {
    unit_run_passes(unit, unit->device, "function(sroa<preserve-cfg>,sccp,instsimplify,adce)");
    for_each_function(unit, drop_local_ranges);
  }
  unit_run_passes(unit, unit->device, "function(unreachableblockelim)");
  keep_lockstep(unit);
  for_each_function(unit, check_function);
  EACH_FUNCTION (function, unit->device)
    if (g_str_has_prefix(ir_name(function), "accCpuCheck")) ir_add_attribute(function, "nounwind");
  unit_check(unit->device);
}
