// The passes over device code, in the order in which they run. Each has a file of its own.
#pragma once

#include "compiler/ir/unit.h"

// Makes NVPTX's IR into x86-64's.
void retarget(Unit *unit);

// Gives the indices stand-ins: plain globals that optimisation understands. Takes the constructors
// from __shared__ variables.
void prepare_stand_ins(Unit *unit);

// Leads the calls that host code makes to device code into the device's pass.
bool add_bridges(Unit *unit, GError **error);

// Finds the kernels and variables, and removes what none of them needs: clang's device pass holds
// the host's functions too.
bool select_device_code(Unit *unit, GError **error);

// Gives each __shared__ variable a stand-in and an offset.
void add_shared_stand_ins(Unit *unit);

// Has device functions take each class as the address of an object that is theirs.
void pass_classes_by_address(Unit *unit);

// Gives casts, shifts, divisions and printf the device's results.
void use_device_arithmetic(Unit *unit);

// Replaces inline PTX by plain IR.
void translate_ptx(Unit *unit);

// Drops the vector forms of math functions that the source does not call.
void choose_vector_math(Unit *unit);

// Gives each kernel its `thread`, which takes the arguments as one block.
void add_threads(Unit *unit);

// Marks all that can be inlined, and tells LLVM what the library's functions do.
void plan_inlining(Unit *unit);

// Decides whether the source has so much code that it must be compiled more cheaply.
void plan_for_bulk(Unit *unit);

// For --lockstep: runs keep_lockstep before optimisation can merge or reorder plain accesses.
void keep_lockstep_early(Unit *unit);

// Inlines what is marked, and simplifies it. Notes each kernel's use of memory.
void simplify_device_code(Unit *unit);

// Puts the vector forms in the place of the C library's functions.
void use_vector_math(Unit *unit);

// Refuses what cannot run, and leads calls to other sources to their device code.
bool link_device_calls(Unit *unit, GError **error);

// Lets a warp's lanes see each other's stores to shared memory after a shuffle or its like.
void order_warp_stores(Unit *unit);

// Has a warp's lanes come together around each volatile access to shared memory, or with
// --lockstep around every access to it.
void keep_lockstep(Unit *unit);

// Replaces the stand-ins by what libacc_cpu has for fibers, and lets threads that spin yield.
void prepare_for_fibers(const Unit *unit, LLVMValueRef function);

// Lets a debugger print threadIdx and the other indices there.
void show_indices(Unit *unit, LLVMValueRef function);

// ---- For the passes ----

#define DEVICE_SUFFIX ".device"
// What <acc/cpu/compiled/launch.h> calls dynamic shared memory.
#define DYNAMIC_SYMBOL "accCpuDynamicSharedArray"
#define DYNAMIC_STAND_IN SHARED_NAME "dynamic"
#define MODULE_RECORD SHARED_NAME "module"

#define ANNOTATIONS "llvm.global.annotations"
// How the source declares a function or a variable.
enum { MARK_HOST = 1, MARK_DEVICE = 2, MARK_CONSTANT = 4, MARK_MANAGED = 8 };
GHashTable *marks_read(LLVMModuleRef module);
unsigned marks_of(GHashTable *marks, LLVMValueRef global);
// The line on which it is marked, or 0.
unsigned marks_line(GHashTable *marks, LLVMValueRef global);

// Clang's name for the object that it makes to be an argument.
#define TEMPORARY_NAME "agg.tmp"
// What a class that goes by address has in place of `byval`.
#define CLASS_ATTRIBUTE "acc.class"
bool parameter_is_class(LLVMValueRef function, unsigned parameter);

// Gives a new function what those of the source have.
void retarget_function(const Unit *unit, LLVMValueRef function);

// threadIdx, blockIdx, blockDim and gridDim.
enum { INDEX_COUNT = 4 };
extern const char *const index_symbols[INDEX_COUNT];
// Which of them `global` stands for, or -1.
int stand_in_index(LLVMValueRef global);
// libacc_cpu's variable for one of them.
LLVMValueRef index_address(const Unit *unit, LLVMBuilderRef builder, int index);

// Where a __shared__ variable lies among the module's. Returns false for any other global.
bool stand_in_offset(const Unit *unit, LLVMValueRef global, gsize *offset);
bool stand_in_is_shared(const Unit *unit, LLVMValueRef global);
// Whether it is a __shared__ variable that other sources may name.
bool stand_in_is_linked(LLVMValueRef global);
// The address of such a variable, or NULL for any other global.
LLVMValueRef stand_in_build_linked(const Unit *unit, LLVMBuilderRef builder, LLVMValueRef global);

// The current device's copy of `global`, or NULL if devices have no copies of it.
LLVMValueRef variable_build_address(const Unit *unit, LLVMBuilderRef builder, LLVMValueRef global);

// Whether it is one of <acc/cpu/compiled/vector_math.h>.
bool function_is_vector_form(LLVMValueRef function);
// Whether it is one of the two for which the loops have an instruction.
static inline bool function_converts_half(LLVMValueRef function) {
  return g_str_has_prefix(ir_name(function), SHARED_NAME "half.");
}

// Whether it is one of <acc/cpu/compiled/ptx/instructions.h>.
bool function_is_ptx_instruction(LLVMValueRef function);
// Says what the function has that could not be translated, or returns NULL. The caller frees it.
char *ptx_obstacle_in(LLVMValueRef function);

// Whether the function is declared only, and belongs to LLVM, libacc_cpu, or C's or C++'s library.
bool function_is_from_library(LLVMValueRef function);
