#include "verify/compare/objects/disassembler.h"

#include <elf.h>
#include <llvm-c/Disassembler.h>
#include <llvm-c/Target.h>

Disassembler *disassembler_new(guint machine) {
  LLVMInitializeAllTargetInfos();
  LLVMInitializeAllTargetMCs();
  LLVMInitializeAllDisassemblers();
  const char *triple = machine == EM_X86_64    ? "x86_64-linux-gnu"
                       : machine == EM_AARCH64 ? "aarch64-linux-gnu"
                                               : NULL;
  return triple ? LLVMCreateDisasm(triple, NULL, 0, NULL, NULL) : NULL;
}

void disassembler_free(Disassembler *disassembler) {
  if (disassembler) LLVMDisasmDispose(disassembler);
}

gsize disassembler_read(Disassembler *disassembler, const guint8 *code, gsize size, gsize offset,
                        char **text) {
  char line[256] = "";
  gsize length = LLVMDisasmInstruction(disassembler, (guint8 *)code + offset, size - offset, offset,
                                       line, sizeof line);
  if (text)
    *text = g_strdup(length ? g_strstrip(g_strdelimit(line, "\t", ' ')) : "(no instruction)");
  return MAX(length, 1);
}
