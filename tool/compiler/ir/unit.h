// One source on its way through the kernel compiler: the IR of its two passes, and what is known of
// its kernels and variables.
#pragma once

#include "compiler/ir/flow.h"

#include <acc/cpu/compiled/records.h>
#include <llvm-c/TargetMachine.h>

// The two modules reach each other's functions and variables by names with this prefix. They become
// local when the modules have been linked.
#define SHARED_NAME "acc."
// What the passes of --check add to a module has names that start so.
#define CHECK_NAME SHARED_NAME "check."

#define COMPILER_ERROR (compiler_error_quark())
GQuark compiler_error_quark(void);

typedef struct {
  LLVMValueRef run;
  accCpuWaitKind wait;
  bool together, whole_warp, narrow, flat;
} Place;

// <acc/cpu/compiled/records.h> describes most of this.
typedef struct {
  char *symbol; // Mangled.
  LLVMValueRef function;
  LLVMValueRef thread; // void (const void *arguments)
  GArray *parameters;  // Of accCpuParameter.
  gsize argument_bytes, max_threads, shared_bytes, local_bytes;
  GArray *places; // Of Place. Empty if the kernel runs on fibers.
  const char *why_fibers;
  gsize scalar_bytes, slot_bytes, least_loop_threads;
} Kernel;

typedef struct {
  LLVMValueRef global;
  accCpuSpace space;
} Variable;

// How other sources reach a definition that goes by a SHARED_NAME.
typedef struct {
  char *shared_name, *symbol;
  LLVMLinkage linkage;
  LLVMVisibility visibility;
  bool is_local_too; // The source keeps using its own definition, whatever others there are.
} Export;

typedef struct {
  bool relocatable; // -rdc
  bool debug;       // Device code is not optimised.
  bool sanitize_addresses;
  bool module;     // -cubin: there is no host code, and every kernel and variable is exported.
  bool check;      // Device code tells the checker what it does.
  bool lockstep;   // A warp makes all its accesses to shared memory in lockstep.
  char host_level; // As in -O2.
} Options;

typedef struct {
  Options options;
  LLVMTargetMachineRef machine;
  LLVMModuleRef host, device;
  GPtrArray *kernels, *variables, *exports;
  GPtrArray *imports;         // Of char *: the symbols of kernels that other sources define.
  GHashTable *shared_offsets; // By the name of a __shared__ variable's stand-in.
  gsize shared_bytes;
  bool is_bulky;                  // See device/bulk.c.
  LLVMDIBuilderRef debug_builder; // Made on first use, with its file.
  LLVMMetadataRef debug_file;
} Unit;

// Reads the two bitcode files.
Unit *unit_new(const char *host_path, const char *device_path, Options options, GError **error);
void unit_free(Unit *unit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Unit, unit_free)

Kernel *unit_add_kernel(Unit *unit, LLVMValueRef function);
// Gives a definition its SHARED_NAME, which is made of `kind` and `symbol`, and notes how other
// sources reach it.
void unit_share(Unit *unit, LLVMValueRef global, const char *kind, const char *symbol);
// The caller frees it.
char *unit_shared_name(const char *kind, const char *symbol);

// A declaration of one of the records that are defined last.
LLVMValueRef unit_record(LLVMModuleRef module, const char *name);

gsize unit_size_of(const Unit *unit, LLVMTypeRef type);
gsize unit_alignment_of(const Unit *unit, LLVMTypeRef type);
// Makes room for an object at the end of `*bytes`, and returns its offset.
gsize layout_append(gsize *bytes, gsize size, gsize alignment);

// Gives a new function of the kernel's its first block, and returns a new builder for that. With
// debugging information, what is inlined into it keeps its lines.
LLVMBuilderRef unit_begin_function(Unit *unit, LLVMValueRef function, const Kernel *kernel);

// Ends the program if a pass has left IR that is not valid.
void unit_check(LLVMModuleRef module);
// `passes` is in the syntax of `opt -passes`.
void unit_run_passes(const Unit *unit, LLVMModuleRef module, const char *passes);
void unit_run_on_function(const Unit *unit, LLVMValueRef function, const char *passes);
// The function's flow, after giving each of its cycles one entry if need be.
Flow *unit_flow(const Unit *unit, LLVMValueRef function);

// The name as the source spells it, with no parameters. The caller frees it.
char *symbol_readable_name(const char *symbol);
// Whether a mangled name is that of a variable which is local to its source.
bool symbol_is_static(const char *symbol);
