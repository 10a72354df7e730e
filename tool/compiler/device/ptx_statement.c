// Each register is a 64-bit variable, and each step a block that passes two arrays to the
// instruction's function. Once that is inlined with its constant arguments, little is left.
#include "compiler/device/ptx_statement.h"

#include "compiler/device/device.h"

#include <string.h>

// The statement's operands are numbered with the outputs first.
typedef struct {
  GStrv constraints;
  guint output_count, count;
} Signature;

typedef struct {
  LLVMModuleRef module;
  LLVMValueRef function;
  LLVMBuilderRef builder;
  GHashTable *variables; // By register.
  const Signature *signature;
} Statement;

LLVMValueRef ptx_assembly_of(LLVMValueRef instruction) {
  LLVMValueRef assembly =
      ir_is(instruction, LLVMCall) ? LLVMIsAInlineAsm(LLVMGetCalledValue(instruction)) : NULL;
  size_t length = 0;
  if (assembly) LLVMGetInlineAsmAsmString(assembly, &length);
  return length ? assembly : NULL;
}

// LLVM has $1 for %1, and $$ for $.
static char *template_of(LLVMValueRef assembly) {
  size_t length;
  const char *text = LLVMGetInlineAsmAsmString(assembly, &length);
  GString *original = g_string_new(NULL);
  for (size_t i = 0; i < length; i++) {
    bool is_escape = text[i] == '$' && i + 1 < length && text[i + 1] == '$';
    g_string_append_c(original, text[i] == '$' && !is_escape ? '%' : text[i]);
    i += is_escape;
  }
  return g_string_free(original, FALSE);
}

static bool is_number(LLVMTypeRef type) {
  LLVMTypeKind kind = LLVMGetTypeKind(type);
  return (kind == LLVMIntegerTypeKind && LLVMGetIntTypeWidth(type) <= 64) ||
         kind == LLVMFloatTypeKind || kind == LLVMDoubleTypeKind || kind == LLVMPointerTypeKind;
}

static LLVMTypeRef operand_type(LLVMTypeRef function, const Signature *signature, guint index) {
  LLVMTypeRef result = LLVMGetReturnType(function);
  if (index < signature->output_count)
    return signature->output_count > 1 ? LLVMStructGetTypeAtIndex(result, index) : result;
  g_autofree LLVMTypeRef *parameters = g_new(LLVMTypeRef, LLVMCountParamTypes(function));
  LLVMGetParamTypes(function, parameters);
  return parameters[index - signature->output_count];
}

static bool read_signature(LLVMValueRef assembly, Signature *signature, GError **error) {
  size_t length;
  const char *text = LLVMGetInlineAsmConstraintString(assembly, &length);
  g_autofree char *list = g_strndup(text, length);
  signature->constraints = g_strsplit(list, ",", -1);
  for (char **each = signature->constraints; *each && **each != '~'; each++) {
    if (!g_regex_match_simple("^(=&?[hrlfd]|[hrlfdn]|\\d+)$", *each, 0, 0)) {
      g_set_error(error, PTX_ERROR, 0, "the constraint \"%s\" is not known", *each);
      return false;
    }
    signature->output_count += **each == '=';
    signature->count++;
  }
  for (guint i = 0; i < signature->count; i++) {
    if (is_number(operand_type(LLVMGetInlineAsmFunctionType(assembly), signature, i))) continue;
    g_set_error(error, PTX_ERROR, 0, "the operand %%%u is no number or pointer", i);
    return false;
  }
  return true;
}

// ---- Values ----

static LLVMTypeRef integer_type_for(LLVMTypeRef type) {
  if (LLVMGetTypeKind(type) == LLVMIntegerTypeKind) return type;
  return ir_int_type(LLVMGetTypeKind(type) == LLVMFloatTypeKind ? 32 : 64);
}

static LLVMValueRef to_bits(LLVMBuilderRef builder, LLVMValueRef value, bool is_signed) {
  LLVMTypeRef type = LLVMTypeOf(value);
  if (type == ir_pointer_type()) return LLVMBuildPtrToInt(builder, value, ir_int_type(64), "");
  value = LLVMBuildBitCast(builder, value, integer_type_for(type), "");
  return LLVMBuildIntCast2(builder, value, ir_int_type(64), is_signed && type != ir_int_type(1),
                           "");
}

