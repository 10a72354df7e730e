// <acc/cpu/compiled/qualifiers.h> turns __host__, __device__, __constant__ and __managed__ into
// annotations, which clang lists in one global.
#include "compiler/device/device.h"

static LLVMValueRef without_cast(LLVMValueRef constant) {
  return LLVMIsAConstantExpr(constant) ? LLVMGetOperand(constant, 0) : constant;
}

static unsigned mark_named(const char *name) {
  if (g_str_equal(name, "acc.host")) return MARK_HOST;
  if (g_str_equal(name, "acc.device")) return MARK_DEVICE;
  if (g_str_equal(name, "acc.constant")) return MARK_CONSTANT;
  return g_str_equal(name, "acc.managed") ? MARK_MANAGED : 0;
}

// A value of the table has the marks in its low bits, and above them the line.
enum { MARK_BITS = 4 };

unsigned marks_of(GHashTable *marks, LLVMValueRef global) {
  return GPOINTER_TO_SIZE(g_hash_table_lookup(marks, global)) % (1 << MARK_BITS);
}

unsigned marks_line(GHashTable *marks, LLVMValueRef global) {
  return GPOINTER_TO_SIZE(g_hash_table_lookup(marks, global)) >> MARK_BITS;
}

GHashTable *marks_read(LLVMModuleRef module) {
  GHashTable *marks = g_hash_table_new(NULL, NULL);
  LLVMValueRef list = LLVMGetNamedGlobal(module, ANNOTATIONS);
  for (int i = 0; list && i < LLVMGetNumOperands(LLVMGetInitializer(list)); i++) {
    LLVMValueRef entry = LLVMGetOperand(LLVMGetInitializer(list), i);
    LLVMValueRef global = without_cast(LLVMGetOperand(entry, 0));
    size_t length;
    const char *name =
        LLVMGetAsString(LLVMGetInitializer(without_cast(LLVMGetOperand(entry, 1))), &length);
    gsize line = LLVMConstIntGetZExtValue(LLVMGetOperand(entry, 3));
    g_hash_table_insert(
        marks, global,
        GSIZE_TO_POINTER(line << MARK_BITS | marks_of(marks, global) | mark_named(name)));
  }
  return marks;
}
