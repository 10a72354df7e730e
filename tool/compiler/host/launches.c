// For each kernel, clang's host pass has a "stub": a function with the kernel's parameters that
// launches it. Its symbol is the kernel's with a prefix on the name.
#include "compiler/host/host.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

#define STUB_PREFIX "__device_stub__"

// NULL if `symbol` is not a stub's. A mangled one starts with names that each follow their length.
static char *kernel_symbol_of(const char *symbol) {
  if (g_str_has_prefix(symbol, STUB_PREFIX)) return g_strdup(symbol + strlen(STUB_PREFIX));
  if (!g_str_has_prefix(symbol, "_Z")) return NULL;
  for (const char *at = symbol + strlen("_Z");;) {
    at += strspn(at, "NL");
    char *name;
    gsize length = g_ascii_strtoull(at, &name, 10);
    if (!g_ascii_isdigit(*at) || length > strlen(name)) return NULL;
    if (g_str_has_prefix(name, STUB_PREFIX))
      return g_strdup_printf("%.*s%zu%s", (int)(at - symbol), symbol, length - strlen(STUB_PREFIX),
                             name + strlen(STUB_PREFIX));
    at = name + length;
  }
}

// A stub has its kernel's line. Without it, the checker finds that of the launch.
static void drop_lines(LLVMValueRef stub) {
  LLVMMetadataRef nowhere = ir_location_without_line(stub);
  if (!nowhere) return;
  EACH_INSTRUCTION (instruction, stub) LLVMInstructionSetDebugLoc(instruction, nowhere);
}

// libacc_cpu takes the configuration off its stack itself.
static void launch_through_record(LLVMValueRef stub, guint index) {
  EACH_INSTRUCTION (call, stub) {
    if (ir_calls(call, "__cudaPopCallConfiguration")) {
      LLVMInstructionEraseFromParent(call);
    } else if (ir_calls(call, "cudaLaunchKernel")) {
      g_auto(LLVMBuilderRef) builder = ir_builder_before(call);
      LLVMValueRef records = unit_record(LLVMGetGlobalParent(stub), KERNEL_RECORDS);
      // The shared size and the stream come last.
      LLVMValueRef arguments[] = {
          ir_build_offset(builder, records, ir_int64(index * (gint64)sizeof(accCpuKernel))),
          LLVMGetOperand(call, LLVMGetNumArgOperands(call) - 3)};
      ir_build_call(builder, "accCpuLaunchKernel", ir_void_type(), arguments, 2);
      if (ir_is(call, LLVMInvoke)) LLVMBuildBr(builder, LLVMGetNormalDest(call));
      LLVMInstructionEraseFromParent(call);
    }
  }
}

// Adds a function that calls `target` with the arguments in a structure of type `packed`.
static LLVMValueRef add_unpacking_call(LLVMValueRef target, LLVMTypeRef packed) {
  LLVMTypeRef pointer = ir_pointer_type();
  LLVMValueRef function = LLVMAddFunction(LLVMGetGlobalParent(target), "call",
                                          LLVMFunctionType(ir_void_type(), &pointer, 1, false));
  LLVMSetLinkage(function, LLVMInternalLinkage);
  g_auto(LLVMBuilderRef) builder = ir_builder_at_end(ir_add_block(function));
  unsigned count = LLVMCountParams(target);
  g_autofree LLVMValueRef *arguments = g_new(LLVMValueRef, count);
  for (unsigned i = 0; i < count; i++) {
    arguments[i] = LLVMBuildStructGEP2(builder, packed, LLVMGetParam(function, 0), i, "");
    if (!ir_find_attribute(target, i + 1, "byval"))
      arguments[i] = LLVMBuildLoad2(builder, LLVMStructGetTypeAtIndex(packed, i), arguments[i], "");
  }
  ir_build_forwarding_call(builder, target, arguments);
  LLVMBuildRetVoid(builder);
  return function;
}

