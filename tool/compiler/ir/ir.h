// Short forms of what every pass asks of LLVM's C API.
#pragma once

#include <glib.h>
#include <llvm-c/Core.h>
#include <stdbool.h>

G_DEFINE_AUTO_CLEANUP_FREE_FUNC(LLVMBuilderRef, LLVMDisposeBuilder, NULL)

// Declares `item` for each element of a list of LLVM's. The body may remove that element.
// NOLINTBEGIN(bugprone-macro-parentheses): `item` is being declared
#define IR_EACH_(Type, item, first, next)                                                          \
  for (Type item = (first), item##_next = NULL; item && (item##_next = next(item), true);          \
       item = item##_next)
// The same for a GPtrArray, which has no NULL. The body may append to it.
#define EACH_OF(Type, item, array)                                                                 \
  for (guint item##_position = 0, item##_once = 1; item##_once; item##_once = 0)                   \
    for (Type item = NULL; (item = ir_next_element(array, &item##_position));)
// NOLINTEND(bugprone-macro-parentheses)
static inline void *ir_next_element(const GPtrArray *array, guint *position) {
  return *position < array->len ? array->pdata[(*position)++] : NULL;
}
#define EACH_FUNCTION(item, module)                                                                \
  IR_EACH_ (LLVMValueRef, item, LLVMGetFirstFunction(module), LLVMGetNextFunction)
#define EACH_GLOBAL(item, module)                                                                  \
  IR_EACH_ (LLVMValueRef, item, LLVMGetFirstGlobal(module), LLVMGetNextGlobal)
#define EACH_BLOCK(item, function)                                                                 \
  IR_EACH_ (LLVMBasicBlockRef, item, LLVMGetFirstBasicBlock(function), LLVMGetNextBasicBlock)
#define EACH_IN_BLOCK(item, block)                                                                 \
  IR_EACH_ (LLVMValueRef, item, LLVMGetFirstInstruction(block), LLVMGetNextInstruction)
#define EACH_INSTRUCTION(item, function)                                                           \
  EACH_BLOCK (item##_block, function)                                                              \
    EACH_IN_BLOCK (item, item##_block)
#define EACH_USE(item, value) IR_EACH_ (LLVMUseRef, item, LLVMGetFirstUse(value), LLVMGetNextUse)

// ---- Values ----

// All IR is in this one.
LLVMContextRef ir_context(void);
LLVMTypeRef ir_void_type(void);
LLVMTypeRef ir_int_type(unsigned bits);
LLVMTypeRef ir_pointer_type(void);
LLVMValueRef ir_int32(gint64 value);
LLVMValueRef ir_int64(gint64 value);
// A constant that points to a copy of `text`.
LLVMValueRef ir_string(LLVMModuleRef module, const char *text);
const char *ir_name(LLVMValueRef value);
void ir_rename(LLVMValueRef value, const char *name);
bool ir_is(LLVMValueRef value, LLVMOpcode opcode);
bool ir_is_local(LLVMValueRef global);
// The function that `value` calls directly, or NULL.
LLVMValueRef ir_callee(LLVMValueRef value);
// Whether `value` calls a function whose name starts with `prefix`.
bool ir_calls(LLVMValueRef value, const char *prefix);
// Whether a call's result follows from its arguments alone, and is all that it does.
bool ir_is_pure_call(LLVMValueRef call);
// The address that a load, a store or an atomic operation uses, or NULL.
LLVMValueRef ir_address(LLVMValueRef instruction);
// What a pointer is an offset from.
LLVMValueRef ir_base(LLVMValueRef pointer);
// What a conditional branch or a switch tests, or NULL.
LLVMValueRef ir_condition(LLVMValueRef terminator);
// The distinct users, in an array that later changes to the IR leave alone.
GPtrArray *ir_users(LLVMValueRef value);

// ---- Attributes. `index` is LLVMAttributeFunctionIndex, or 1 for the first parameter. ----

unsigned ir_attribute_kind(const char *name);
LLVMAttributeRef ir_attribute(const char *name, guint64 value);
LLVMAttributeRef ir_find_attribute(LLVMValueRef function, LLVMAttributeIndex index,
                                   const char *name);
void ir_add_attribute(LLVMValueRef function, const char *name);
// Removes one of LLVM's own or a string attribute.
void ir_remove_attribute(LLVMValueRef function, const char *name);
void ir_force_inlining(LLVMValueRef function);
void ir_set_string_attribute(LLVMValueRef function, const char *name, const char *value);
void ir_copy_parameter_attributes(LLVMValueRef function_or_call, LLVMValueRef from);
void ir_set_metadata(LLVMValueRef instruction, const char *kind, LLVMMetadataRef node);

// ---- Building ----

// The module's function of this name, declared if need be.
LLVMValueRef ir_declare(LLVMModuleRef module, const char *name, LLVMTypeRef type);
// Calls a function by name, with the types of `arguments`.
LLVMValueRef ir_build_call(LLVMBuilderRef builder, const char *name, LLVMTypeRef result,
                           LLVMValueRef *arguments, unsigned count);
// Calls `function` with the attributes of its parameters, which say how each is passed.
LLVMValueRef ir_build_forwarding_call(LLVMBuilderRef builder, LLVMValueRef function,
                                      LLVMValueRef *arguments);
// Returns what `function` gives for the parameters of the function that is being built.
void ir_build_tail(LLVMBuilderRef builder, LLVMValueRef function);
LLVMValueRef ir_build_offset(LLVMBuilderRef builder, LLVMValueRef pointer, LLVMValueRef bytes);
LLVMBasicBlockRef ir_add_block(LLVMValueRef function);
// These two return a new builder.
LLVMBuilderRef ir_builder_before(LLVMValueRef instruction);
LLVMBuilderRef ir_builder_at_end(LLVMBasicBlockRef block);
LLVMValueRef ir_function_of(LLVMValueRef instruction);
// A debug location in `function` that belongs to no line, or NULL if it has no debug information.
LLVMMetadataRef ir_location_without_line(LLVMValueRef function);
LLVMValueRef ir_first_after_phis(LLVMBasicBlockRef block);
// Where code goes that computes the operand `index` of `user`: for a phi, in the incoming block.
LLVMValueRef ir_place_for_operand(LLVMValueRef user, unsigned index);
// Replaces an instruction by `value`, and erases it.
void ir_replace(LLVMValueRef instruction, LLVMValueRef value);
// Moves what precedes `instruction` in its block into a new block, which branches to the old one.
void ir_split_before(LLVMValueRef instruction);

// Gives the function a value for a global, or NULL to keep it.
typedef LLVMValueRef (*IrProvider)(LLVMBuilderRef builder, LLVMValueRef global, void *data);
// Replaces globals within `function`, in constants too, by values made at its start.
void ir_replace_globals(LLVMValueRef function, IrProvider provide, void *data);
