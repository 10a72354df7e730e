// Statements: blocks, declarations, labels and instructions.
#include "ptx/operands.h"

#include <string.h>

enum { MOST_DEPTH = 64, MOST_REGISTERS = 1 << 16 };

// A branch whose label has yet to be found.
typedef struct {
  guint step;
  char *label;
} Jump;

static void clear_jump(void *jump) { g_free(((Jump *)jump)->label); }
static void clear_declaration(void *declared) { g_free(((PtxDeclaration *)declared)->name); }

static bool is_name(const char *word) {
  return !g_ascii_isdigit(word[*word == '%']) && !strpbrk(word, ".:");
}

static bool read_declared_name(PtxReader *reader, bool is_predicate) {
  g_autofree char *name = reader_word(reader);
  if (!name || !is_name(name)) return reader_fail_here(reader);
  guint64 count = 0;
  if (reader_take(reader, '<')) {
    g_autofree char *digits = reader_word(reader);
    if (!digits || !g_ascii_string_to_unsigned(digits, 10, 1, MOST_REGISTERS, &count, NULL) ||
        !reader_take(reader, '>'))
      return reader_fail_here(reader);
  }
  PtxDeclaration declared = {g_steal_pointer(&name), (guint)count, reader->program->register_count,
                             is_predicate};
  g_array_append_val(reader->declarations, declared);
  reader->program->register_count += MAX((guint)count, 1);
  return reader->program->register_count <= MOST_REGISTERS ||
         reader_fail(reader, "there are more than %d registers", MOST_REGISTERS);
}

// `attached` is what follows ".reg" with no space between.
static bool read_declaration(PtxReader *reader, const char *attached) {
  g_autofree char *type = *attached ? g_strdup(attached) : reader_word(reader);
  if (!type) return reader_fail_here(reader);
  if (!g_regex_match_simple("^\\.(pred|[bsu](8|16|32|64)|f(16|16x2|32|64))$", type, 0, 0))
    return reader_fail(reader, "a register of the type %s is not known", type);
  do
    if (!read_declared_name(reader, g_str_equal(type, ".pred"))) return false;
  while (reader_take(reader, ','));
  return reader_expect(reader, ';');
}

static bool read_label_of_branch(PtxReader *reader, GArray *jumps) {
  Jump jump = {reader->program->steps->len, reader_word(reader)};
  if (!jump.label) return reader_fail_here(reader);
  g_array_append_val(jumps, jump);
  return true;
}

static const PtxForm *next_form(const PtxForm *form, const char *word, PtxOpcode *opcode) {
  while (form->opcodes && !opcode_match(word, form, opcode)) form++;
  return form->opcodes ? form : NULL;
}

static bool read_instruction(PtxReader *reader, const char *word, PtxValue guard, GArray *jumps) {
  PtxOpcode opcode;
  const PtxForm *form = next_form(ptx_forms, word, &opcode);
  if (!form) return reader_fail(reader, "the instruction %s is not known", word);
  if (opcode.step.kind == PTX_BRANCH) {
    if (!read_label_of_branch(reader, jumps)) return false;
  } else {
    Operands operands;
    if (!operands_read(reader, &operands)) return false;
    while (form && !operands_fit(&operands, form, &opcode))
      form = next_form(form + 1, word, &opcode);
    if (!form)
      return reader_fail(reader, "the instruction %s is not known with such operands", word);
  }
  opcode.step.guard = guard;
  g_array_append_val(reader->program->steps, opcode.step);
  return reader_expect(reader, ';');
}

static bool read_statement(PtxReader *reader, GHashTable *labels, GArray *jumps) {
  Element guard = {0};
  bool is_guarded = reader_take(reader, '@');
  if (is_guarded && !element_read(reader, &guard)) return false;
  if (is_guarded && !guard.is_predicate) return reader_fail(reader, "a guard is no predicate");
  g_autofree char *word = reader_word(reader);
  if (!word) return reader_fail_here(reader);
  if (!is_guarded && g_str_has_prefix(word, ".reg"))
    return read_declaration(reader, word + strlen(".reg"));
  if (!is_guarded && is_name(word) && reader_take(reader, ':')) {
    g_hash_table_insert(labels, g_steal_pointer(&word),
                        GUINT_TO_POINTER(reader->program->steps->len));
    return true;
  }
  return read_instruction(reader, word, guard.value, jumps);
}

// The jumps from `first` on are those within the block that has `labels`.
static void resolve_jumps(PtxProgram *program, GArray *jumps, guint first, GHashTable *labels) {
  for (guint i = jumps->len; i-- > first;) {
    const Jump *jump = &g_array_index(jumps, Jump, i);
    void *target;
    if (!g_hash_table_lookup_extended(labels, jump->label, NULL, &target)) continue;
    g_array_index(program->steps, PtxStep, jump->step).target = GPOINTER_TO_UINT(target);
    g_array_remove_index(jumps, i);
  }
}

static bool read_block(PtxReader *reader, GArray *jumps, int depth) {
  if (depth > MOST_DEPTH) return reader_fail(reader, "blocks are nested too deeply");
  g_autoptr(GHashTable) labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  guint outer_declarations = reader->declarations->len, outer_jumps = jumps->len;
  while (reader_peek(reader) && reader_peek(reader) != '}') {
    if (reader_take(reader, ';')) continue;
    if (reader_take(reader, '{') ? !read_block(reader, jumps, depth + 1)
                                 : !read_statement(reader, labels, jumps))
      return false;
  }
  if (reader_take(reader, '}') != (depth > 0))
    return reader_fail(reader, "a block is shared with another statement");
  resolve_jumps(reader->program, jumps, outer_jumps, labels);
  g_array_set_size(reader->declarations, outer_declarations);
  return true;
}

PtxProgram *ptx_program_read(const char *text, guint operand_count, GError **error) {
  g_autoptr(PtxProgram) program = g_new(PtxProgram, 1);
  *program = (PtxProgram){g_array_new(FALSE, FALSE, sizeof(PtxStep)), operand_count};
  g_autoptr(GArray) declarations = g_array_new(FALSE, FALSE, sizeof(PtxDeclaration));
  g_array_set_clear_func(declarations, clear_declaration);
  g_autoptr(GArray) jumps = g_array_new(FALSE, FALSE, sizeof(Jump));
  g_array_set_clear_func(jumps, clear_jump);
  PtxReader reader = {text, operand_count, program, declarations, error};
  if (!read_block(&reader, jumps, 0)) return NULL;
  if (jumps->len == 0) return g_steal_pointer(&program);
  reader_fail(&reader, "the label %s is not in this statement",
              g_array_index(jumps, Jump, 0).label);
  return NULL;
}

void ptx_program_free(PtxProgram *program) {
  g_array_unref(program->steps);
  g_free(program);
}
