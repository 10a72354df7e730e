#include "ptx/opcode.h"

#include <acc/cpu/compiled/ptx/codes.h>
#include <string.h>

#define TYPE_NAME(name, width) #name,
#define NAME(name) #name,
static const char *const type_names[] = {ACC_PTX_TYPES_(TYPE_NAME) NULL};
static const char *const modifier_names[] = {ACC_PTX_MODIFIERS_(NAME) NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(modifier_names) <= 128);

static int index_of(const char *const *names, const char *word) {
  for (int i = 0; names[i]; i++)
    if (g_str_equal(names[i], word)) return i;
  return -1;
}

// `list` has single spaces between its words, and ends at a comma or at the end of the string.
static bool list_has(const char *list, const char *word) {
  for (;; list++) {
    gsize length = strcspn(list, " ,");
    if (length && length == strlen(word) && strncmp(list, word, length) == 0) return true;
    list += length;
    if (*list != ' ') return false;
  }
}

// The length of the opcode in `list` that `word` starts with, or 0.
static gsize leading_opcode(const char *list, const char *word) {
  for (;; list++) {
    gsize length = strcspn(list, " ");
    if (strncmp(list, word, length) == 0 && (!word[length] || word[length] == '.')) return length;
    list += length;
    if (!*list) return 0;
  }
}

static void add_modifier(PtxOpcode *opcode, const char *modifier) {
  int code = index_of(modifier_names, g_str_equal(modifier, "shared::cta") ? "shared" : modifier);
  if (code >= 0) opcode->step.modifiers[code / 64] |= 1ULL << code % 64;
  if (list_has("v2 v4 x2 x4", modifier)) opcode->vector_length = modifier[1] - '0';
  opcode->has_policy |= g_str_equal(modifier, "L2::cache_hint");
  opcode->writes_carry |= code == accPtx_cc;
}

bool opcode_match(const char *word, const PtxForm *form, PtxOpcode *opcode) {
  gsize length = leading_opcode(form->opcodes, word);
  if (!length) return false;
  g_autofree char *name = g_strndup(word, length);
  *opcode = (PtxOpcode){.vector_length = 1, .reads_carry = list_has("addc subc madc", name)};
  opcode->step.function = form->function ? form->function : g_intern_string(name);
  opcode->step.kind = g_str_equal(name, "bra")    ? PTX_BRANCH
                      : g_str_equal(name, "exit") ? PTX_EXIT
                                                  : PTX_CALL;

  g_auto(GStrv) parts = g_strsplit(word + length, ".", -1);
  const char *types = form->types;
  guint type_count = 0, required_count = 0;
  for (char **part = *parts ? parts + 1 : parts; *part; part++) {
    bool is_required = list_has(form->required, *part);
    required_count += is_required;
    if (is_required || list_has(form->optional, *part)) {
      add_modifier(opcode, *part);
      continue;
    }
    if (!list_has(types, *part)) return false;
    opcode->step.types |= (guint64)index_of(type_names, *part) << 8 * type_count++;
    types += strcspn(types, ",");
    types += *types == ',';
  }
  bool has_every_type = !*types;
  return has_every_type && required_count == (*form->required ? 1 : 0);
}
