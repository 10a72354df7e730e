#include "compiler/ir/unit.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/BitReader.h>
#include <llvm-c/Comdat.h>
#include <llvm-c/DebugInfo.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <stdlib.h>
#include <string.h>

// From the C++ library.
char *__cxa_demangle(const char *symbol, char *buffer, size_t *length, int *status);

G_DEFINE_QUARK(acc_compiler_error, compiler_error)

static void kernel_free(void *data) {
  Kernel *kernel = data;
  g_free(kernel->symbol);
  g_array_unref(kernel->parameters);
  g_array_unref(kernel->places);
  g_free(kernel);
}

static void export_free(void *data) {
  Export *export = data;
  g_free(export->shared_name);
  g_free(export->symbol);
  g_free(export);
}

static LLVMModuleRef read_module(const char *path, GError **error) {
  LLVMMemoryBufferRef buffer;
  char *message = NULL;
  if (LLVMCreateMemoryBufferWithContentsOfFile(path, &buffer, &message)) {
    g_set_error(error, COMPILER_ERROR, 0, "cannot read %s: %s", path, message);
    LLVMDisposeMessage(message);
    return NULL;
  }
  LLVMModuleRef module = NULL;
  if (LLVMParseBitcodeInContext2(ir_context(), buffer, &module))
    g_set_error(error, COMPILER_ERROR, 0, "%s is not LLVM bitcode", path);
  LLVMDisposeMemoryBuffer(buffer);
  return module;
}

// As -mcmodel chose it. The flag counts from the tiny model.
static LLVMCodeModel code_model_of(LLVMModuleRef module) {
  LLVMMetadataRef flag = LLVMGetModuleFlag(module, "Code Model", strlen("Code Model"));
  if (!flag) return LLVMCodeModelDefault;
  LLVMValueRef number;
  LLVMGetMDNodeOperands(LLVMMetadataAsValue(ir_context(), flag), &number);
  return LLVMCodeModelTiny + LLVMConstIntGetZExtValue(number);
}

static LLVMTargetMachineRef machine_for(LLVMModuleRef host, Options options, GError **error) {
  const char *triple = LLVMGetTarget(host);
  LLVMInitializeX86TargetInfo();
  LLVMInitializeX86Target();
  LLVMInitializeX86TargetMC();
  LLVMInitializeX86AsmPrinter();
  LLVMInitializeX86AsmParser();
  LLVMTargetRef target = LLVMGetTargetFromName("x86-64");
  if (!g_str_has_prefix(triple, "x86_64")) {
    g_set_error(error, COMPILER_ERROR, 0, "it compiles for x86-64, not for %s", triple);
    return NULL;
  }
  bool optimizes = !options.debug || options.host_level != '0';
  return LLVMCreateTargetMachine(target, triple, "x86-64", "",
                                 optimizes ? LLVMCodeGenLevelDefault : LLVMCodeGenLevelNone,
                                 LLVMRelocPIC, code_model_of(host));
}

