// uses->declared holds "word" for a global name, "::word" for a member of a class or a namespace,
// and "()::word" for a local one.
#include "scan/classify/declarations.h"

#include <string.h>

static const char *const starts_expression =
    "return case else do sizeof new delete throw goto "
    "define undef ifdef ifndef if elif defined using and or "
    "not operator co_return pragma error warning";

static bool ends_type(const Tokens *tokens, int token) {
  return tokens_at(tokens, token)->kind == TOKEN_IDENTIFIER &&
         !tokens_is_any(tokens, token, starts_expression);
}

// Whether the `>` at `close` ends something like `vector<T *>`, and so is no comparison.
static bool ends_template_type(const Tokens *tokens, int close) {
  for (int i = close, depth = 0; i > 0; i--) {
    depth += tokens_is(tokens, i, ">") - tokens_is(tokens, i, "<");
    if (depth == 0) return i < close && ends_type(tokens, i - 1);
    if (tokens->items[i].kind == TOKEN_PUNCTUATOR && !tokens_is_any(tokens, i, "< > :: , * [ ]"))
      break;
  }
  return false;
}

// An enumerator, a structured binding, or a later declarator such as the `b` of `int a = 0, *b`.
static bool continues_declaration(const FileUses *uses, int separator) {
  const Tokens *tokens = uses->tokens;
  const Scope *scope = outline_scope(uses->outline, uses->outline->scope_of[separator + 1]);
  if (tokens_is(tokens, scope->open - 1, "=")) return false; // An initialiser declares nothing.
  int start = separator;
  for (; start >= 0 && !tokens_is_any(tokens, start, "; { ( ["); start--)
    if (tokens_is_any(tokens, start, ") ] }")) start = MAX(tokens_partner(tokens, start), 0);
  if (tokens_is(tokens, start, "["))
    return tokens_is(tokens, start - 1 - tokens_is(tokens, start - 1, "&"), "auto");
  if (tokens_is(tokens, start, "(") || tokens->items[separator].directive >= 0) return false;
  for (int i = scope->head; start == scope->open && i < scope->open; i++)
    if (tokens_is(tokens, i, "enum") && !scope->function) return true;
  int first = start + 1;
  while (first < separator && !tokens_is_any(tokens, first + 1, "= , ( [ {")) first++;
  return first < separator && first > start + 1 && !tokens_is_any(tokens, first - 1, "[ ,") &&
         !tokens_is(tokens, start + 1, "template") && looks_like_declaration(uses, first) &&
         tokens_is_any(tokens, separator + 2 + tokens_is(tokens, separator + 1, "*"), "= ; , [");
}

static guint line_of(const FileUses *uses, int token) {
  return source_file_position(uses->source, uses->tokens->items[token].offset).line;
}

bool looks_like_declaration(const FileUses *uses, int token) {
  const Tokens *tokens = uses->tokens;
  int directive = tokens->items[token].directive;
  if (tokens_is(tokens, token - 1, "define") && directive == token - 2) return true;
  if (!tokens_is_any(tokens, token + 1, "= ; , ) [ ] ( { }")) return false;
  int type = token - 1;
  while (tokens_is_any(tokens, type, "* & const __restrict__")) type--;
  if (tokens_is_any(tokens, type, ", { [")) return continues_declaration(uses, type);
  if (tokens_is_any(tokens, token + 1, "] }")) return false;
  if (tokens_is(tokens, type, ">")) return ends_template_type(tokens, type);
  if (!ends_type(tokens, type) || tokens->items[type].directive != directive) return false;
  // A word alone on the line before is a macro that stands for a statement.
  if (outline_scope(uses->outline, uses->outline->scope_of[token])->function &&
      line_of(uses, type) != line_of(uses, token))
    return false;
  // `const cudaX)` and `struct cudaX;` name a type, as does the body of `#define A cudaX`.
  if (tokens_is_any(tokens, type, "struct enum class union typename namespace"))
    return tokens_is(tokens, token + 1, "{");
  if (directive >= 0 && type <= directive + 2) return false;
  if (type == token - 1)
    return !tokens_is_any(tokens, type, "typedef static extern inline volatile");
  // `a * b` and `a & b` are expressions unless a statement starts with them.
  return type == 0 || tokens->items[type - 1].directive != directive ||
         tokens_is_any(tokens, type - 1, "; { } const static extern unsigned struct") ||
         tokens_is_any(tokens, type, "void char int long float double");
}

