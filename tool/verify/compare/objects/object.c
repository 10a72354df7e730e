// LLVM's C API reads the file, and gives its sections, symbols and their names. It has no calls for
// a section's flags, a symbol's binding or a relocation's addend, so those come from the ELF tables
// that it has found.
#include "verify/compare/objects/object.h"

#include <elf.h>
#include <llvm-c/Core.h>
#include <llvm-c/Object.h>
#include <string.h>

typedef struct {
  const char *name;
  Elf64_Shdr header;
  const guint8 *bytes;
  GArray *cuts;      // Of gsize: where pieces start.
  GArray *variables; // Of Extent: the parts that symbols cover, which are never cut.
  GPtrArray *pieces; // In the order of their addresses.
} Section;

typedef struct {
  gsize start, end;
} Extent;

typedef struct {
  const char *name;
  Elf64_Sym entry;
  Section *section; // NULL unless it is defined in one that is loaded.
} Symbol;

typedef struct {
  Section *section;
  Elf64_Rela entry;
  const Symbol *symbol;
  gint64 aim; // The offset in the symbol's section that it points at.
} Relocation;

struct Object {
  LLVMMemoryBufferRef buffer;
  LLVMBinaryRef binary;
  Disassembler *disassembler;
  guint machine;
  char *module_id;
  GStringChunk *names;
  GArray *sections, *symbols, *relocations;
  GPtrArray *pieces;
  GTree *exports;
};

static char *replace_all(const char *pattern, const char *text) {
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
  return g_regex_replace_literal(regex, text, -1, 0, "", 0, NULL);
}

// The id may end in a process number, whose width changes the lengths in mangled names.
char *object_without_module_id(const Object *object, const char *text) {
  if (!object->module_id || !strstr(text, object->module_id)) return g_strdup(text);
  g_autoptr(GString) plain = g_string_new(text);
  g_string_replace(plain, object->module_id, "_MODULE", 0);
  return replace_all("\\d+(?=_GLOBAL__N_|_INTERNAL_|__(wrapper__)?device_stub_|__MODULE)",
                     plain->str);
}

// Compilers number local names (count.0, f.part.1) and unnamed types (._anon_7) in the order in
// which they meet them, and name a file's initialiser after its first symbol.
static const char *plain_name(Object *object, const char *name, bool is_local) {
  g_autofree char *plain = object_without_module_id(object, name);
  bool may_be_numbered = is_local && (strchr(name, '.') || g_str_has_prefix(name, "_GLOBAL__sub_"));
  g_autofree char *unnumbered =
      may_be_numbered ? replace_all("\\d+\\._(anon_)?\\d+|\\.\\d+|(?<=^_GLOBAL__sub_.).*", plain)
                      : NULL;
  return g_string_chunk_insert_const(object->names, unnumbered ? unnumbered : plain);
}

static bool has_any_prefix(const char *name, const char *const *prefixes) {
  for (; *prefixes; prefixes++)
    if (g_str_has_prefix(name, *prefixes)) return true;
  return false;
}

static bool is_loaded(const Section *section) {
  return section->header.sh_flags & SHF_ALLOC && section->header.sh_type != SHT_NOTE;
}

static bool is_code(const Section *section) { return section->header.sh_flags & SHF_EXECINSTR; }

static void clear_section(void *data) {
  Section *section = data;
  g_array_unref(section->cuts);
  g_array_unref(section->variables);
  g_ptr_array_unref(section->pieces);
}

static void read_sections(Object *object, const Elf64_Ehdr *header) {
  const char *table = LLVMGetBufferStart(object->buffer) + header->e_shoff;
  LLVMSectionIteratorRef each = LLVMObjectFileCopySectionIterator(object->binary);
  for (; each && !LLVMObjectFileIsSectionIteratorAtEnd(object->binary, each);
       LLVMMoveToNextSection(each)) {
    const char *name = LLVMGetSectionName(each);
    Section section = {.name = name ? name : "",
                       .cuts = g_array_new(FALSE, TRUE, sizeof(gsize)),
                       .variables = g_array_new(FALSE, FALSE, sizeof(Extent)),
                       .pieces = g_ptr_array_new()};
    memcpy(&section.header, table + object->sections->len * sizeof section.header,
           sizeof section.header);
    if (section.header.sh_type != SHT_NOBITS && section.header.sh_type != SHT_NULL)
      section.bytes = (const guint8 *)LLVMGetSectionContents(each);
    g_array_set_size(section.cuts, 1); // At 0.
    g_array_append_val(object->sections, section);
  }
  if (each) LLVMDisposeSectionIterator(each);
}