Unit *unit_new(const char *host_path, const char *device_path, Options options, GError **error) {
  g_autoptr(Unit) unit = g_new(Unit, 1);
  *unit = (Unit){.options = options,
                 .kernels = g_ptr_array_new_with_free_func(kernel_free),
                 .variables = g_ptr_array_new_with_free_func(g_free),
                 .exports = g_ptr_array_new_with_free_func(export_free),
                 .imports = g_ptr_array_new_with_free_func(g_free),
                 .shared_offsets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  unit->host = read_module(host_path, error);
  if (unit->host) unit->device = read_module(device_path, error);
  if (unit->device) unit->machine = machine_for(unit->host, options, error);
  return unit->machine ? g_steal_pointer(&unit) : NULL;
}

void unit_free(Unit *unit) {
  if (!unit) return;
  if (unit->debug_builder) LLVMDisposeDIBuilder(unit->debug_builder);
  if (unit->host) LLVMDisposeModule(unit->host);
  if (unit->device) LLVMDisposeModule(unit->device);
  if (unit->machine) LLVMDisposeTargetMachine(unit->machine);
  g_ptr_array_unref(unit->kernels);
  g_ptr_array_unref(unit->variables);
  g_ptr_array_unref(unit->exports);
  g_ptr_array_unref(unit->imports);
  g_hash_table_unref(unit->shared_offsets);
  g_free(unit);
}

Kernel *unit_add_kernel(Unit *unit, LLVMValueRef function) {
  Kernel *kernel = g_new(Kernel, 1);
  *kernel = (Kernel){.symbol = g_strdup(ir_name(function)),
                     .function = function,
                     .parameters = g_array_new(false, false, sizeof(accCpuParameter)),
                     .places = g_array_new(false, false, sizeof(Place))};
  g_ptr_array_add(unit->kernels, kernel);
  return kernel;
}

char *unit_shared_name(const char *kind, const char *symbol) {
  return g_strconcat(SHARED_NAME, kind, ".", symbol, NULL);
}

// Clang marks a static name with an L, and nvcc does not: _ZL4step is `step`, and _ZL1kv is _Z1kv.
static char *symbol_in_module(const char *symbol) {
  if (!g_str_has_prefix(symbol, "_Z")) return g_strdup(symbol);
  const char *start = symbol + strlen("_Z"), *at = start + (*start == 'N');
  char *name;
  while (g_ascii_isdigit(*at)) {
    gsize length = g_ascii_strtoull(at, &name, 10);
    at = name + MIN(length, strlen(name));
  }
  if (*at != 'L') return g_strdup(symbol);
  gsize length = g_ascii_strtoull(at + 1, &name, 10);
  if (at == start && length == strlen(name)) return g_strdup(name);
  return g_strdup_printf("%.*s%s", (int)(at - symbol), symbol, at + 1);
}

// Without -rdc, nvcc keeps variables and template kernels local to their source. Here they are also
// offered to sources that only declare them, which the fiber engine lets link.
void unit_share(Unit *unit, LLVMValueRef global, const char *kind, const char *symbol) {
  g_autofree char *shared_name = unit_shared_name(kind, symbol);
  if (unit->options.module) {
    LLVMSetLinkage(global, LLVMExternalLinkage);
    LLVMSetVisibility(global, LLVMDefaultVisibility);
  }
  if (!ir_is_local(global)) {
    bool is_strong = LLVMGetLinkage(global) == LLVMExternalLinkage &&
                     (unit->options.relocatable || LLVMIsAFunction(global));
    Export *export = g_new(Export, 1);
    *export = (Export){g_strdup(shared_name),
                       unit->options.module ? symbol_in_module(symbol) : g_strdup(symbol),
                       is_strong ? LLVMExternalLinkage : LLVMWeakAnyLinkage,
                       LLVMGetVisibility(global), !unit->options.relocatable};
    g_ptr_array_add(unit->exports, export);
  }
  ir_rename(global, shared_name);
  LLVMSetLinkage(global, LLVMExternalLinkage);
  LLVMSetComdat(global, NULL);
}

LLVMValueRef unit_record(LLVMModuleRef module, const char *name) {
  LLVMValueRef record = LLVMGetNamedGlobal(module, name);
  return record ? record : LLVMAddGlobal(module, ir_int_type(8), name);
}

gsize unit_size_of(const Unit *unit, LLVMTypeRef type) {
  return LLVMABISizeOfType(LLVMGetModuleDataLayout(unit->host), type);
}

gsize unit_alignment_of(const Unit *unit, LLVMTypeRef type) {
  return LLVMABIAlignmentOfType(LLVMGetModuleDataLayout(unit->host), type);
}

gsize layout_append(gsize *bytes, gsize size, gsize alignment) {
  gsize offset = (*bytes + alignment - 1) / alignment * alignment;
  *bytes = offset + size;
  return offset;
}

static void start_debug_unit(Unit *unit) {
  size_t length;
  const char *source = LLVMGetSourceFileName(unit->device, &length);
  unit->debug_builder = LLVMCreateDIBuilder(unit->device);
  unit->debug_file = LLVMDIBuilderCreateFile(unit->debug_builder, source, length, "", 0);
  LLVMDIBuilderCreateCompileUnit(unit->debug_builder, LLVMDWARFSourceLanguageC_plus_plus_14,
                                 unit->debug_file, "acc-cc", strlen("acc-cc"), true, "", 0, 0, "",
                                 0, LLVMDWARFEmissionLineTablesOnly, 0, false, false, "", 0, "", 0);
}

LLVMBuilderRef unit_begin_function(Unit *unit, LLVMValueRef function, const Kernel *kernel) {
  LLVMBuilderRef builder = ir_builder_at_end(ir_add_block(function));
  if (!LLVMGetNamedMetadataNumOperands(unit->device, "llvm.dbg.cu")) return builder;
  if (!unit->debug_builder) start_debug_unit(unit);
  LLVMMetadataRef file = unit->debug_file;
  g_autofree char *kernel_name = symbol_readable_name(kernel->symbol);
  g_autofree char *name = g_strconcat("threads of ", kernel_name, NULL);
  LLVMMetadataRef type = LLVMDIBuilderCreateSubroutineType(unit->debug_builder, file, NULL, 0, 0);
  LLVMMetadataRef scope =
      LLVMDIBuilderCreateFunction(unit->debug_builder, file, name, strlen(name), "", 0, file, 0,
                                  type, true, true, 0, LLVMDIFlagArtificial, true);
  LLVMDIBuilderFinalizeSubprogram(unit->debug_builder, scope);
  LLVMSetSubprogram(function, scope);
  LLVMSetCurrentDebugLocation2(builder, ir_location_without_line(function));
  return builder;
}

void unit_check(LLVMModuleRef module) { LLVMVerifyModule(module, LLVMAbortProcessAction, NULL); }

static LLVMPassBuilderOptionsRef pass_options(void) {
  LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
  LLVMPassBuilderOptionsSetSLPVectorization(options, true);
  return options;
}

// The lists of passes are ours, so only a fault in this program can make one fail.
void unit_run_passes(const Unit *unit, LLVMModuleRef module, const char *passes) {
  LLVMPassBuilderOptionsRef options = pass_options();
  LLVMErrorRef failure = LLVMRunPasses(module, passes, unit->machine, options);
  if (failure) g_error("%s", LLVMGetErrorMessage(failure));
  LLVMDisposePassBuilderOptions(options);
}

void unit_run_on_function(const Unit *unit, LLVMValueRef function, const char *passes) {
  LLVMPassBuilderOptionsRef options = pass_options();
  LLVMErrorRef failure = LLVMRunPassesOnFunction(function, passes, unit->machine, options);
  if (failure) g_error("%s", LLVMGetErrorMessage(failure));
  LLVMDisposePassBuilderOptions(options);
}

Flow *unit_flow(const Unit *unit, LLVMValueRef function) {
  Flow *flow = flow_new(function);
  if (flow) return flow;
  unit_run_on_function(unit, function, "lower-switch,fix-irreducible");
  flow = flow_new(function);
  g_assert(flow);
  return flow;
}

char *symbol_readable_name(const char *symbol) {
  char *whole = g_str_has_prefix(symbol, "_Z") ? __cxa_demangle(symbol, NULL, NULL, NULL) : NULL;
  if (!whole) return g_strdup(symbol);
  char *end = whole + strlen(whole);
  for (int depth = 0; end > whole && (depth || g_str_has_suffix(whole, ")"));) {
    end--;
    depth += (*end == ')') - (*end == '(');
    if (!depth) break;
  }
  const char *start = g_str_has_prefix(whole, "void ") ? whole + strlen("void ") : whole;
  char *name = g_strndup(start, end - start);
  free(whole);
  return name;
}

bool symbol_is_static(const char *symbol) {
  return g_regex_match_simple("^_Z(N.*\\D)?L\\d|_GLOBAL__N", symbol, 0, 0);
}
