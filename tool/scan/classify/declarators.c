#include "scan/classify/declarators.h"

#include <string.h>

// The words after which a name is used, whatever follows it.
static const char *const starts_expression =
    "return case else do sizeof alignof _Alignof typeof __typeof__ new delete throw goto "
    "define undef ifdef ifndef if elif defined using operator co_await co_return co_yield "
    "requires __extension__ pragma error warning";

// The words that can come before a type, and are none themselves.
static const char *const specifiers =
    "typedef static extern inline volatile constexpr consteval constinit mutable register "
    "thread_local _Thread_local friend virtual explicit public protected private __inline "
    "__inline__ __forceinline __forceinline__ __host__ __device__ __global__ __shared__ "
    "__constant__ __managed__";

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

// The `;` or the open bracket after which the list that holds `separator` starts, or -1.
static int start_of_list(const Tokens *tokens, int separator) {
  int start = separator;
  for (; start >= 0 && !tokens_is_any(tokens, start, "; { ( ["); start--)
    if (tokens_is_any(tokens, start, ") ] }")) start = MAX(tokens_partner(tokens, start), 0);
  return start;
}

// Whether the `[` at `open` is that of `auto [a, b]` or `auto &[a, b]`.
static bool opens_structured_binding(const Tokens *tokens, int open) {
  int type = tokens_is(tokens, open - 1, "&") ? open - 2 : open - 1;
  return tokens_is(tokens, type, "auto");
}

static bool is_enumeration(const Tokens *tokens, const Scope *scope) {
  for (int i = scope->head; i < scope->open; i++)
    if (tokens_is(tokens, i, "enum")) return !scope->function;
  return false;
}

// Whether the statement at `statement` declares a name before `separator`, as `int a = 0,` does.
static bool starts_with_declarator(const FileUses *uses, int statement, int separator) {
  const Tokens *tokens = uses->tokens;
  int name = statement;
  while (name < separator && !tokens_is_any(tokens, name + 1, "= , ( [ {")) name++;
  bool follows_type = name > statement && !tokens_is_any(tokens, name - 1, "[ ,");
  return name < separator && follows_type && !tokens_is(tokens, statement, "template") &&
         looks_like_declaration(uses, name);
}

// Whether the name after the `,`, `{` or `[` at `separator` is declared there: as an enumerator,
// in a structured binding, or as a later declarator such as the `b` of `int a = 0, *b`.
static bool continues_declaration(const FileUses *uses, int separator) {
  const Tokens *tokens = uses->tokens;
  const Scope *scope = outline_scope(uses->outline, uses->outline->scope_of[separator + 1]);
  if (tokens_is(tokens, scope->open - 1, "=")) return false; // An initialiser declares nothing.

  int start = start_of_list(tokens, separator);
  if (tokens_is(tokens, start, "[")) return opens_structured_binding(tokens, start);
  if (tokens_is(tokens, start, "(") || tokens->items[separator].directive >= 0) return false;
  if (start == scope->open && is_enumeration(tokens, scope)) return true;

  int name = tokens_is(tokens, separator + 1, "*") ? separator + 2 : separator + 1;
  bool ends_declarator = tokens_is_any(tokens, name + 1, "= ; , [");
  return ends_declarator && starts_with_declarator(uses, start + 1, separator);
}

static guint line_of(const FileUses *uses, int token) {
  return source_file_position(uses->source, uses->tokens->items[token].offset).line;
}

// A word is taken for a macro if the file defines it, or if it ends in capitals, as `API` and
// `Py_BEGIN_ALLOW_THREADS` do.
static bool looks_like_macro(const FileUses *uses, int token) {
  const char *word = uses->tokens->items[token].text, *last = strrchr(word, '_');
  const char *ending = last && last[1] ? last + 1 : word;
  return g_hash_table_contains(uses->outline->macros, word) ||
         (strlen(ending) > 1 && !strpbrk(ending, G_CSET_a_2_z));
}

static bool is_among_statements(const FileUses *uses, int token) {
  return uses->tokens->items[token].directive >= 0 ||
         outline_scope(uses->outline, uses->outline->scope_of[token])->function;
}

// Whether the word at `type` is a macro that stands for a statement or for the start of one.
static bool follows_statement_macro(const FileUses *uses, int type, int token) {
  if (!is_among_statements(uses, token)) return false;
  if (uses->tokens->items[token].directive < 0 && line_of(uses, type) != line_of(uses, token))
    return true;
  return type == token - 1 && tokens_is(uses->tokens, token + 1, "(") &&
         looks_like_macro(uses, type);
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
  if (!ends_type(tokens, type) || tokens->items[type].directive != directive ||
      follows_statement_macro(uses, type, token))
    return false;
  // `const cudaX)` and `struct cudaX;` name a type, as does the body of `#define A cudaX`.
  if (tokens_is_any(tokens, type, "struct enum class union typename namespace"))
    return tokens_is(tokens, token + 1, "{");
  bool is_macro_name = directive >= 0 && type <= directive + 2;
  if (is_macro_name) return false;
  if (type == token - 1) return !tokens_is_any(tokens, type, specifiers);
  // `a * b` and `a & b` are expressions unless a statement starts with them.
  return type == 0 || tokens->items[type - 1].directive != directive ||
         tokens_is_any(tokens, type - 1, "; { } const static extern typedef unsigned struct") ||
         tokens_is_any(tokens, type, "void char int long float double");
}

bool looks_like_use_of(const FileUses *uses, int token, EntryKind kind) {
  const Tokens *tokens = uses->tokens;
  if (tokens_is(tokens, token - 1, "define")) return false;
  bool in_list = tokens_is_any(tokens, token + 1, ", )");
  bool after_word = tokens_at(tokens, token - 1)->kind == TOKEN_IDENTIFIER;
  switch (kind) {
  case ENTRY_FUNCTION: // `defer cudaFree(p);`
    return after_word && is_among_statements(uses, token) && tokens_is(tokens, token + 1, "(") &&
           !tokens_is_any(tokens, token - 1, "void int unsigned long auto");
  case ENTRY_TYPE: // `API cudaError_t (*f)(IN cudaStream_t);`
    return tokens_is(tokens, token + 1, "(") ||
           (after_word && in_list && looks_like_macro(uses, token - 1));
  case ENTRY_CONSTANT: // `{flags & cudaEventDisableTiming, 0}`
    return tokens_is_any(tokens, token - 1, "* &") && !tokens_is(tokens, token + 1, "=");
  default: return false;
  }
}

bool looks_like_macro_call(const FileUses *uses, int token) {
  const Tokens *tokens = uses->tokens;
  bool in_capitals = !strpbrk(tokens->items[token].text, G_CSET_a_2_z);
  return looks_like_use_of(uses, token, ENTRY_FUNCTION) ||
         (in_capitals && tokens_is(tokens, token + 1, "(") &&
          !tokens_is(tokens, token - 1, "define"));
}

bool looks_like_prototype(const Tokens *tokens, int token) {
  int close = tokens_is(tokens, token + 1, "(") ? tokens_partner(tokens, token + 1) : -1;
  if (close < 0 || tokens_is(tokens, token - 1, "define")) return false;
  int end = close + 1; // Past `noexcept` and attributes.
  while (tokens_at(tokens, end)->kind == TOKEN_IDENTIFIER)
    end = tokens_is(tokens, end + 1, "(") ? MAX(end, tokens_partner(tokens, end + 1)) + 1 : end + 1;
  return tokens_is_any(tokens, end, "; ,");
}