static Section *section_at(const Object *object, gsize index) {
  Section *section =
      index < object->sections->len ? &g_array_index(object->sections, Section, index) : NULL;
  return section && is_loaded(section) ? section : NULL;
}

static const guint8 *table_of_type(const Object *object, guint type) {
  for (guint i = 0; i < object->sections->len; i++)
    if (g_array_index(object->sections, Section, i).header.sh_type == type)
      return g_array_index(object->sections, Section, i).bytes;
  return NULL;
}

static bool is_local(const Symbol *symbol) {
  return ELF64_ST_BIND(symbol->entry.st_info) == STB_LOCAL;
}

// Not a section's own symbol, or a label inside a function or a table.
static bool names_piece(const Symbol *symbol) {
  guint type = ELF64_ST_TYPE(symbol->entry.st_info);
  return symbol->section && type != STT_SECTION && (type != STT_NOTYPE || !is_local(symbol));
}

static void read_symbols(Object *object) {
  const guint8 *table = table_of_type(object, SHT_SYMTAB);
  const guint8 *large_indices = table_of_type(object, SHT_SYMTAB_SHNDX);
  g_array_append_val(object->symbols, ((Symbol){.name = ""})); // LLVM passes over this one.
  LLVMSymbolIteratorRef each = LLVMObjectFileCopySymbolIterator(object->binary);
  for (; each && table && !LLVMObjectFileIsSymbolIteratorAtEnd(object->binary, each);
       LLVMMoveToNextSymbol(each)) {
    gsize number = object->symbols->len;
    Symbol symbol = {.name = LLVMGetSymbolName(each)};
    memcpy(&symbol.entry, table + number * sizeof symbol.entry, sizeof symbol.entry);
    Elf64_Word index = symbol.entry.st_shndx < SHN_LORESERVE ? symbol.entry.st_shndx : SHN_UNDEF;
    if (symbol.entry.st_shndx == SHN_XINDEX && large_indices)
      memcpy(&index, large_indices + number * sizeof index, sizeof index);
    symbol.section = section_at(object, index);
    g_array_append_val(object->symbols, symbol);
    if (!names_piece(&symbol)) continue;
    Extent extent = {symbol.entry.st_value, symbol.entry.st_value + symbol.entry.st_size};
    g_array_append_val(symbol.section->cuts, extent.start);
    g_array_append_val(symbol.section->cuts, extent.end);
    g_array_append_val(symbol.section->variables, extent);
  }
  if (each) LLVMDisposeSymbolIterator(each);
}

// On x86-64 such an addend counts from the end of the instruction, and not from the relocation.
static bool counts_from_instruction_end(const Object *object, const Relocation *relocation) {
  guint type = ELF64_R_TYPE(relocation->entry.r_info);
  return object->machine == EM_X86_64 && object->disassembler && is_code(relocation->section) &&
         (type == R_X86_64_PC32 || type == R_X86_64_PLT32);
}

// A compiler refers to its private pieces as a section and an offset. `*instruction_end` is how far
// the section's instructions have been read.
static gint64 find_aim(const Object *object, const Relocation *relocation, gsize *instruction_end) {
  const Elf64_Sym *symbol = &relocation->symbol->entry;
  if (ELF64_ST_TYPE(symbol->st_info) != STT_SECTION) return (gint64)symbol->st_value;
  const Section *section = relocation->section;
  gsize offset = relocation->entry.r_offset;
  if (!counts_from_instruction_end(object, relocation)) return relocation->entry.r_addend;
  while (*instruction_end <= offset)
    *instruction_end += disassembler_read(object->disassembler, section->bytes,
                                          section->header.sh_size, *instruction_end, NULL);
  return relocation->entry.r_addend + (gint64)(*instruction_end - offset);
}

static int compare_offsets(const void *a, const void *b) {
  Elf64_Addr left = ((const Elf64_Rela *)a)->r_offset, right = ((const Elf64_Rela *)b)->r_offset;
  return (left > right) - (left < right);
}

static void read_relocations(Object *object, const Section *table) {
  Section *section = section_at(object, table->header.sh_info);
  if (!section || !section->bytes) return;
  g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Elf64_Rela));
  g_array_append_vals(entries, table->bytes, (guint)(table->header.sh_size / sizeof(Elf64_Rela)));
  g_array_sort(entries, compare_offsets);
  gsize instruction_end = 0;
  for (guint i = 0; i < entries->len; i++) {
    Relocation relocation = {.section = section, .entry = g_array_index(entries, Elf64_Rela, i)};
    gsize number = ELF64_R_SYM(relocation.entry.r_info);
    if (number >= object->symbols->len || relocation.entry.r_offset >= section->header.sh_size)
      continue;
    relocation.symbol = &g_array_index(object->symbols, Symbol, number);
    relocation.aim = find_aim(object, &relocation, &instruction_end);
    g_array_append_val(object->relocations, relocation);
  }
}