static LLVMValueRef from_bits(LLVMBuilderRef builder, LLVMValueRef bits, LLVMTypeRef type) {
  if (type == ir_pointer_type()) return LLVMBuildIntToPtr(builder, bits, type, "");
  bits = LLVMBuildTruncOrBitCast(builder, bits, integer_type_for(type), "");
  return LLVMBuildBitCast(builder, bits, type, "");
}

static LLVMValueRef add_variable(const Statement *statement, LLVMTypeRef type) {
  LLVMBasicBlockRef entry = LLVMGetEntryBasicBlock(statement->function);
  g_auto(LLVMBuilderRef) builder = ir_builder_before(LLVMGetBasicBlockTerminator(entry));
  LLVMValueRef variable = LLVMBuildAlloca(builder, type, "");
  LLVMBuildStore(builder, LLVMConstNull(type), variable);
  return variable;
}

static LLVMValueRef carry_flag(LLVMModuleRef module) {
  LLVMValueRef flag = LLVMGetNamedGlobal(module, PTX_CARRY_STAND_IN);
  return flag ? flag : LLVMAddGlobal(module, ir_int_type(64), PTX_CARRY_STAND_IN);
}

static LLVMValueRef place_of(const Statement *statement, PtxValue value) {
  if (value.kind == PTX_CARRY) return carry_flag(statement->module);
  gsize index = value.number;
  // An input such as "0"(x) is in that output's register.
  const char *constraint =
      index < statement->signature->count ? statement->signature->constraints[index] : "";
  if (g_ascii_isdigit(*constraint)) index = g_ascii_strtoull(constraint, NULL, 10);
  void *key = GSIZE_TO_POINTER(index);
  if (!g_hash_table_contains(statement->variables, key))
    g_hash_table_insert(statement->variables, key, add_variable(statement, ir_int_type(64)));
  return g_hash_table_lookup(statement->variables, key);
}

static LLVMValueRef load(const Statement *statement, PtxValue value) {
  if (value.kind == PTX_CONSTANT) return ir_int64((gint64)value.number);
  return LLVMBuildLoad2(statement->builder, ir_int_type(64), place_of(statement, value), "");
}

// ---- Steps ----

static void build_call(const Statement *statement, const PtxStep *step) {
  LLVMBuilderRef builder = statement->builder;
  LLVMTypeRef array = LLVMArrayType2(ir_int_type(64), PTX_MOST_VALUES);
  LLVMValueRef outputs = add_variable(statement, array), inputs = add_variable(statement, array);
  for (guint i = 0; i < step->input_count; i++)
    LLVMBuildStore(builder, load(statement, step->inputs[i]),
                   ir_build_offset(builder, inputs, ir_int64(8L * i)));
  LLVMValueRef arguments[] = {ir_int64((gint64)step->modifiers[0]),
                              ir_int64((gint64)step->modifiers[1]),
                              ir_int64((gint64)step->types),
                              ir_int32(step->output_count),
                              ir_int32(step->input_count),
                              outputs,
                              inputs};
  g_autofree char *name = g_strconcat(PTX_FUNCTION_PREFIX, step->function, NULL);
  ir_build_call(builder, name, ir_void_type(), arguments, G_N_ELEMENTS(arguments));
  for (guint i = 0; i < step->output_count; i++) {
    if (step->outputs[i].kind == PTX_NOTHING) continue;
    LLVMValueRef output = ir_build_offset(builder, outputs, ir_int64(8L * i));
    LLVMBuildStore(builder, LLVMBuildLoad2(builder, ir_int_type(64), output, ""),
                   place_of(statement, step->outputs[i]));
  }
}

// `blocks` has one for each step, and one for the end.
static void build_step(const Statement *statement, const PtxStep *step, LLVMBasicBlockRef *blocks,
                       guint index) {
  LLVMBuilderRef builder = statement->builder;
  LLVMPositionBuilderAtEnd(builder, blocks[index]);
  if (step->guard.kind != PTX_NOTHING) {
    LLVMBasicBlockRef guarded = ir_add_block(statement->function);
    LLVMBuildCondBr(builder, from_bits(builder, load(statement, step->guard), ir_int_type(1)),
                    guarded, blocks[index + 1]);
    LLVMPositionBuilderAtEnd(builder, guarded);
  }
  if (step->kind == PTX_EXIT) {
    ir_build_call(builder, PTX_EXIT_STAND_IN, ir_void_type(), NULL, 0);
    LLVMBuildUnreachable(builder);
    return;
  }
  if (step->kind == PTX_CALL) build_call(statement, step);
  LLVMBuildBr(builder, blocks[step->kind == PTX_BRANCH ? step->target : index + 1]);
}

