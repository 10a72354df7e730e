// LLVM's C API reads the file, and gives its sections, symbols and their names. It has no calls for
// a section's flags, a symbol's binding or a relocation's addend, so those come from the ELF tables
// that it has found.
#include "verify/compare/objects/elf_file.h"

#include <llvm-c/Core.h>
#include <llvm-c/Object.h>
#include <string.h>

bool section_is_loaded(const Section *section) {
  return section->header.sh_flags & SHF_ALLOC && section->header.sh_type != SHT_NOTE;
}

bool section_is_code(const Section *section) { return section->header.sh_flags & SHF_EXECINSTR; }

static void read_sections(ElfFile *file, const Elf64_Ehdr *header) {
  const char *table = LLVMGetBufferStart(file->buffer) + header->e_shoff;
  LLVMSectionIteratorRef each = LLVMObjectFileCopySectionIterator(file->binary);
  for (; each && !LLVMObjectFileIsSectionIteratorAtEnd(file->binary, each);
       LLVMMoveToNextSection(each)) {
    const char *name = LLVMGetSectionName(each);
    Section section = {.name = name ? name : "", .index = file->sections->len};
    memcpy(&section.header, table + file->sections->len * sizeof section.header,
           sizeof section.header);
    if (section.header.sh_type != SHT_NOBITS && section.header.sh_type != SHT_NULL)
      section.bytes = (const guint8 *)LLVMGetSectionContents(each);
    g_array_append_val(file->sections, section);
  }
  if (each) LLVMDisposeSectionIterator(each);
}

static const Section *section_at(const ElfFile *file, gsize index) {
  const Section *section =
      index < file->sections->len ? &g_array_index(file->sections, Section, index) : NULL;
  return section && section_is_loaded(section) ? section : NULL;
}

static const guint8 *table_of_type(const ElfFile *file, guint type) {
  for (guint i = 0; i < file->sections->len; i++)
    if (g_array_index(file->sections, Section, i).header.sh_type == type)
      return g_array_index(file->sections, Section, i).bytes;
  return NULL;
}

static void read_symbols(ElfFile *file) {
  const guint8 *table = table_of_type(file, SHT_SYMTAB);
  const guint8 *large_indices = table_of_type(file, SHT_SYMTAB_SHNDX);
  g_array_append_val(file->symbols, ((Symbol){.name = ""})); // LLVM passes over this one.
  LLVMSymbolIteratorRef each = LLVMObjectFileCopySymbolIterator(file->binary);
  for (; each && table && !LLVMObjectFileIsSymbolIteratorAtEnd(file->binary, each);
       LLVMMoveToNextSymbol(each)) {
    gsize number = file->symbols->len;
    Symbol symbol = {.name = LLVMGetSymbolName(each)};
    memcpy(&symbol.entry, table + number * sizeof symbol.entry, sizeof symbol.entry);
    Elf64_Word index = symbol.entry.st_shndx < SHN_LORESERVE ? symbol.entry.st_shndx : SHN_UNDEF;
    if (symbol.entry.st_shndx == SHN_XINDEX && large_indices)
      memcpy(&index, large_indices + number * sizeof index, sizeof index);
    symbol.section = section_at(file, index);
    g_array_append_val(file->symbols, symbol);
  }
  if (each) LLVMDisposeSymbolIterator(each);
}

// On x86-64 such an addend counts from the end of the instruction, and not from the relocation.
static bool counts_from_instruction_end(const ElfFile *file, const Relocation *relocation) {
  guint type = ELF64_R_TYPE(relocation->entry.r_info);
  return file->machine == EM_X86_64 && file->disassembler && section_is_code(relocation->section) &&
         (type == R_X86_64_PC32 || type == R_X86_64_PLT32);
}

// A compiler refers to its private pieces as a section and an offset. `*instruction_end` is how far
// the section's instructions have been read.
static gint64 find_aim(const ElfFile *file, const Relocation *relocation, gsize *instruction_end) {
  const Elf64_Sym *symbol = &relocation->symbol->entry;
  if (ELF64_ST_TYPE(symbol->st_info) != STT_SECTION) return (gint64)symbol->st_value;
  const Section *section = relocation->section;
  gsize offset = relocation->entry.r_offset;
  if (!counts_from_instruction_end(file, relocation)) return relocation->entry.r_addend;
  while (*instruction_end <= offset)
    *instruction_end += disassembler_read(file->disassembler, section->bytes,
                                          section->header.sh_size, *instruction_end, NULL);
  return relocation->entry.r_addend + (gint64)(*instruction_end - offset);
}

static int compare_offsets(const void *a, const void *b) {
  Elf64_Addr left = ((const Elf64_Rela *)a)->r_offset, right = ((const Elf64_Rela *)b)->r_offset;
  return (left > right) - (left < right);
}

static void read_relocations(ElfFile *file, const Section *table) {
  const Section *section = section_at(file, table->header.sh_info);
  if (!section || !section->bytes) return;
  g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Elf64_Rela));
  g_array_append_vals(entries, table->bytes, (guint)(table->header.sh_size / sizeof(Elf64_Rela)));
  g_array_sort(entries, compare_offsets);
  gsize instruction_end = 0;
  for (guint i = 0; i < entries->len; i++) {
    Relocation relocation = {.section = section, .entry = g_array_index(entries, Elf64_Rela, i)};
    gsize number = ELF64_R_SYM(relocation.entry.r_info);
    if (number >= file->symbols->len || relocation.entry.r_offset >= section->header.sh_size)
      continue;
    relocation.symbol = &g_array_index(file->symbols, Symbol, number);
    relocation.aim = find_aim(file, &relocation, &instruction_end);
    g_array_append_val(file->relocations, relocation);
  }
}

static bool open_binary(ElfFile *file, const char *path, GError **error) {
  char *message = NULL;
  if (!LLVMCreateMemoryBufferWithContentsOfFile(path, &file->buffer, &message))
    file->binary = LLVMCreateBinary(file->buffer, NULL, &message);
  if (file->binary && LLVMBinaryGetType(file->binary) == LLVMBinaryTypeELF64L) return true;
  g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "cannot read the object: %s",
              message ? message : "it is not 64-bit little-endian ELF");
  LLVMDisposeMessage(message);
  return false;
}

ElfFile *elf_file_read(const char *path, GError **error) {
  g_autoptr(ElfFile) file = g_new(ElfFile, 1);
  *file = (ElfFile){.sections = g_array_new(FALSE, FALSE, sizeof(Section)),
                    .symbols = g_array_new(FALSE, FALSE, sizeof(Symbol)),
                    .relocations = g_array_new(FALSE, FALSE, sizeof(Relocation))};
  if (!open_binary(file, path, error)) return NULL;
  Elf64_Ehdr header;
  memcpy(&header, LLVMGetBufferStart(file->buffer), sizeof header);
  file->machine = header.e_machine;
  file->disassembler = disassembler_new(header.e_machine);
  read_sections(file, &header);
  read_symbols(file);
  for (guint i = 0; i < file->sections->len; i++) {
    const Section *section = &g_array_index(file->sections, Section, i);
    if (section->header.sh_type == SHT_RELA) read_relocations(file, section);
  }
  return g_steal_pointer(&file);
}

void elf_file_free(ElfFile *file) {
  if (!file) return;
  g_array_unref(file->relocations);
  g_array_unref(file->symbols);
  g_array_unref(file->sections);
  disassembler_free(file->disassembler);
  if (file->binary) LLVMDisposeBinary(file->binary);
  if (file->buffer) LLVMDisposeMemoryBuffer(file->buffer);
  g_free(file);
}
