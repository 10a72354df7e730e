// The sections, symbols and relocations of an object file.
#pragma once

#include "verify/compare/objects/disassembler.h"

#include <elf.h>
#include <llvm-c/Types.h>
#include <stdbool.h>

typedef struct {
  const char *name;
  Elf64_Shdr header;
  const guint8 *bytes; // NULL if they are all zero.
  guint index;
} Section;

typedef struct {
  const char *name;
  Elf64_Sym entry;
  const Section *section; // NULL unless it is defined in one that is loaded.
} Symbol;

typedef struct {
  const Section *section;
  Elf64_Rela entry;
  const Symbol *symbol;
  gint64 aim; // The offset in the symbol's section that it points at.
} Relocation;

typedef struct {
  LLVMMemoryBufferRef buffer;
  LLVMBinaryRef binary;
  guint machine;
  Disassembler *disassembler; // NULL if its instructions cannot be read.
  GArray *sections, *symbols;
  GArray *relocations; // Those in loaded sections. Each section's are in the order of offsets.
} ElfFile;

ElfFile *elf_file_read(const char *path, GError **error);
void elf_file_free(ElfFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ElfFile, elf_file_free)

bool section_is_loaded(const Section *section);
bool section_is_code(const Section *section);
