// <acc/cpu/compiled/openmp.h> has a form of each call that clang makes for the common directives.
#include "compiler/host/host.h"

#include <string.h>

#define CLANG_PREFIX "__kmpc_"
#define FORM_PREFIX "accCpuOpenMp_"
// Clang's lock for a critical section is this, the section's name, and ".var".
#define LOCK_PREFIX ".gomp_critical_user_"

// As in that header, after the three parameters that every region has.
enum { MOST_FORK_ARGUMENTS = 3 + 64 };

static bool shares_too_much(LLVMValueRef function) {
  EACH_USE (use, function)
    if (ir_callee(LLVMGetUser(use)) &&
        LLVMGetNumArgOperands(LLVMGetUser(use)) > MOST_FORK_ARGUMENTS)
      return true;
  return false;
}

// A critical section must exclude those of the same name in GCC's objects.
static void share_lock(LLVMValueRef lock) {
  const char *name = ir_name(lock) + strlen(LOCK_PREFIX);
  g_autofree char *of_gcc = g_strndup(ir_name(lock), strlen(ir_name(lock)) - strlen(".var"));
  if (g_str_equal(name, ".var"))
    LLVMReplaceAllUsesWith(lock, LLVMConstNull(ir_pointer_type()));
  else
    ir_rename(lock, of_gcc);
}

// A source with no directive then needs no library, as with GCC.
static void let_forms_go(LLVMModuleRef module) {
  LLVMValueRef list = LLVMGetNamedGlobal(module, "llvm.compiler.used");
  if (!list) return;
  LLVMValueRef entries = LLVMGetInitializer(list);
  g_autoptr(GPtrArray) others = g_ptr_array_new();
  for (int i = 0; i < LLVMGetNumOperands(entries); i++)
    if (!g_str_has_prefix(ir_name(LLVMGetOperand(entries, i)), FORM_PREFIX))
      g_ptr_array_add(others, LLVMGetOperand(entries, i));
  LLVMDeleteGlobal(list);
  entries = LLVMConstArray2(ir_pointer_type(), (LLVMValueRef *)others->pdata, others->len);
  if (!others->len) return;
  list = LLVMAddGlobal(module, LLVMTypeOf(entries), "llvm.compiler.used");
  LLVMSetInitializer(list, entries);
  LLVMSetLinkage(list, LLVMAppendingLinkage);
  LLVMSetSection(list, "llvm.metadata");
}

bool connect_openmp(const Unit *unit, GError **error) {
  let_forms_go(unit->host);
  EACH_FUNCTION (function, unit->host) {
    if (!g_str_has_prefix(ir_name(function), CLANG_PREFIX)) continue;
    const char *name = ir_name(function) + strlen(CLANG_PREFIX);
    g_autofree char *form_name = g_strconcat(FORM_PREFIX, name, NULL);
    LLVMValueRef form = LLVMGetNamedFunction(unit->host, form_name);
    if (!form || shares_too_much(function)) {
      g_set_error(error, COMPILER_ERROR, 0, "it lacks a form of OpenMP that the source uses (%s)",
                  name);
      return false;
    }
    LLVMReplaceAllUsesWith(function, form);
  }
  EACH_GLOBAL (global, unit->host)
    if (g_str_has_prefix(ir_name(global), LOCK_PREFIX)) share_lock(global);
  return true;
}
