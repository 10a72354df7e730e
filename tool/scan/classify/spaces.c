// Works out whether code runs on the host, on the device or on both: see functions.h. A parse sees
// only the host's pass of one configuration. A `__device__` that comes from a macro in another pass
// or configuration must therefore be found in the tokens.
#include "scan/classify/uses.h"

#include <string.h>

static guint32 traits_of_qualifier(const char *word) {
  if (strcmp(word, "__global__") == 0) return TRAIT_DEVICE | TRAIT_KERNEL;
  if (strcmp(word, "__device__") == 0) return TRAIT_DEVICE;
  return strcmp(word, "__host__") == 0 ? TRAIT_HOST : 0;
}

// Which expansions of a macro count. Each includes those before it.
typedef enum {
  EXPAND_NONE,
  EXPAND_CONDITIONAL, // Those that pass through a #define under some #if.
  EXPAND_ALL,
} Expansions;

// The qualifiers that `word` can expand to. `followed` maps each macro to the Expansions that have
// been counted already.
static guint32 traits_of_word(const FileUses *uses, const char *word, Expansions wanted,
                              GHashTable *followed) {
  guint32 traits = traits_of_qualifier(word);
  if (traits) return wanted == EXPAND_ALL ? traits : 0;
  if (GPOINTER_TO_UINT(g_hash_table_lookup(followed, word)) >= wanted) return 0;
  g_hash_table_insert(followed, (char *)word, GUINT_TO_POINTER(wanted));
  const FileUses *home = NULL;
  for (const Macro *macro = file_uses_macro(uses, word, &home); macro; macro = macro->other) {
    bool always = outline_is_unconditional(home->outline, home->outline->branch_of[macro->name]);
    for (int i = macro->body; i < macro->end; i++)
      if (home->tokens->items[i].kind == TOKEN_IDENTIFIER)
        traits |= traits_of_word(uses, home->tokens->items[i].text, always ? wanted : EXPAND_ALL,
                                 followed);
  }
  return traits;
}

static guint32 traits_of_tokens(const FileUses *uses, const Tokens *tokens, int first, int end) {
  g_autoptr(GHashTable) followed = g_hash_table_new(g_str_hash, g_str_equal);
  guint32 traits = 0;
  for (int i = first; i < end; i++)
    if (tokens->items[i].kind == TOKEN_IDENTIFIER && tokens->items[i].directive < 0)
      traits |= traits_of_word(uses, tokens->items[i].text, EXPAND_ALL, followed);
  return traits;
}

// The qualifiers in the head of a parsed function that depend on an #if, and that the parse may
// therefore have missed. A macro with arguments is skipped: there it is usually a whole declaration
// that comes before the function.
static guint32 traits_in_other_builds(const FileUses *uses, const Function *function) {
  const int *branch_of = uses->outline->branch_of;
  g_autoptr(GHashTable) followed = g_hash_table_new(g_str_hash, g_str_equal);
  guint32 traits = 0;
  for (int i = function->head; i < function->open; i++) {
    const Token *token = &uses->tokens->items[i];
    bool always = branch_of[i] == branch_of[function->open];
    if (token->kind == TOKEN_IDENTIFIER && token->directive < 0 &&
        !tokens_is(uses->tokens, i + 1, "("))
      traits |=
          traits_of_word(uses, token->text, always ? EXPAND_CONDITIONAL : EXPAND_ALL, followed);
  }
  return traits;
}

static guint32 traits_of_parsed_declaration(const FileUses *file, const Function *function) {
  for (guint i = 0; i < file->facts->len; i++) {
    const Fact *fact = &g_array_index(file->facts, Fact, i);
    if (fact->kind == FACT_DEVICE_DECLARATION && fact->identity == function->fact->identity)
      return fact->traits;
  }
  return 0;
}

static guint32 traits_of_written_declaration(const FileUses *uses, const FileUses *file,
                                             const char *name) {
  const Tokens *tokens = file->tokens;
  for (int at = tokens_first_spelled(tokens, name); at >= 0; at = tokens_next_spelled(tokens, at)) {
    int end = tokens_is(tokens, at + 1, "(") && !file->function_of[at]
                  ? tokens_partner(tokens, at + 1)
                  : -1;
    if (end < 0) continue;
    while (tokens_is_any(tokens, end + 1, "const volatile & && noexcept override")) end++;
    if (!tokens_is(tokens, end + 1, ";")) continue;
    int start = at;
    while (start > 0 && !tokens_is_any(tokens, start - 1, "; { }")) start--;
    guint32 traits = traits_of_tokens(uses, tokens, start, at);
    if (traits & TRAIT_DEVICE) return traits;
  }
  return 0;
}

// nvcc lets a definition leave out the qualifiers of its declaration, which clang does not.
static guint32 traits_by_declaration(const FileUses *uses, const Function *function) {
  const char *name = uses->tokens->items[function->name].text;
  guint32 traits = 0;
  for (guint i = 0; !traits && i < uses->neighbours->len; i++) {
    const FileUses *file = file_uses_neighbour(uses, i);
    if (!file) continue;
    traits = function->traits & TRAIT_HOST ? traits_of_parsed_declaration(file, function)
                                           : traits_of_written_declaration(uses, file, name);
  }
  return traits;
}

static guint32 traits_of_function(const FileUses *uses, const Function *function) {
  if (function->traits & TRAIT_DEVICE) return function->traits;
  guint32 traits = function->traits & TRAIT_HOST
                       ? traits_in_other_builds(uses, function)
                       : traits_of_tokens(uses, uses->tokens, function->head, function->open);
  if (!(traits & TRAIT_DEVICE) && !function->outer) traits = traits_by_declaration(uses, function);
  return traits | (traits & TRAIT_DEVICE ? 0 : function->traits);
}

// Of a lambda or a local class around `token`, within `function`, that no parse saw.
static guint32 traits_of_inner_scopes(const FileUses *uses, const Function *function, int token) {
  const Scope *scope = outline_scope(uses->outline, uses->outline->scope_of[token]);
  for (; scope->open > function->open; scope = outline_scope(uses->outline, scope->parent)) {
    guint32 traits = traits_of_tokens(uses, uses->tokens, scope->head, scope->open);
    if (traits & TRAIT_DEVICE) return traits;
  }
  return 0;
}

Space file_uses_space(const FileUses *uses, int token) {
  const Function *function = uses->function_of[token];
  if (!function) return SPACE_NONE;
  for (; function; token = function->name, function = function->outer) {
    guint32 traits = traits_of_inner_scopes(uses, function, token);
    if (!traits) traits = traits_of_function(uses, function);
    if (traits & TRAIT_DEVICE) return traits & TRAIT_HOST ? SPACE_BOTH : SPACE_DEVICE;
    if (traits & TRAIT_HOST) break;
  }
  return SPACE_HOST;
}

bool file_uses_is_in_kernel(const FileUses *uses, int token) {
  const Function *function = file_uses_function(uses, token);
  return function && (traits_of_function(uses, function) & TRAIT_KERNEL);
}
