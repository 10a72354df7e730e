// Cuts each section into pieces at its symbols and wherever something points into it, and then
// joins the pieces by their relocations.
#include "verify/compare/objects/object.h"

#include "source/paths.h"
#include "verify/compare/objects/elf_file.h"

#include <string.h>

typedef struct {
  gsize start, end;
} Extent;

// How one section is cut.
typedef struct {
  GArray *cuts;      // Of gsize: where pieces start.
  GArray *variables; // Of Extent: the parts that symbols cover, which are never cut.
  GPtrArray *pieces; // In the order of their addresses.
} Layout;

struct Object {
  ElfFile *file;
  char *module_id;
  GStringChunk *names;
  GArray *layouts; // One for each section.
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

static void add_layout(Object *object) {
  Layout layout = {g_array_new(FALSE, TRUE, sizeof(gsize)),
                   g_array_new(FALSE, FALSE, sizeof(Extent)), g_ptr_array_new()};
  g_array_set_size(layout.cuts, 1); // At 0.
  g_array_append_val(object->layouts, layout);
}

static void clear_layout(void *data) {
  Layout *layout = data;
  g_array_unref(layout->cuts);
  g_array_unref(layout->variables);
  g_ptr_array_unref(layout->pieces);
}

static Layout *layout_of(const Object *object, const Section *section) {
  return &g_array_index(object->layouts, Layout, section->index);
}

static bool is_local(const Symbol *symbol) {
  return ELF64_ST_BIND(symbol->entry.st_info) == STB_LOCAL;
}

// Not a section's own symbol, or a label inside a function or a table.
static bool names_piece(const Symbol *symbol) {
  guint type = ELF64_ST_TYPE(symbol->entry.st_info);
  return symbol->section && type != STT_SECTION && (type != STT_NOTYPE || !is_local(symbol));
}

static void cut_at_symbol(Object *object, const Symbol *symbol) {
  if (!names_piece(symbol)) return;
  Layout *layout = layout_of(object, symbol->section);
  Extent extent = {symbol->entry.st_value, symbol->entry.st_value + symbol->entry.st_size};
  g_array_append_val(layout->cuts, extent.start);
  g_array_append_val(layout->cuts, extent.end);
  g_array_append_val(layout->variables, extent);
}

// Data with no symbol is cut wherever something points into it.
static void cut_at_aim(Object *object, const Relocation *relocation) {
  const Section *section = relocation->symbol->section;
  if (!section || section_is_code(section) || relocation->aim <= 0) return;
  Layout *layout = layout_of(object, section);
  gsize aim = (gsize)relocation->aim;
  for (guint i = 0; i < layout->variables->len; i++) {
    const Extent *extent = &g_array_index(layout->variables, Extent, i);
    if (extent->start <= aim && aim < extent->end) return;
  }
  g_array_append_val(layout->cuts, aim);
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

static void make_pieces(Object *object, const Section *section) {
  static const char *const of_device[] = {".nv_fatbin", "__nv_relfatbin", "__nv_module_id", ".nvHR",
                                          NULL};
  // Any other section is there to be found by its name, by the loader or by the program.
  static const char *const ordinary[] = {".text",  ".data",     ".rodata", ".bss",
                                         ".tdata", ".tbss",     ".ldata",  ".lrodata",
                                         ".lbss",  ".eh_frame", ".sframe", ".gcc_except_table",
                                         NULL};
  Layout *layout = layout_of(object, section);
  gsize size = section->header.sh_size;
  g_array_append_val(layout->cuts, size);
  g_array_sort(layout->cuts, compare_cuts);
  for (guint i = 0; i + 1 < layout->cuts->len; i++) {
    gsize start = g_array_index(layout->cuts, gsize, i);
    gsize end = MIN(g_array_index(layout->cuts, gsize, i + 1), size);
    if (start >= end && (size > 0 || i > 0)) continue;
    Piece *piece =
        add_piece(object, (Piece){.section = section->name,
                                  .is_code = section_is_code(section),
                                  .is_writable = section->header.sh_flags & SHF_WRITE,
                                  .is_device_code = has_any_prefix(section->name, of_device),
                                  .start = start,
                                  .size = end - start,
                                  .bytes = section->bytes ? section->bytes + start : NULL});
    g_ptr_array_add(layout->pieces, piece);
    if (has_any_prefix(section->name, ordinary) || piece->is_device_code) continue;
    g_autofree char *name = g_strdup_printf("%s, part %u", section->name, layout->pieces->len);
    add_export(object, plain_name(object, name, false), (Export){.piece = piece});
  }
}

// An offset outside the section, as in `table - 1`, belongs to the nearest piece.
static Piece *piece_at(const Object *object, const Section *section, gint64 offset) {
  const Layout *layout = layout_of(object, section);
  guint low = 0, high = layout->pieces->len;
  while (high - low > 1) {
    guint middle = (low + high) / 2;
    const Piece *piece = layout->pieces->pdata[middle];
    if ((gint64)piece->start <= offset)
      low = middle;
    else
      high = middle;
  }
  return layout->pieces->pdata[low];
}

static void apply_symbol(Object *object, const Symbol *symbol) {
  const Elf64_Sym *entry = &symbol->entry;
  bool is_common = entry->st_shndx == SHN_COMMON;
  if (!is_common && !names_piece(symbol)) return;
  Piece *piece =
      is_common ? add_piece(object,
                            (Piece){.section = ".bss", .is_writable = true, .size = entry->st_size})
                : piece_at(object, symbol->section, (gint64)entry->st_value);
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
    reference.target = piece_at(object, symbol->section, relocation->aim);
    reference.addend += (gint64)symbol->entry.st_value - (gint64)reference.target->start;
  } else {
    reference.symbol = plain_name(object, symbol->name, false);
  }
  return reference;
}

// No instruction refers to a function's handlers. Its entry in .eh_frame names it, and then them.
static void join_pieces(Object *object) {
  Piece *unwound = NULL;
  for (guint i = 0; i < object->file->relocations->len; i++) {
    const Relocation *relocation = &g_array_index(object->file->relocations, Relocation, i);
    Reference reference = reference_of(object, relocation);
    if (!g_str_equal(relocation->section->name, ".eh_frame")) {
      Piece *piece = piece_at(object, relocation->section, (gint64)reference.offset);
      reference.offset -= piece->start;
      g_array_append_val(piece->references, reference);
    } else if (!reference.target || reference.target->is_code) {
      unwound = reference.target;
    } else if (unwound) {
      unwound->handlers = reference.target;
    }
  }
}

static void build_graph(Object *object) {
  const ElfFile *file = object->file;
  for (guint i = 0; i < file->sections->len; i++) add_layout(object);
  for (guint i = 0; i < file->symbols->len; i++)
    cut_at_symbol(object, &g_array_index(file->symbols, Symbol, i));
  for (guint i = 0; i < file->relocations->len; i++)
    cut_at_aim(object, &g_array_index(file->relocations, Relocation, i));
  for (guint i = 0; i < file->sections->len; i++) {
    const Section *section = &g_array_index(file->sections, Section, i);
    if (section_is_loaded(section)) make_pieces(object, section);
  }
  for (guint i = 0; i < file->symbols->len; i++)
    apply_symbol(object, &g_array_index(file->symbols, Symbol, i));
  join_pieces(object);
}

static int compare_keys(const void *a, const void *b, G_GNUC_UNUSED void *data) {
  return strcmp(a, b);
}

Object *object_read(const char *path, const char *module_id, GError **error) {
  ElfFile *file = elf_file_read(path, error);
  if (!file) return NULL;
  Object *object = g_new(Object, 1);
  *object = (Object){.file = file,
                     .module_id = module_id && *module_id ? g_strdup(module_id) : NULL,
                     .names = g_string_chunk_new(1 << 16),
                     .layouts = g_array_new(FALSE, FALSE, sizeof(Layout)),
                     .pieces = g_ptr_array_new_with_free_func(piece_free),
                     .exports = g_tree_new_full(compare_keys, NULL, NULL, g_free)};
  g_array_set_clear_func(object->layouts, clear_layout);
  build_graph(object);
  return object;
}

void object_free(Object *object) {
  if (!object) return;
  g_tree_unref(object->exports);
  g_ptr_array_unref(object->pieces);
  g_array_unref(object->layouts);
  g_string_chunk_free(object->names);
  g_free(object->module_id);
  elf_file_free(object->file);
  g_free(object);
}

GTree *object_exports(const Object *object) { return object->exports; }

const GPtrArray *object_pieces(const Object *object) { return object->pieces; }

Disassembler *object_disassembler(const Object *object) { return object->file->disassembler; }