static void take_inputs(const Statement *statement) {
  const Signature *signature = statement->signature;
  for (guint i = signature->output_count; i < signature->count; i++) {
    LLVMValueRef input = LLVMGetParam(statement->function, i - signature->output_count);
    // A constant stands in the text with its sign, and so fits an instruction of any width.
    LLVMBuildStore(statement->builder,
                   to_bits(statement->builder, input, *signature->constraints[i] == 'n'),
                   place_of(statement, (PtxValue){PTX_REGISTER, i}));
  }
}

static void return_outputs(const Statement *statement) {
  LLVMBuilderRef builder = statement->builder;
  LLVMTypeRef type = LLVMGlobalGetValueType(statement->function);
  guint count = statement->signature->output_count;
  LLVMValueRef result = count > 1 ? LLVMGetPoison(LLVMGetReturnType(type)) : NULL;
  for (guint i = 0; i < count; i++) {
    LLVMValueRef output = from_bits(builder, load(statement, (PtxValue){PTX_REGISTER, i}),
                                    operand_type(type, statement->signature, i));
    result = count > 1 ? LLVMBuildInsertValue(builder, result, output, i, "") : output;
  }
  if (result)
    LLVMBuildRet(builder, result);
  else
    LLVMBuildRetVoid(builder);
}

static LLVMValueRef build_function(const Unit *unit, LLVMTypeRef type, const Signature *signature,
                                   const GArray *steps) {
  LLVMValueRef function = LLVMAddFunction(unit->device, PTX_STATEMENT_NAME, type);
  LLVMBasicBlockRef entry = ir_add_block(function), start = ir_add_block(function);
  LLVMSetLinkage(function, LLVMInternalLinkage);
  ir_add_attribute(function, "convergent");
  ir_add_attribute(function, "nounwind");
  retarget_function(unit, function);
  g_autofree LLVMBasicBlockRef *blocks = g_new(LLVMBasicBlockRef, steps->len + 1);
  for (guint i = 0; i <= steps->len; i++) blocks[i] = ir_add_block(function);

  g_auto(LLVMBuilderRef) builder = ir_builder_at_end(entry);
  g_autoptr(GHashTable) variables = g_hash_table_new(NULL, NULL);
  Statement statement = {unit->device, function, builder, variables, signature};
  LLVMBuildBr(builder, start);
  LLVMPositionBuilderAtEnd(builder, start);
  take_inputs(&statement);
  LLVMBuildBr(builder, blocks[0]);
  for (guint i = 0; i < steps->len; i++)
    build_step(&statement, &g_array_index(steps, PtxStep, i), blocks, i);
  LLVMPositionBuilderAtEnd(builder, blocks[steps->len]);
  return_outputs(&statement);
  return function;
}

static bool has_functions(const Unit *unit, const GArray *steps, GError **error) {
  for (guint i = 0; i < steps->len; i++) {
    const PtxStep *step = &g_array_index(steps, PtxStep, i);
    g_autofree char *name = g_strconcat(PTX_FUNCTION_PREFIX, step->function, NULL);
    if (step->kind != PTX_CALL || LLVMGetNamedFunction(unit->device, name)) continue;
    g_set_error(error, PTX_ERROR, 0, "it is not marked with ACC_PTX of <acc/ptx.h>");
    return false;
  }
  return true;
}

LLVMValueRef ptx_statement_build(const Unit *unit, LLVMValueRef assembly, GError **error) {
  Signature signature = {0};
  bool is_known = read_signature(assembly, &signature, error);
  g_auto(GStrv) constraints = signature.constraints;
  g_autofree char *text = template_of(assembly);
  g_autoptr(PtxProgram) program = is_known ? ptx_program_read(text, signature.count, error) : NULL;
  if (!program || !has_functions(unit, program->steps, error)) return NULL;
  return build_function(unit, LLVMGetInlineAsmFunctionType(assembly), &signature, program->steps);
}