static LLVMTypeRef type_of_arguments(LLVMValueRef function) {
  unsigned count = LLVMCountParams(function);
  g_autofree LLVMTypeRef *types = g_new(LLVMTypeRef, count);
  for (unsigned i = 0; i < count; i++) {
    LLVMAttributeRef by_value = ir_find_attribute(function, i + 1, "byval");
    types[i] =
        by_value ? LLVMGetTypeAttributeValue(by_value) : LLVMTypeOf(LLVMGetParam(function, i));
  }
  return LLVMStructTypeInContext(ir_context(), types, count, false);
}

// Another source defines the kernel. If a host compiler built that, its symbol is the code of one
// thread and not a stub. So this source gets a stub that lets libacc_cpu decide.
static void import_kernel(Unit *unit, LLVMValueRef target, const char *symbol) {
  g_autofree char *stub_name = unit_shared_name("import", symbol);
  LLVMValueRef stub = LLVMAddFunction(unit->host, stub_name, LLVMGlobalGetValueType(target));
  ir_copy_parameter_attributes(stub, target);
  LLVMReplaceAllUsesWith(target, stub);
  ir_rename(target, symbol);
  g_ptr_array_add(unit->imports, g_strdup(symbol));

  g_auto(LLVMBuilderRef) builder = ir_builder_at_end(ir_add_block(stub));
  LLVMTypeRef type = type_of_arguments(target);
  LLVMValueRef packed = LLVMBuildAlloca(builder, type, "");
  LLVMSetAlignment(packed, 128);
  for (unsigned i = 0; i < LLVMCountParams(stub); i++) {
    LLVMValueRef field = LLVMBuildStructGEP2(builder, type, packed, i, "");
    gsize size = unit_size_of(unit, LLVMStructGetTypeAtIndex(type, i));
    if (ir_find_attribute(stub, i + 1, "byval"))
      LLVMBuildMemCpy(builder, field, 1, LLVMGetParam(stub, i), 1, ir_int64((gint64)size));
    else
      LLVMBuildStore(builder, LLVMGetParam(stub, i), field);
  }
  g_autofree char *name = symbol_readable_name(symbol);
  LLVMValueRef arguments[] = {ir_string(unit->host, name), target, add_unpacking_call(target, type),
                              packed, ir_int64((gint64)MAX(unit_size_of(unit, type), 1))};
  ir_build_call(builder, "accCpuLaunchImport", ir_void_type(), arguments, G_N_ELEMENTS(arguments));
  LLVMBuildRetVoid(builder);
}

static gboolean has_symbol(const void *kernel, const void *symbol) {
  return g_str_equal(((const Kernel *)kernel)->symbol, symbol);
}

bool connect_launches(Unit *unit, GError **error) {
  LLVMValueRef push = LLVMGetNamedFunction(unit->host, "__cudaPushCallConfiguration");
  if (push) ir_rename(push, "accCpuPushConfiguration");
  guint connected = 0;
  EACH_FUNCTION (stub, unit->host) {
    g_autofree char *symbol = kernel_symbol_of(ir_name(stub));
    guint index;
    if (!symbol) continue;
    if (LLVMIsDeclaration(stub)) {
      import_kernel(unit, stub, symbol);
    } else if (g_ptr_array_find_with_equal_func(unit->kernels, symbol, has_symbol, &index)) {
      g_ptr_array_insert(unit->kernels, (int)connected,
                         g_ptr_array_steal_index(unit->kernels, index));
      launch_through_record(stub, connected++);
      if (unit->options.check) drop_lines(stub);
      unit_share(unit, stub, "stub", symbol);
    } else {
      g_autofree char *name = symbol_readable_name(symbol);
      g_set_error(error, COMPILER_ERROR, 0, "only the host's pass has the kernel %s", name);
      return false;
    }
  }
  while (unit->kernels->len > connected) {
    Kernel *unused = unit->kernels->pdata[connected];
    LLVMSetLinkage(unused->function, LLVMInternalLinkage);
    g_ptr_array_remove_index(unit->kernels, connected);
  }
  return true;
}
