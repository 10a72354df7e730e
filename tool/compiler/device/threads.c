// A launch copies its arguments into one block, which all threads read.
#include "compiler/device/device.h"

enum { BLOCK_ALIGNMENT = 128 };

static gsize read_launch_bound(LLVMValueRef function) {
  LLVMAttributeRef bound = ir_find_attribute(function, LLVMAttributeFunctionIndex, "nvvm.maxntid");
  unsigned length;
  return bound ? g_ascii_strtoull(LLVMGetStringAttributeValue(bound, &length), NULL, 10) : 0;
}

// A class comes as a pointer with `byval`, so that the call copies it for the thread. A
// __grid_constant__ is one object for all threads.
static LLVMValueRef build_argument(const Unit *unit, Kernel *kernel, LLVMBuilderRef builder,
                                   unsigned index) {
  LLVMValueRef function = kernel->function;
  LLVMAttributeRef by_value = ir_find_attribute(function, index + 1, "byval");
  LLVMAttributeRef aligned = ir_find_attribute(function, index + 1, "align");
  LLVMTypeRef passed = LLVMTypeOf(LLVMGetParam(function, index));
  LLVMTypeRef type = by_value ? LLVMGetTypeAttributeValue(by_value) : passed;
  accCpuParameter parameter = {.bytes = unit_size_of(unit, type)};
  parameter.offset = layout_append(&kernel->argument_bytes, parameter.bytes,
                                   by_value && aligned ? LLVMGetEnumAttributeValue(aligned)
                                                       : unit_alignment_of(unit, type));
  g_array_append_val(kernel->parameters, parameter);
  if (ir_find_attribute(function, index + 1, "nvvm.grid_constant"))
    LLVMRemoveEnumAttributeAtIndex(function, index + 1, ir_attribute_kind("byval"));

  LLVMValueRef address =
      ir_build_offset(builder, LLVMGetParam(kernel->thread, 0), ir_int64((gint64)parameter.offset));
  if (by_value) return address;
  if (passed != ir_int_type(1)) return LLVMBuildLoad2(builder, passed, address, "");
  return LLVMBuildIsNotNull(builder, LLVMBuildLoad2(builder, ir_int_type(8), address, ""), "");
}

static void add_thread(Unit *unit, Kernel *kernel) {
  LLVMValueRef function = kernel->function;
  LLVMTypeRef pointer = ir_pointer_type();
  g_autofree char *name = unit_shared_name("thread", kernel->symbol);
  kernel->thread =
      LLVMAddFunction(unit->device, name, LLVMFunctionType(ir_void_type(), &pointer, 1, false));
  g_auto(LLVMBuilderRef) builder = unit_begin_function(unit, kernel->thread, kernel);
  unsigned count = LLVMCountParams(function);
  g_autofree LLVMValueRef *arguments = g_new(LLVMValueRef, count);
  for (unsigned i = 0; i < count; i++) arguments[i] = build_argument(unit, kernel, builder, i);
  ir_build_forwarding_call(builder, function, arguments);
  LLVMBuildRetVoid(builder);

  retarget_function(unit, kernel->thread);
  ir_add_attribute(kernel->thread, "convergent");
  ir_add_attribute(kernel->thread, "nounwind");
  // With these LLVM reads a class in place, unless the kernel changes its copy.
  LLVMAddAttributeAtIndex(kernel->thread, 1, ir_attribute("noalias", 0));
  LLVMAddAttributeAtIndex(kernel->thread, 1, ir_attribute("readonly", 0));
  LLVMAddAttributeAtIndex(kernel->thread, 1, ir_attribute("align", BLOCK_ALIGNMENT));
  if (kernel->argument_bytes)
    LLVMAddAttributeAtIndex(kernel->thread, 1,
                            ir_attribute("dereferenceable", kernel->argument_bytes));

  kernel->max_threads = read_launch_bound(function);
  LLVMSetFunctionCallConv(function, LLVMCCallConv);
  LLVMSetLinkage(function, LLVMInternalLinkage);
  kernel->function = NULL;
}

void add_threads(Unit *unit) {
  EACH_OF (Kernel *, kernel, unit->kernels) add_thread(unit, kernel);
}
