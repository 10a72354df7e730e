// A report names the line of the program, and not that of an atomic function or of std::swap.
#include "compiler/check/check.h"

#include "compiler/ir/records.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

LLVMValueRef site_text(const Unit *unit, const char *text) {
  g_autofree char *name = g_strconcat(CHECK_NAME "text.", text, NULL);
  LLVMValueRef global = LLVMGetNamedGlobal(unit->device, name);
  if (global) return global;
  global = ir_string(unit->device, text);
  ir_rename(global, name);
  return global;
}

static char *file_of(LLVMMetadataRef location) {
  LLVMMetadataRef file = LLVMDIScopeGetFile(LLVMDILocationGetScope(location));
  if (!file) return g_strdup("<unknown>");
  unsigned length;
  const char *text = LLVMDIFileGetFilename(file, &length);
  g_autofree char *name = g_strndup(text, length);
  text = LLVMDIFileGetDirectory(file, &length);
  g_autofree char *folder = g_strndup(text, length);
  return g_canonicalize_filename(name, folder && g_path_is_absolute(folder) ? folder : NULL);
}

static bool is_of_library(LLVMMetadataRef location) {
  g_autofree char *file = file_of(location);
  return strstr(file, "/include/acc/") || strstr(file, "/interface/acc/") ||
         strstr(file, "/include/c++/") || strstr(file, "/include/cccl/") ||
         g_str_has_prefix(file, "/usr/include/");
}

static LLVMMetadataRef location_of(LLVMValueRef instruction) {
  LLVMMetadataRef innermost = LLVMInstructionGetDebugLoc(instruction);
  for (LLVMMetadataRef at = innermost; at; at = LLVMDILocationGetInlinedAt(at))
    if (LLVMDILocationGetLine(at) && !is_of_library(at)) return at;
  // A copy of an argument has no line, but its call does.
  LLVMValueRef next = LLVMGetNextInstruction(instruction);
  return innermost || !next ? innermost : location_of(next);
}

LLVMValueRef site_add(const Unit *unit, LLVMValueRef instruction, gsize bytes, gsize alignment,
                      unsigned flags) {
  LLVMMetadataRef location = location_of(instruction);
  g_autofree char *file = location ? file_of(location) : g_strdup("<unknown>");
  LLVMValueRef null = LLVMConstNull(ir_pointer_type());
  LLVMValueRef record =
      RECORD(unit, accCpuSite, site_text(unit, file),
             ir_int32(location ? LLVMDILocationGetLine(location) : 0),
             ir_int32(location ? LLVMDILocationGetColumn(location) : 0), ir_int32((gint64)bytes),
             ir_int32((gint64)alignment), ir_int32(flags), ir_int32(0), null, null);
  LLVMValueRef site = LLVMAddGlobal(unit->device, LLVMTypeOf(record), CHECK_NAME "site");
  LLVMSetInitializer(site, record);
  LLVMSetLinkage(site, LLVMPrivateLinkage);
  return site;
}
