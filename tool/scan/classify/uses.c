#include "scan/classify/uses.h"

#include <string.h>

static void clear_name(void *use) { g_free(((NameUse *)use)->name); }
static void clear_include(void *use) { g_free(((IncludeUse *)use)->name); }

FileUses *file_uses_new(const SourceFile *source, GArray *facts) {
  FileUses *uses = g_new0(FileUses, 1);
  uses->source = source;
  uses->tokens = tokens_new(source);
  uses->outline = outline_new(uses->tokens);
  uses->facts = facts ? facts : g_array_new(FALSE, FALSE, sizeof(Fact));
  functions_find(uses);
  uses->names = g_array_new(FALSE, FALSE, sizeof(NameUse));
  g_array_set_clear_func(uses->names, clear_name);
  uses->includes = g_array_new(FALSE, FALSE, sizeof(IncludeUse));
  g_array_set_clear_func(uses->includes, clear_include);
  uses->neighbours = g_ptr_array_new();
  uses->includers = g_array_new(FALSE, FALSE, sizeof(Spot));
  uses->layers = g_ptr_array_new();
  uses->declared =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref);
  uses->aliases = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  uses->nominated = g_ptr_array_new_with_free_func(g_free);
  return uses;
}

void file_uses_free(FileUses *uses) {
  if (!uses) return;
  g_ptr_array_unref(uses->nominated);
  g_hash_table_unref(uses->aliases);
  g_hash_table_unref(uses->declared);
  g_ptr_array_unref(uses->layers);
  g_array_unref(uses->includers);
  g_ptr_array_unref(uses->neighbours);
  g_array_unref(uses->includes);
  g_array_unref(uses->names);
  g_free(uses->function_of);
  g_array_unref(uses->functions);
  g_array_unref(uses->facts);
  outline_free(uses->outline);
  tokens_free(uses->tokens);
  g_free(uses);
}

const FileUses *file_uses_neighbour(const FileUses *uses, guint index) {
  return ((ScannedFile *)uses->neighbours->pdata[index])->uses;
}

bool file_uses_neighbours_match(const FileUses *uses, const char *pattern) {
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
  for (guint i = 0; i < uses->neighbours->len; i++)
    if (g_regex_match(regex, ((ScannedFile *)uses->neighbours->pdata[i])->source->text, 0, NULL))
      return true;
  return false;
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
