#include "scan/uses.h"

#include <string.h>

enum { MACRO_DEPTH = 3 };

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

static bool expands_to(const FileUses *uses, const char *word, const char *wanted, int depth) {
  if (strcmp(word, wanted) == 0) return true;
  const FileUses *home = NULL;
  const Macro *macro = depth < MACRO_DEPTH ? file_uses_macro(uses, word, &home) : NULL;
  for (; macro; macro = macro->other)
    for (int i = macro->body; i < macro->end; i++)
      if (home->tokens->items[i].kind == TOKEN_IDENTIFIER &&
          expands_to(uses, home->tokens->items[i].text, wanted, depth + 1))
        return true;
  return false;
}

bool file_uses_expands_to(const FileUses *uses, const char *word, const char *wanted) {
  return expands_to(uses, word, wanted, 0);
}

static Space space_of_head(const FileUses *uses, const Scope *scope) {
  bool host = false, device = false;
  for (int i = scope->head; i < scope->open; i++) {
    const Token *token = &uses->tokens->items[i];
    if (token->kind != TOKEN_IDENTIFIER || token->directive >= 0) continue;
    host |= file_uses_expands_to(uses, token->text, "__host__");
    device |= file_uses_expands_to(uses, token->text, "__device__") ||
              file_uses_expands_to(uses, token->text, "__global__");
  }
  return !device ? SPACE_HOST : host ? SPACE_BOTH : SPACE_DEVICE;
}

// For what the tokens do not show: a qualifier in a library's macro, or on an earlier declaration.
static Space space_by_parse(const FileUses *uses, const Scope *function) {
  gsize open = uses->tokens->items[function->open].offset;
  gsize head = uses->tokens->items[function->head].offset;
  for (guint i = file_uses_first_fact(uses, head); i < uses->facts->len; i++) {
    const Fact *fact = &g_array_index(uses->facts, Fact, i);
    if (fact->offset > open) break;
    if (fact->kind == FACT_DEVICE_FUNCTION && fact->end > open)
      return *fact->text ? SPACE_BOTH : SPACE_DEVICE;
  }
  return SPACE_HOST;
}

Space file_uses_space(const FileUses *uses, int token) {
  int index = uses->outline->scope_of[token];
  int function = outline_scope(uses->outline, index)->function;
  if (!function) return SPACE_NONE;
  // A lambda or a local class may have a space of its own.
  for (;; index = outline_scope(uses->outline, index)->parent) {
    Space space = space_of_head(uses, outline_scope(uses->outline, index));
    if (space != SPACE_HOST) return space;
    if (index == function) return space_by_parse(uses, outline_scope(uses->outline, function));
  }
}

bool file_uses_is_in_kernel(const FileUses *uses, int token) {
  int function = outline_scope(uses->outline, uses->outline->scope_of[token])->function;
  const Scope *scope = outline_scope(uses->outline, function);
  for (int i = scope->head; i < scope->open; i++)
    if (file_uses_expands_to(uses, uses->tokens->items[i].text, "__global__")) return true;
  return false;
}
