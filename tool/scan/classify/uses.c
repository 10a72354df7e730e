#include "scan/classify/uses.h"

#include <string.h>

static int compare_facts(const void *left, const void *right) {
  const Fact *a = left, *b = right;
  if (a->offset != b->offset) return a->offset < b->offset ? -1 : 1;
  return a->kind != b->kind ? (int)a->kind - (int)b->kind : strcmp(a->text, b->text);
}

static void clear_name(void *use) { g_free(((NameUse *)use)->name); }
static void clear_include(void *use) { g_free(((IncludeUse *)use)->name); }

FileUses *file_uses_new(const SourceFile *source, GArray *facts) {
  FileUses *uses = g_new0(FileUses, 1);
  uses->source = source;
  uses->tokens = tokens_new(source);
  uses->outline = outline_new(uses->tokens);
  uses->facts = facts ? facts : g_array_new(FALSE, FALSE, sizeof(Fact));
  g_array_sort(uses->facts, compare_facts);
  uses->names = g_array_new(FALSE, FALSE, sizeof(NameUse));
  g_array_set_clear_func(uses->names, clear_name);
  uses->includes = g_array_new(FALSE, FALSE, sizeof(IncludeUse));
  g_array_set_clear_func(uses->includes, clear_include);
  uses->neighbours = g_ptr_array_new();
  uses->declared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  uses->aliases = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  return uses;
}

void file_uses_free(FileUses *uses) {
  if (!uses) return;
  g_hash_table_unref(uses->aliases);
  g_hash_table_unref(uses->declared);
  g_ptr_array_unref(uses->neighbours);
  g_array_unref(uses->includes);
  g_array_unref(uses->names);
  g_array_unref(uses->facts);
  outline_free(uses->outline);
  tokens_free(uses->tokens);
  g_free(uses);
}

guint file_uses_first_fact(const FileUses *uses, gsize offset) {
  guint low = 0, high = uses->facts->len;
  while (low < high) {
    guint middle = low + (high - low) / 2;
    if (g_array_index(uses->facts, Fact, middle).offset < offset)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

// Clang counts a line continuation before a token as a part of it, so the gap counts too.
const Fact *file_uses_fact(const FileUses *uses, int token, FactKind kind) {
  gsize start = token_end(tokens_at(uses->tokens, token - 1));
  for (guint i = file_uses_first_fact(uses, start); i < uses->facts->len; i++) {
    const Fact *fact = &g_array_index(uses->facts, Fact, i);
    if (fact->offset > tokens_at(uses->tokens, token)->offset) break;
    if (fact->kind == kind) return fact;
  }
  return NULL;
}

const FileUses *file_uses_neighbour(const FileUses *uses, guint index) {
  return ((ScannedFile *)uses->neighbours->pdata[index])->uses;
}

const Macro *file_uses_macro(const FileUses *uses, const char *name, const FileUses **home) {
  const Macro *macro = g_hash_table_lookup(uses->outline->macros, name);
  *home = uses;
  for (guint i = 0; !macro && i < uses->neighbours->len; i++) {
    *home = file_uses_neighbour(uses, i);
    if (*home) macro = g_hash_table_lookup((*home)->outline->macros, name);
  }
  return macro;
}

bool file_uses_expands_to(const FileUses *uses, const char *word, const char *wanted) {
  const FileUses *home = NULL;
  if (!file_uses_macro(uses, word, &home)) return strcmp(word, wanted) == 0;
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GPtrArray) words = g_ptr_array_new();
  g_ptr_array_add(words, (char *)word);
  for (guint next = 0; next < words->len; next++) {
    if (strcmp(words->pdata[next], wanted) == 0) return true;
    for (const Macro *macro = file_uses_macro(uses, words->pdata[next], &home); macro;
         macro = macro->other)
      for (const Token *token = &home->tokens->items[macro->body];
           token < &home->tokens->items[macro->end]; token++)
        if (token->kind == TOKEN_IDENTIFIER && g_hash_table_add(seen, (char *)token->text))
          g_ptr_array_add(words, (char *)token->text);
  }
  return false;
}

static Space space_of_tokens(const FileUses *uses, const Tokens *tokens, int first, int end) {
  bool host = false, device = false;
  for (int i = first; i < end; i++) {
    const Token *token = &tokens->items[i];
    if (token->kind != TOKEN_IDENTIFIER || token->directive >= 0) continue;
    host |= file_uses_expands_to(uses, token->text, "__host__");
    device |= file_uses_expands_to(uses, token->text, "__device__") ||
              file_uses_expands_to(uses, token->text, "__global__");
  }
  return !device ? SPACE_HOST : host ? SPACE_BOTH : SPACE_DEVICE;
}

// What the qualifiers say, if `name` is that of a function's declaration.
static Space space_declared_at(const FileUses *uses, const Tokens *tokens, int name) {
  int close = tokens_is(tokens, name + 1, "(") ? tokens_partner(tokens, name + 1) : -1;
  if (close < 0 || !tokens_is(tokens, close + 1 + tokens_is(tokens, close + 1, "const"), ";"))
    return SPACE_HOST;
  int start = name;
  while (start > 0 && !strchr(";{}", tokens->items[start - 1].text[0])) start--;
  return space_of_tokens(uses, tokens, start, name);
}

// nvcc lets a definition leave out the qualifiers of its declaration, which clang does not.
static Space space_by_declaration(const FileUses *uses, const Scope *function) {
  const char *word = tokens_at(uses->tokens, outline_function_name(uses->tokens, function))->text;
  for (guint i = 0; i < uses->neighbours->len; i++) {
    const FileUses *file = file_uses_neighbour(uses, i);
    for (int at = file ? tokens_first_spelled(file->tokens, word) : -1; at >= 0;
         at = tokens_next_spelled(file->tokens, at)) {
      Space space = space_declared_at(uses, file->tokens, at);
      if (space != SPACE_HOST) return space;
    }
  }
  return SPACE_HOST;
}

// For what the tokens do not show: a qualifier in another library's macro.
static Space space_by_parse(const FileUses *uses, const Scope *function) {
  gsize open = uses->tokens->items[function->open].offset;
  gsize head = uses->tokens->items[function->head].offset;
  for (guint i = file_uses_first_fact(uses, head); i < uses->facts->len; i++) {
    const Fact *fact = &g_array_index(uses->facts, Fact, i);
    if (fact->offset > open) break;
    if (fact->kind == FACT_DEVICE_FUNCTION && fact->end > open)
      return *fact->text ? SPACE_BOTH : SPACE_DEVICE;
  }
  return space_by_declaration(uses, function);
}

Space file_uses_space(const FileUses *uses, int token) {
  int index = uses->outline->scope_of[token];
  int function = outline_scope(uses->outline, index)->function;
  if (!function) return SPACE_NONE;
  // A lambda or a local class may have a space of its own.
  for (;; index = outline_scope(uses->outline, index)->parent) {
    const Scope *scope = outline_scope(uses->outline, index);
    Space space = space_of_tokens(uses, uses->tokens, scope->head, scope->open);
    if (space != SPACE_HOST) return space;
    if (index == function) return space_by_parse(uses, scope);
  }
}

bool file_uses_is_in_kernel(const FileUses *uses, int token) {
  const Scope *scope = outline_function_around(uses->outline, token);
  for (int i = scope->head; i < scope->open; i++)
    if (file_uses_expands_to(uses, uses->tokens->items[i].text, "__global__")) return true;
  return false;
}