// Data with no symbol is cut wherever something points into it.
static void cut_at_aim(const Relocation *relocation) {
  const Section *section = relocation->symbol->section;
  if (!section || is_code(section) || relocation->aim <= 0) return;
  gsize aim = (gsize)relocation->aim;
  for (guint i = 0; i < section->variables->len; i++) {
    const Extent *extent = &g_array_index(section->variables, Extent, i);
    if (extent->start <= aim && aim < extent->end) return;
  }
  g_array_append_val(section->cuts, aim);
}

static void piece_free(void *data) {
  g_array_unref(((Piece *)data)->references);
  g_free(data);
}

static Piece *add_piece(Object *object, Piece model) {
  model.references = g_array_new(FALSE, FALSE, sizeof(Reference));
  Piece *piece = g_memdup2(&model, sizeof model);
  g_ptr_array_add(object->pieces, piece);
  return piece;
}

static void add_export(Object *object, const char *name, Export export) {
  g_tree_insert(object->exports, (char *)name, g_memdup2(&export, sizeof export));
}

static int compare_cuts(const void *a, const void *b) {
  gsize left = *(const gsize *)a, right = *(const gsize *)b;
  return (left > right) - (left < right);
}

static void make_pieces(Object *object, Section *section) {
  static const char *const of_device[] = {".nv_fatbin", "__nv_relfatbin", "__nv_module_id", ".nvHR",
                                          NULL};
  // Any other section is there to be found by its name, by the loader or by the program.
  static const char *const ordinary[] = {".text",  ".data",     ".rodata", ".bss",
                                         ".tdata", ".tbss",     ".ldata",  ".lrodata",
                                         ".lbss",  ".eh_frame", ".sframe", ".gcc_except_table",
                                         NULL};
  gsize size = section->header.sh_size;
  g_array_append_val(section->cuts, size);
  g_array_sort(section->cuts, compare_cuts);
  for (guint i = 0; i + 1 < section->cuts->len; i++) {
    gsize start = g_array_index(section->cuts, gsize, i);
    gsize end = MIN(g_array_index(section->cuts, gsize, i + 1), size);
    if (start >= end && (size > 0 || i > 0)) continue;
    Piece *piece =
        add_piece(object, (Piece){.section = section->name,
                                  .is_code = is_code(section),
                                  .is_writable = section->header.sh_flags & SHF_WRITE,
                                  .is_device_code = has_any_prefix(section->name, of_device),
                                  .start = start,
                                  .size = end - start,
                                  .bytes = section->bytes ? section->bytes + start : NULL});
    g_ptr_array_add(section->pieces, piece);
    if (has_any_prefix(section->name, ordinary) || piece->is_device_code) continue;
    g_autofree char *name = g_strdup_printf("%s, part %u", section->name, section->pieces->len);
    add_export(object, plain_name(object, name, false), (Export){.piece = piece});
  }
}

// An offset outside the section, as in `table - 1`, belongs to the nearest piece.
static Piece *piece_at(const Section *section, gint64 offset) {
  guint low = 0, high = section->pieces->len;
  while (high - low > 1) {
    guint middle = (low + high) / 2;
    *((gint64)((Piece *)section->pieces->pdata[middle])->start <= offset ? &low : &high) = middle;
  }
  return section->pieces->pdata[low];
}

static void apply_symbol(Object *object, const Symbol *symbol) {
  const Elf64_Sym *entry = &symbol->entry;
  bool is_common = entry->st_shndx == SHN_COMMON;
  if (!is_common && !names_piece(symbol)) return;
  Piece *piece =
      is_common ? add_piece(object,
                            (Piece){.section = ".bss", .is_writable = true, .size = entry->st_size})
                : piece_at(symbol->section, (gint64)entry->st_value);
  const char *name = plain_name(object, symbol->name, is_local(symbol));
  // Of several names for one piece, a global one is the best known. clang calls its strings .L.str.
  if ((!piece->name || !is_local(symbol)) && !g_str_has_prefix(symbol->name, ".L")) {
    piece->symbol = symbol->name;
    piece->name = name;
  }
  if (!is_local(symbol))
    add_export(object, name,
               (Export){piece, is_common ? 0 : entry->st_value - piece->start,
                        (guint)entry->st_info << 8 | entry->st_other});
}

