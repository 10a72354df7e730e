#include "rewriters/edits/lane_memory.h"

#include <string.h>

// For code that no parse reached: the names that are volatile outside functions (types by typedef,
// and arrays such as members), and the file's shared arrays.
struct LaneMemory {
  const FileUses *file;
  GHashTable *types, *arrays, *shared;
};

static GHashTable *shared_arrays(const Tokens *tokens) {
  GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);
  bool in_declaration = false;
  for (int i = 0; i < tokens->count; i++) {
    if (tokens_is_any(tokens, i, "__shared__ ACC_EXTERN_SHARED")) in_declaration = true;
    if (tokens_is(tokens, i, ";")) in_declaration = false;
    if (in_declaration && tokens->items[i].kind == TOKEN_IDENTIFIER &&
        tokens_is_any(tokens, i + 1, "[ )"))
      g_hash_table_add(names, (char *)tokens->items[i].text);
  }
  return names;
}

// The variable that the `volatile` or type name at `keyword` declares, or -1.
static int declared_variable(const Tokens *tokens, int keyword) {
  int end = keyword;
  while (end < tokens->count && !tokens_is_any(tokens, end, "; , ( ) = [ {")) end++;
  bool named = tokens_at(tokens, end - 1)->kind == TOKEN_IDENTIFIER && end - 1 > keyword;
  return named && !tokens_is(tokens, end, "(") ? end - 1 : -1;
}

static void collect_volatiles(const FileUses *file, LaneMemory *known) {
  const Tokens *tokens = file->tokens;
  for (int i = 0; i < tokens->count; i++) {
    if (!tokens_is(tokens, i, "volatile") || file->function_of[i]) continue;
    int variable = declared_variable(tokens, i);
    if (variable < 0 || tokens_is(tokens, i - 1, "__device__")) continue;
    char *word = (char *)tokens->items[variable].text;
    if (tokens_is(tokens, i - 1, "typedef"))
      g_hash_table_add(known->types, word);
    else if (tokens_is(tokens, variable + 1, "["))
      g_hash_table_add(known->arrays, word);
  }
}

LaneMemory *lane_memory_new(const FileUses *file) {
  LaneMemory *memory = g_new(LaneMemory, 1);
  *memory = (LaneMemory){file, g_hash_table_new(g_str_hash, g_str_equal),
                         g_hash_table_new(g_str_hash, g_str_equal), shared_arrays(file->tokens)};
  for (guint i = 0; i < file->neighbours->len; i++) {
    const FileUses *other = file_uses_neighbour(file, i);
    if (other && (other == file || !other->kernel_source) &&
        tokens_first_spelled(other->tokens, "volatile") >= 0)
      collect_volatiles(other, memory);
  }
  return memory;
}

void lane_memory_free(LaneMemory *memory) {
  g_hash_table_unref(memory->types);
  g_hash_table_unref(memory->arrays);
  g_hash_table_unref(memory->shared);
  g_free(memory);
}

// Reads `name[i][j]`, `object.name[i]`, `((T *)name)[i]` and `*(name + i)`.
ElementAccess element_access_read(const FileUses *file, int name) {
  const Tokens *tokens = file->tokens;
  ElementAccess access = {tokens->items[name].text, name, name, -1, ACCESS_READ};
  int last = name + tokens_is(tokens, name + 1, ")");
  if (tokens_is(tokens, name - 1, "(") && tokens_is(tokens, name - 2, "*")) {
    access.first = name - 2;
    access.last = tokens_partner(tokens, name - 1);
  } else if (tokens_is(tokens, last + 1, "[")) {
    int first = expression_read_operand(tokens, last).first;
    while (last >= 0 && tokens_is(tokens, last + 1, "[")) last = tokens_partner(tokens, last + 1);
    access.first = first < 0 ? name : first;
    access.last = last;
  }
  if (access.last >= 0) access.kind = expression_access(file, name, access.first, access.last);
  return access;
}

// The variables of one function.
typedef struct {
  const LaneMemory *memory;
  const Function *function;
  bool fenced;          // A fence gives any shared array the effect of volatile.
  GHashTable *parsed;   // Each that the parse understood, to a branch in which it did.
  GHashTable *suspects; // Those through which lanes may pass values.
} Variables;