static void declare(FileUses *uses, const char *scope, int token) {
  char *key = g_strconcat(scope, uses->tokens->items[token].text, NULL);
  if (g_hash_table_contains(uses->declared, key) && !file_uses_fact(uses, token, FACT_DECLARATION))
    g_free(key);
  else
    g_hash_table_insert(uses->declared, key, GINT_TO_POINTER(token + 1));
}

static void collect_alias(FileUses *uses, int token) {
  const Tokens *tokens = uses->tokens;
  if (!tokens_is(tokens, token - 1, "namespace") || !tokens_is(tokens, token + 1, "=")) return;
  GString *target = g_string_new(NULL);
  for (int i = token + 2 + tokens_is(tokens, token + 2, "::");
       tokens_is(tokens, i, "::") || tokens_at(tokens, i)->kind == TOKEN_IDENTIFIER; i++)
    g_string_append(target, tokens->items[i].text);
  g_hash_table_insert(uses->aliases, (char *)tokens->items[token].text,
                      g_string_free(target, FALSE));
}

static const char *scope_in_parse(const char *qualified) {
  return strstr(qualified, "()") ? "()::" : strpbrk(qualified, ":.") ? "::" : "";
}

static void collect_from_tokens(FileUses *uses, int token) {
  const Tokens *tokens = uses->tokens;
  if (file_uses_fact(uses, token, FACT_TOOLKIT_NAME) ||
      file_uses_fact(uses, token, FACT_OWN_NAME) || file_uses_fact(uses, token, FACT_OTHER_NAME) ||
      !looks_like_declaration(uses, token))
    return;
  bool is_macro = tokens_is(tokens, token - 1, "define");
  const Scope *scope = outline_scope(uses->outline, uses->outline->scope_of[token]);
  bool local = scope->function || (!scope->open && tokens_is_any(tokens, token + 1, ", )"));
  declare(uses, is_macro ? "" : local ? "()::" : scope->open ? "::" : "", token);
}

void declarations_collect(FileUses *uses, const Vocabulary *vocabulary) {
  for (int i = 0; i < uses->tokens->count; i++) {
    const Token *token = &uses->tokens->items[i];
    if (token->kind != TOKEN_IDENTIFIER) continue;
    collect_alias(uses, i);
    if (!vocabulary_suspects(vocabulary, token->text) &&
        !vocabulary_reserves(vocabulary, token->text))
      continue;
    const Fact *fact = file_uses_fact(uses, i, FACT_DECLARATION);
    if (fact)
      declare(uses, scope_in_parse(fact->text), i);
    else
      collect_from_tokens(uses, i);
  }
}

static Declaration find_key(const FileUses *uses, const char *scope, const char *word,
                            bool nearby) {
  g_autofree char *key = g_strconcat(scope, word, NULL);
  for (guint i = 0; i <= (nearby ? uses->neighbours->len : 0); i++) {
    const FileUses *file = i ? file_uses_neighbour(uses, i - 1) : uses;
    int token = file ? GPOINTER_TO_INT(g_hash_table_lookup(file->declared, key)) - 1 : -1;
    if (token >= 0)
      return (Declaration){file, token, !*scope,
                           file_uses_fact(file, token, FACT_DECLARATION) != NULL};
  }
  return (Declaration){0};
}

Declaration declarations_find(const FileUses *uses, const char *word) {
  Declaration found = find_key(uses, "", word, true);
  if (!found.file) found = find_key(uses, "()::", word, false);
  return found.file ? found : find_key(uses, "::", word, true);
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