static Reference reference_of(Object *object, const Relocation *relocation) {
  const Symbol *symbol = relocation->symbol;
  Reference reference = {.offset = relocation->entry.r_offset,
                         .type = ELF64_R_TYPE(relocation->entry.r_info),
                         .addend = relocation->entry.r_addend};
  if (is_local(symbol) && symbol->section) {
    reference.target = piece_at(symbol->section, relocation->aim);
    reference.addend += (gint64)symbol->entry.st_value - (gint64)reference.target->start;
  } else {
    reference.symbol = plain_name(object, symbol->name, false);
  }
  return reference;
}

// No instruction refers to a function's handlers. Its entry in .eh_frame names it, and then them.
static void join_pieces(Object *object) {
  Piece *unwound = NULL;
  for (guint i = 0; i < object->relocations->len; i++) {
    const Relocation *relocation = &g_array_index(object->relocations, Relocation, i);
    Reference reference = reference_of(object, relocation);
    if (!g_str_equal(relocation->section->name, ".eh_frame")) {
      Piece *piece = piece_at(relocation->section, (gint64)reference.offset);
      reference.offset -= piece->start;
      g_array_append_val(piece->references, reference);
    } else if (!reference.target || reference.target->is_code) {
      unwound = reference.target;
    } else if (unwound) {
      unwound->handlers = reference.target;
    }
  }
}

static void read_graph(Object *object, const Elf64_Ehdr *header) {
  read_sections(object, header);
  read_symbols(object);
  for (guint i = 0; i < object->sections->len; i++) {
    const Section *section = &g_array_index(object->sections, Section, i);
    if (section->header.sh_type == SHT_RELA) read_relocations(object, section);
  }
  for (guint i = 0; i < object->relocations->len; i++)
    cut_at_aim(&g_array_index(object->relocations, Relocation, i));
  for (guint i = 0; i < object->sections->len; i++)
    if (section_at(object, i)) make_pieces(object, section_at(object, i));
  for (guint i = 0; i < object->symbols->len; i++)
    apply_symbol(object, &g_array_index(object->symbols, Symbol, i));
  join_pieces(object);
}

static bool open_binary(Object *object, const char *path, GError **error) {
  char *message = NULL;
  if (!LLVMCreateMemoryBufferWithContentsOfFile(path, &object->buffer, &message))
    object->binary = LLVMCreateBinary(object->buffer, NULL, &message);
  if (object->binary && LLVMBinaryGetType(object->binary) == LLVMBinaryTypeELF64L) return true;
  g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "cannot read the object: %s",
              message ? message : "it is not 64-bit little-endian ELF");
  LLVMDisposeMessage(message);
  return false;
}

static int compare_keys(const void *a, const void *b, G_GNUC_UNUSED void *data) {
  return strcmp(a, b);
}

Object *object_read(const char *path, const char *module_id, GError **error) {
  g_autoptr(Object) object = g_new(Object, 1);
  *object = (Object){.module_id = module_id && *module_id ? g_strdup(module_id) : NULL,
                     .names = g_string_chunk_new(1 << 16),
                     .sections = g_array_new(FALSE, FALSE, sizeof(Section)),
                     .symbols = g_array_new(FALSE, FALSE, sizeof(Symbol)),
                     .relocations = g_array_new(FALSE, FALSE, sizeof(Relocation)),
                     .pieces = g_ptr_array_new_with_free_func(piece_free),
                     .exports = g_tree_new_full(compare_keys, NULL, NULL, g_free)};
  g_array_set_clear_func(object->sections, clear_section);
  if (!open_binary(object, path, error)) return NULL;
  Elf64_Ehdr header;
  memcpy(&header, LLVMGetBufferStart(object->buffer), sizeof header);
  object->machine = header.e_machine;
  object->disassembler = disassembler_new(header.e_machine);
  read_graph(object, &header);
  return g_steal_pointer(&object);
}

void object_free(Object *object) {
  if (!object) return;
  g_tree_unref(object->exports);
  g_ptr_array_unref(object->pieces);
  g_array_unref(object->relocations);
  g_array_unref(object->symbols);
  g_array_unref(object->sections);
  g_string_chunk_free(object->names);
  g_free(object->module_id);
  disassembler_free(object->disassembler);
  if (object->binary) LLVMDisposeBinary(object->binary);
  if (object->buffer) LLVMDisposeMemoryBuffer(object->buffer);
  g_free(object);
}

GTree *object_exports(const Object *object) { return object->exports; }

const GPtrArray *object_pieces(const Object *object) { return object->pieces; }

Disassembler *object_disassembler(const Object *object) { return object->disassembler; }