static void add_parsed(Variables *variables, int token) {
  const FileUses *file = variables->memory->file;
  for (const Fact *fact = file_uses_fact(file, token, FACT_ELEMENT); fact;
       fact = file_uses_next_fact(file, fact)) {
    g_hash_table_insert(variables->parsed, (char *)fact->text,
                        GINT_TO_POINTER(file->outline->branch_of[token]));
    bool uncached =
        (fact->traits & TRAIT_VOLATILE) || (variables->fenced && (fact->traits & TRAIT_SHARED));
    if (uncached && !(fact->traits & TRAIT_GLOBAL))
      g_hash_table_add(variables->suspects, (char *)fact->text);
  }
}

// Adds the variable at `token`, which looks like a suspect by its tokens. If the parse understood
// that variable in this branch, the parse's answer stands instead.
static void add_guessed(Variables *variables, int token) {
  const FileUses *file = variables->memory->file;
  char *word = (char *)file->tokens->items[token].text;
  void *found = NULL;
  if (g_hash_table_lookup_extended(variables->parsed, word, NULL, &found)) {
    int branch = GPOINTER_TO_INT(found);
    while (branch && branch != file->outline->branch_of[token])
      branch = outline_branch(file->outline, branch)->parent;
    if (branch == file->outline->branch_of[token]) return;
  }
  g_hash_table_add(variables->suspects, word);
}

// A kernel's parameter is global memory, and so is a pointer that comes from one.
static bool may_be_shared(const Variables *variables, int variable) {
  const FileUses *file = variables->memory->file;
  const Tokens *tokens = file->tokens;
  bool is_local = variable > variables->function->open;
  if (is_local && !tokens_is(tokens, variable - 1, "*")) return true;
  for (int i = variable + 1; is_local && i < tokens->count && !tokens_is(tokens, i, ";"); i++)
    if (tokens->items[i].kind == TOKEN_IDENTIFIER &&
        (tokens_is(tokens, i + 1, "(") ||
         g_hash_table_contains(variables->memory->shared, tokens->items[i].text)))
      return true;
  return !file_uses_is_in_kernel(file, variables->function->open);
}

static void guess_suspects(Variables *variables) {
  const LaneMemory *known = variables->memory;
  const Tokens *tokens = known->file->tokens;
  const Function *function = variables->function;
  // After a fence or a cast to volatile, every shared array is a suspect.
  bool any_shared = variables->fenced;
  for (int i = function->head; i < function->close; i++) {
    const char *word = tokens->items[i].text;
    if (tokens->items[i].kind != TOKEN_IDENTIFIER) continue;
    if (g_hash_table_contains(known->arrays, word)) add_guessed(variables, i);
    if (strcmp(word, "volatile") != 0 && !g_hash_table_contains(known->types, word)) continue;
    int variable = declared_variable(tokens, i);
    any_shared |= variable < 0 && tokens_is_any(tokens, i - 1, "( <");
    if (variable >= 0 && may_be_shared(variables, variable)) add_guessed(variables, variable);
  }
  for (int i = function->open; any_shared && i < function->close; i++)
    if (g_hash_table_contains(known->shared, tokens->items[i].text)) add_guessed(variables, i);
}

static void add_accesses(const Variables *variables, int token, GArray *accesses) {
  const FileUses *file = variables->memory->file;
  const Fact *parsed = file_uses_fact(file, token, FACT_ELEMENT);
  for (const Fact *fact = parsed; fact; fact = file_uses_next_fact(file, fact)) {
    if (!g_hash_table_contains(variables->suspects, fact->text)) continue;
    ElementAccess access = {fact->text, token, tokens_find(file->tokens, fact->start),
                            tokens_find(file->tokens, fact->end - 1), ACCESS_READ};
    access.kind = expression_access(file, token, access.first, access.last);
    g_array_append_val(accesses, access);
    return;
  }
  if (parsed || !g_hash_table_contains(variables->suspects, file->tokens->items[token].text))
    return;
  ElementAccess access = element_access_read(file, token);
  if (access.last >= 0) g_array_append_val(accesses, access);
}

GArray *lane_memory_accesses(const LaneMemory *memory, const Function *function) {
  g_autoptr(GHashTable) parsed = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) suspects = g_hash_table_new(g_str_hash, g_str_equal);
  Variables variables = {memory, function, false, parsed, suspects};
  for (int i = function->open; i < function->close; i++)
    variables.fenced |= tokens_is(memory->file->tokens, i, "__threadfence_block");
  for (int i = function->open; i < function->close; i++) add_parsed(&variables, i);
  guess_suspects(&variables);
  GArray *accesses = g_array_new(FALSE, FALSE, sizeof(ElementAccess));
  for (int i = function->open; g_hash_table_size(suspects) && i < function->close; i++)
    add_accesses(&variables, i, accesses);
  return accesses;
}
