#include "scan/classify/declarations.h"

#include "scan/classify/declarators.h"

#include <string.h>

static void declare(FileUses *uses, int token, DeclarationScope scope, bool parsed) {
  char *word = (char *)uses->tokens->items[token].text;
  if (!g_hash_table_contains(uses->declared, word))
    g_hash_table_insert(uses->declared, word, g_array_new(FALSE, FALSE, sizeof(Declaration)));
  Declaration declaration = {uses, token, scope, parsed};
  g_array_append_val(g_hash_table_lookup(uses->declared, word), declaration);
}

static char *qualified_name_at(const Tokens *tokens, int first) {
  GString *name = g_string_new(NULL);
  for (int i = first + tokens_is(tokens, first, "::");
       tokens_is(tokens, i, "::") || tokens_at(tokens, i)->kind == TOKEN_IDENTIFIER; i++)
    g_string_append(name, tokens->items[i].text);
  return g_string_free(name, FALSE);
}

static void collect_namespace(FileUses *uses, int keyword) {
  const Tokens *tokens = uses->tokens;
  if (tokens_is(tokens, keyword - 1, "using"))
    g_ptr_array_add(uses->nominated, qualified_name_at(tokens, keyword + 1));
  else if (tokens_is(tokens, keyword + 2, "="))
    g_hash_table_insert(uses->aliases, (char *)tokens->items[keyword + 1].text,
                        qualified_name_at(tokens, keyword + 3));
}

static DeclarationScope scope_in_parse(const Fact *fact) {
  if (fact->traits & TRAIT_LOCAL) return DECLARED_LOCAL;
  return fact->traits & TRAIT_SCOPED ? DECLARED_MEMBER : DECLARED_GLOBAL;
}

static bool is_linkage_block(const Tokens *tokens, const Scope *scope) {
  return tokens_is(tokens, scope->open - 2, "extern");
}

static bool is_plain_enumeration(const Tokens *tokens, const Scope *scope) {
  for (int i = scope->head; i < scope->open; i++)
    if (tokens_is(tokens, i, "enum")) return !tokens_is_any(tokens, i + 1, "class struct");
  return false;
}

// Whether `token` is inside a block in a macro's body, as `acc` is in `#define SUM do { float acc`.
// The outline cannot tell, since it does not follow braces in directives.
static bool is_in_block_of_macro(const Tokens *tokens, int token) {
  Macro macro;
  if (!macro_around(tokens, token, &macro)) return false;
  for (int i = token - 1, closed = 0; i >= macro.body; i--) {
    closed += tokens_is(tokens, i, "}") - tokens_is(tokens, i, "{");
    if (closed >= 0) continue;
    if (i == macro.body || tokens_is_any(tokens, i - 1, ") ( do else try const")) return true;
    closed = 0;
  }
  return false;
}

static DeclarationScope scope_in_tokens(const FileUses *uses, int token) {
  const Tokens *tokens = uses->tokens;
  if (tokens_is(tokens, token - 1, "define")) return DECLARED_GLOBAL;
  const Scope *scope = outline_scope(uses->outline, uses->outline->scope_of[token]);
  if (scope->function || is_in_block_of_macro(tokens, token)) return DECLARED_LOCAL;
  bool enumerator = is_plain_enumeration(tokens, scope);
  if (!enumerator && tokens_is_any(tokens, token + 1, ", )")) return DECLARED_LOCAL; // A parameter.
  if (enumerator) scope = outline_scope(uses->outline, scope->parent);
  while (scope->open && is_linkage_block(tokens, scope))
    scope = outline_scope(uses->outline, scope->parent);
  return scope->open ? DECLARED_MEMBER : DECLARED_GLOBAL;
}

static bool is_declared_in_tokens(const FileUses *uses, int token, const PolicySet *policies,
                                  const Vocabulary *vocabulary) {
  if (file_uses_fact(uses, token, FACT_TOOLKIT_NAME) ||
      file_uses_fact(uses, token, FACT_OWN_NAME) || file_uses_fact(uses, token, FACT_OTHER_NAME) ||
      !looks_like_declaration(uses, token))
    return false;
  const char *word = uses->tokens->items[token].text;
  const Entry *entry = policy_set_name(policies, word, uses->source->name);
  if (!entry) entry = policy_set_original(policies, word);
  if (entry) return !looks_like_use_of(uses, token, entry->kind);
  // The names that only rules write, such as accLaunch, are macros with parameters.
  return !vocabulary_reserves(vocabulary, word) || !looks_like_macro_call(uses, token);
}

void declarations_collect(FileUses *uses, const PolicySet *policies, const Vocabulary *vocabulary) {
  for (int i = 0; i < uses->tokens->count; i++) {
    const Token *token = &uses->tokens->items[i];
    if (token->kind != TOKEN_IDENTIFIER) continue;
    if (tokens_is(uses->tokens, i, "namespace")) collect_namespace(uses, i);
    if (!vocabulary_suspects(vocabulary, token->text) &&
        !vocabulary_reserves(vocabulary, token->text))
      continue;
    const Fact *fact = file_uses_fact(uses, i, FACT_DECLARATION);
    if (fact)
      declare(uses, i, scope_in_parse(fact), true);
    else if (is_declared_in_tokens(uses, i, policies, vocabulary))
      declare(uses, i, scope_in_tokens(uses, i), false);
  }
}

