// LLVM 22's vectoriser crashes on some loops that reduce with maxnum or minnum, for which it builds
// a second path in case of a NaN. It needs none for maximumnum and minimumnum, which give the same
// for a quiet NaN and, as a GPU does, take -0 to be below +0. They cost more instructions, so only
// calls that may be reductions are replaced.
#include "compiler/loops/body.h"

#include <string.h>

static const char *replacement_for(LLVMValueRef value) {
  LLVMValueRef callee = LLVMIsACallInst(value) ? ir_callee(value) : NULL;
  if (!callee) return NULL;
  if (g_str_has_prefix(ir_name(callee), "llvm.maxnum.")) return "llvm.maximumnum";
  return g_str_has_prefix(ir_name(callee), "llvm.minnum.") ? "llvm.minimumnum" : NULL;
}

static bool feeds_phi(LLVMValueRef call) {
  g_autoptr(GPtrArray) users = ir_users(call);
  EACH_OF (LLVMValueRef, user, users)
    if (LLVMIsAPHINode(user)) return true;
  return false;
}

void make_extremes_reducible(LLVMValueRef function) {
  EACH_INSTRUCTION (call, function) {
    const char *name = replacement_for(call);
    if (!name || !feeds_phi(call)) continue;
    LLVMTypeRef type = LLVMTypeOf(call);
    LLVMValueRef callee = LLVMGetIntrinsicDeclaration(
        LLVMGetGlobalParent(function), LLVMLookupIntrinsicID(name, strlen(name)), &type, 1);
    LLVMSetOperand(call, LLVMGetNumArgOperands(call), callee);
  }
}
