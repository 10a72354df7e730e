#include "compiler/ir/records.h"
#include "compiler/device/device.h"
#include "compiler/host/host.h"

static LLVMValueRef null(void) { return LLVMConstNull(ir_pointer_type()); }
static LLVMValueRef size(gsize value) { return ir_int64((gint64)value); }

static void define_record(const Unit *unit, LLVMValueRef global, const char *name) {
  LLVMValueRef declared = unit_record(unit->device, name);
  LLVMReplaceAllUsesWith(declared, global);
  LLVMDeleteGlobal(declared);
  ir_rename(global, name);
  LLVMSetLinkage(global, LLVMExternalLinkage);
}

static LLVMValueRef host_function(const Unit *unit, const char *name) {
  LLVMValueRef function = LLVMGetNamedFunction(unit->host, name);
  return ir_declare(unit->device, name, LLVMGlobalGetValueType(function));
}

static LLVMValueRef kernel_record(const Unit *unit, const Kernel *kernel) {
  g_autoptr(GPtrArray) places = g_ptr_array_new();
  for (guint i = 0; i < kernel->places->len; i++) {
    Place place = g_array_index(kernel->places, Place, i);
    g_ptr_array_add(places, RECORD(unit, accCpuPlace, place.run, ir_int32(place.wait),
                                   ir_int32(place.together), ir_int32(place.whole_warp),
                                   ir_int32(place.narrow), ir_int32(place.flat)));
  }
  g_autoptr(GPtrArray) parameters = g_ptr_array_new();
  for (guint i = 0; i < kernel->parameters->len; i++) {
    accCpuParameter parameter = g_array_index(kernel->parameters, accCpuParameter, i);
    g_ptr_array_add(parameters,
                    RECORD(unit, accCpuParameter, size(parameter.offset), size(parameter.bytes)));
  }
  g_autofree char *name = symbol_readable_name(kernel->symbol);
  g_autofree char *stub = unit_shared_name("stub", kernel->symbol);
  return RECORD(
      unit, accCpuKernel, ir_string(unit->device, name), host_function(unit, stub),
      unit_record(unit->device, MODULE_RECORD), kernel->thread, record_add_array(unit, places),
      kernel->why_fibers ? ir_string(unit->device, kernel->why_fibers) : null(),
      record_add_array(unit, parameters), size(parameters->len), size(kernel->argument_bytes),
      size(kernel->shared_bytes), size(kernel->local_bytes), size(kernel->scalar_bytes),
      size(kernel->slot_bytes), size(kernel->max_threads), size(kernel->least_loop_threads));
}

static bool holds_variable(LLVMValueRef constant) {
  if (LLVMIsAGlobalValue(constant)) return LLVMIsAGlobalVariable(constant);
  for (int i = 0; i < LLVMGetNumOperands(constant); i++)
    if (holds_variable(LLVMGetOperand(constant, i))) return true;
  return false;
}

// Programs copy to and from variables through wider types than their own.
static LLVMValueRef variable_record(const Unit *unit, const Variable *variable) {
  enum { LEAST_ALIGNMENT = 16 };
  LLVMValueRef global = variable->global, initial = LLVMGetInitializer(global);
  LLVMSetAlignment(global, MAX(LLVMGetAlignment(global), LEAST_ALIGNMENT));
  return RECORD(unit, accCpuVariable, global,
                LLVMIsNull(initial) ? null() : record_add(unit, initial),
                size(unit_size_of(unit, LLVMTypeOf(initial))), size(LLVMGetAlignment(global)),
                ir_int32(variable->space), ir_int32(holds_variable(initial)));
}

void add_records(Unit *unit) {
  g_autoptr(GPtrArray) kernels = g_ptr_array_new();
  g_autoptr(GPtrArray) variables = g_ptr_array_new();
  g_autoptr(GPtrArray) imports = g_ptr_array_new();
  EACH_OF (Kernel *, kernel, unit->kernels) g_ptr_array_add(kernels, kernel_record(unit, kernel));
  EACH_OF (Variable *, variable, unit->variables)
    g_ptr_array_add(variables, variable_record(unit, variable));
  EACH_OF (char *, symbol, unit->imports) {
    g_autofree char *stub = unit_shared_name("import", symbol);
    g_ptr_array_add(imports, RECORD(unit, accCpuImport, host_function(unit, stub),
                                    host_function(unit, symbol)));
  }
  if (!kernels->len && !variables->len && !imports->len && !unit->shared_bytes) return;

  LLVMValueRef kernel_array = record_add_array(unit, kernels);
  if (kernels->len) define_record(unit, kernel_array, KERNEL_RECORDS);
  LLVMValueRef module =
      record_add(unit, RECORD(unit, accCpuModule, ir_int32(accCpuModuleVersion), kernel_array,
                              record_add_array(unit, variables), record_add_array(unit, imports),
                              size(kernels->len), size(variables->len), size(imports->len),
                              size(unit->shared_bytes), size(0), null(), null()));
  LLVMSetGlobalConstant(module, false);
  define_record(unit, module, MODULE_RECORD);
  record_register(unit, module, "accCpuRegister", "accCpuUnregister");
}