const Declaration *declarations_in(const FileUses *file, const char *word, guint *count) {
  const GArray *all = file ? g_hash_table_lookup(file->declared, word) : NULL;
  *count = all ? all->len : 0;
  return all ? (const Declaration *)all->data : NULL;
}

const Declaration *declarations_at(const FileUses *file, int token) {
  guint count = 0;
  const Declaration *all = declarations_in(file, file->tokens->items[token].text, &count);
  for (guint low = 0, high = count; low < high;) {
    guint middle = low + (high - low) / 2;
    if (all[middle].token == token) return &all[middle];
    if (all[middle].token < token)
      low = middle + 1;
    else
      high = middle;
  }
  return NULL;
}

// One that a parse saw is preferred.
static const Declaration *find_in(const FileUses *file, const char *word, DeclarationScope scope) {
  guint count = 0;
  const Declaration *all = declarations_in(file, word, &count), *found = NULL;
  for (guint i = 0; i < count && !(found && found->parsed); i++)
    if (all[i].scope == scope && (!found || all[i].parsed)) found = &all[i];
  return found;
}

static const Declaration *find_nearby(const FileUses *uses, const char *word,
                                      DeclarationScope scope) {
  const Declaration *found = find_in(uses, word, scope);
  for (guint i = 0; !found && i < uses->neighbours->len; i++)
    found = find_in(file_uses_neighbour(uses, i), word, scope);
  return found;
}

const Declaration *declarations_find(const FileUses *uses, const char *word) {
  const Declaration *found = find_nearby(uses, word, DECLARED_GLOBAL);
  if (!found) found = find_in(uses, word, DECLARED_LOCAL);
  return found ? found : find_nearby(uses, word, DECLARED_MEMBER);
}

// Follows `Type *a, b` and `vector<Type> c` to the token that declares `variable`, or gives -1.
static int declared_with(const Tokens *tokens, int type, const char *variable) {
  for (int i = type + 1;; i += 2) {
    while (tokens_is_any(tokens, i, "* & > const")) i++;
    if (tokens_is(tokens, i, variable)) return i;
    if (tokens_at(tokens, i)->kind != TOKEN_IDENTIFIER || !tokens_is(tokens, i + 1, ",")) return -1;
  }
}

static int local_declaration(const FileUses *uses, int use) {
  int function = outline_scope(uses->outline, uses->outline->scope_of[use])->function;
  if (!function || tokens_is_any(uses->tokens, use - 1, ". ->")) return -1;
  for (int i = use - 1; i >= outline_scope(uses->outline, function)->head; i--)
    if (tokens_is(uses->tokens, i, uses->tokens->items[use].text) &&
        looks_like_declaration(uses, i))
      return i;
  return -1;
}

// The name that `typedef Type name;` or `using name = Type;` gives to the type at `type`, or NULL.
static const char *alias_of(const Tokens *tokens, int type) {
  int before = type - 1 - tokens_is(tokens, type - 1, "struct");
  if (tokens_is(tokens, before, "typedef")) return tokens_at(tokens, type + 1)->text;
  bool is_alias = tokens_is(tokens, before, "=") && tokens_is(tokens, before - 2, "using");
  return is_alias ? tokens_at(tokens, before - 1)->text : NULL;
}

bool declarations_have_type(const FileUses *uses, int use, const char *type) {
  if (use < 0) return false;
  int local = local_declaration(uses, use);
  // The usual case needs no search.
  for (int i = local - 1; i >= 0 && !tokens_is_any(uses->tokens, i, "; { ("); i--)
    if (tokens_is(uses->tokens, i, type) &&
        declared_with(uses->tokens, i, uses->tokens->items[use].text) == local)
      return true;
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  g_ptr_array_add(names, (char *)type);
  for (guint next = 0; next < names->len; next++) {
    for (guint i = 0; i < uses->neighbours->len; i++) {
      const FileUses *file = file_uses_neighbour(uses, i);
      if (!file) continue;
      for (int token = tokens_first_spelled(file->tokens, names->pdata[next]); token >= 0;
           token = tokens_next_spelled(file->tokens, token)) {
        int declared = declared_with(file->tokens, token, uses->tokens->items[use].text);
        if (declared >= 0 && (local < 0 || (file == uses && declared == local))) return true;
        const char *alias = alias_of(file->tokens, token);
        if (alias && g_ascii_isalpha(*alias) &&
            !g_ptr_array_find_with_equal_func(names, alias, g_str_equal, NULL))
          g_ptr_array_add(names, (char *)alias);
      }
    }
  }
  return false;
}
