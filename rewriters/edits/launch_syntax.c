#include "rewriters/edits/launch_syntax.h"

#include "rewriters/edits/expression.h"

#include <string.h>

// A macro may stand for a template's name, which only accLaunch can take.
static bool is_macro(const FileUses *file, int name) {
  const Token *token = &file->tokens->items[name];
  const FileUses *home = NULL;
  Macro around;
  if (token->kind != TOKEN_IDENTIFIER) return false;
  if (macro_around(file->tokens, name, &around) &&
      macro_parameter(file->tokens, &around, token->text) >= 0)
    return true;
  return file_uses_macro(file, token->text, &home) || !strpbrk(token->text, G_CSET_a_2_z);
}

LaunchedKernel launch_kernel(const FileUses *file, int configuration) {
  const Fact *parsed = file_uses_fact(file, configuration, FACT_LAUNCH);
  int first = expression_parsed_start(file, parsed, configuration - 1);
  if (first >= 0) return (LaunchedKernel){first, parsed->traits & TRAIT_EFFECTS};
  Operand read = expression_read_operand(file->tokens, configuration - 1);
  if (tokens_is(file->tokens, read.first - 1, "<")) read.first = -1;
  return (LaunchedKernel){read.first, read.effect >= 0 && !is_macro(file, read.effect)};
}

static bool is_closer(const Tokens *tokens, int first) {
  return tokens_is(tokens, first, ">") && tokens_is(tokens, first + 1, ">") &&
         tokens_is(tokens, first + 2, ">");
}

// Templates can give runs of `>` before the closer, so the last run in the statement counts.
static int read_closer(const Tokens *tokens, int first) {
  int closer = -1, directive = tokens->items[first - 1].directive;
  for (int i = first; i < tokens->count && !tokens_launch_opener(tokens, i); i++) {
    if (tokens->items[i].directive != directive && directive >= 0) break;
    if (tokens->items[i].directive != directive) continue;
    if (tokens_is_any(tokens, i, "; ) ] }")) break;
    if (is_closer(tokens, i)) closer = i;
    if (tokens_is_any(tokens, i, "( [ {")) i = tokens_partner(tokens, i);
    if (i < 0) break;
  }
  return closer;
}

int launch_closer(const FileUses *file, int opener) {
  const Fact *parsed = file_uses_fact(file, opener, FACT_LAUNCH);
  int closer = parsed ? tokens_find(file->tokens, parsed->end - 1) - 2 : -1;
  if (closer > opener && is_closer(file->tokens, closer)) return closer;
  return read_closer(file->tokens, opener + tokens_launch_opener(file->tokens, opener));
}

bool starts_macro_body(const Tokens *tokens, int token) {
  Macro macro;
  return macro_around(tokens, token, &macro) && macro.body == token;
}

// Returns whether it added any.
static bool add_configuration_macros(const FileUses *file, GHashTable *names) {
  const Tokens *tokens = file->tokens;
  bool added = false;
  for (guint i = 0; i < file->outline->definitions->len; i++) {
    const Macro *macro = file->outline->definitions->pdata[i];
    if (macro->body == macro->end) continue;
    if (tokens_launch_opener(tokens, macro->body) ||
        tokens_is(tokens, macro->body, "ACC_LAUNCH_CONFIG") ||
        g_hash_table_contains(names, tokens->items[macro->body].text))
      added |= g_hash_table_add(names, (char *)tokens->items[macro->name].text);
  }
  return added;
}

GHashTable *launch_configuration_macros(const FileUses *file) {
  GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);
  for (bool added = true; added;) { // One may be defined by another.
    added = false;
    for (guint i = 0; i < file->neighbours->len; i++)
      if (file_uses_neighbour(file, i))
        added |= add_configuration_macros(file_uses_neighbour(file, i), names);
  }
  return names;
}
