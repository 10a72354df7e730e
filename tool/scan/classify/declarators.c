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

// The file defines it, or it ends in capitals as `API` and `Py_BEGIN_ALLOW_THREADS` do.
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
  if (directive >= 0 && type <= directive + 2) return false;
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
