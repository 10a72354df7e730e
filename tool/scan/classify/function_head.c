// Reads the head from left to right. The first name with parentheses after it is taken for the
// function's. If a token then comes that cannot follow a function's parameters, as `void` does in
// `EXPORT(x) void f()`, that name was a macro or a part of a type, and the search starts again.
#include "scan/classify/function_head.h"

#include <string.h>

typedef enum {
  PART_START,        // Specifiers and the type.
  PART_CLASS,        // After `struct` and its kin, which may start a function's type too.
  PART_QUALIFIERS,   // After the parameters.
  PART_TRAILER,      // After `->` or `requires`.
  PART_INITIALISERS, // After a constructor's `:`.
  PART_VALUE,        // After `=`, or in brackets that are still open: only a lambda can follow.
  PART_OTHER,        // It is no function.
} Part;

typedef struct {
  const Tokens *tokens;
  int open;
  Part part;
  int name, class_key;
} Head;

static const char attributes[] =
    "__attribute__ __declspec __launch_bounds__ __cluster_dims__ __maxnreg__ __align__ alignas "
    "decltype noexcept throw explicit _Pragma";
static const char qualifiers[] =
    "const volatile & && override final mutable constexpr try __host__ __device__ __restrict__";

static bool is_macro_name(const Token *token) {
  return token->kind == TOKEN_IDENTIFIER && !strpbrk(token->text, G_CSET_a_2_z);
}

// The readers take the index of a token, and return that of the last one that they dealt with.

static int skip_template_parameters(const Head *head, int at) {
  for (int depth = 0; at < head->open; at++) {
    if (tokens_is(head->tokens, at, "(")) at = MAX(at, tokens_partner(head->tokens, at));
    depth += tokens_is(head->tokens, at, "<") - tokens_is(head->tokens, at, ">");
    if (depth == 0) break;
  }
  return at;
}

static int read_operator(Head *head, int keyword) {
  int parameters = keyword + 2; // Past the first bracket of `operator()`.
  while (parameters < head->open && !tokens_is(head->tokens, parameters, "(")) parameters++;
  head->part = PART_QUALIFIERS;
  head->name = keyword;
  return MAX(parameters, tokens_partner(head->tokens, parameters));
}

static int read_parentheses(Head *head, int open) {
  int close = tokens_partner(head->tokens, open);
  if (close < 0 || close > head->open) {
    head->part = PART_VALUE;
    return open;
  }
  bool decorates_class = head->part == PART_CLASS && open == head->class_key + 2;
  if ((head->part == PART_START || head->part == PART_CLASS) && !decorates_class &&
      !tokens_is_any(head->tokens, open - 1, attributes)) {
    head->part = PART_QUALIFIERS;
    head->name = open - 1;
  }
  return close;
}

static int read_square_brackets(Head *head, int open) {
  const Tokens *tokens = head->tokens;
  bool subscript = tokens_at(tokens, open - 1)->kind == TOKEN_IDENTIFIER ||
                   tokens_is_any(tokens, open - 1, ") ]");
  if (head->part == PART_VALUE && !subscript) {
    head->part = PART_TRAILER;
    head->name = open;
  }
  return MAX(open, tokens_partner(tokens, open));
}

static Part part_after_parameters(const Tokens *tokens, int at) {
  if (tokens_is_any(tokens, at, "-> requires")) return PART_TRAILER;
  if (tokens_is(tokens, at, ":")) return PART_INITIALISERS;
  bool goes_on = tokens_is_any(tokens, at, qualifiers) || tokens_is_any(tokens, at, attributes) ||
                 is_macro_name(&tokens->items[at]);
  return goes_on ? PART_QUALIFIERS : PART_START;
}

static int read_token(Head *head, int at) {
  const Tokens *tokens = head->tokens;
  if (tokens_is(tokens, at, "(")) return read_parentheses(head, at);
  if (tokens_is(tokens, at, "[")) return read_square_brackets(head, at);
  // A head that starts before an #if takes in the whole of each earlier branch.
  bool is_initialiser = head->part == PART_INITIALISERS && !tokens_is_any(tokens, at - 1, ") }");
  if (tokens_is_any(tokens, at, "{ ;")) {
    if (!is_initialiser && head->part != PART_VALUE) head->part = PART_START;
    int close = tokens_partner(tokens, at);
    return close > at && close < head->open ? close : at;
  }
  if (tokens_is_any(tokens, at, "public private protected") && tokens_is(tokens, at + 1, ":")) {
    head->part = PART_START;
    return at + 1;
  }
  if (head->part == PART_QUALIFIERS) head->part = part_after_parameters(tokens, at);
  if (head->part != PART_START && head->part != PART_CLASS) return at;

  if (tokens_is(tokens, at, "template")) return skip_template_parameters(head, at + 1);
  if (tokens_is(tokens, at, "operator")) return read_operator(head, at);
  if (tokens_is(tokens, at, "=")) head->part = PART_VALUE;
  if (tokens_is(tokens, at, "namespace") ||
      (head->part == PART_CLASS && tokens_is(tokens, at, ":")))
    head->part = PART_OTHER;
  if (tokens_is_any(tokens, at, "struct class union enum")) {
    head->part = PART_CLASS;
    head->class_key = at;
  }
  return at;
}

// Past the template arguments of `name<T>(...)`.
static int without_template_arguments(const Tokens *tokens, int first, int name) {
  for (int at = name, depth = 0; at > first && tokens_is(tokens, name, ">"); at--) {
    depth += tokens_is(tokens, at, ">") - tokens_is(tokens, at, "<");
    if (depth == 0) return at - 1;
  }
  return name;
}

int function_head_name(const Tokens *tokens, int head, int open) {
  int last = open - 1;
  while (last >= head && tokens->items[last].directive >= 0) last--;
  if (last < head || tokens_is_any(tokens, last, ", = (")) return -1;
  Head read = {.tokens = tokens, .open = open, .part = PART_START};
  for (int at = head; at < open && read.part != PART_OTHER; at++)
    if (tokens->items[at].directive < 0) at = read_token(&read, at);
  // In `S() : a{1} {`, the first braces are the initialiser's.
  bool is_body = read.part == PART_QUALIFIERS || read.part == PART_TRAILER ||
                 (read.part == PART_INITIALISERS && tokens_is_any(tokens, last, ") } ..."));
  return is_body ? without_template_arguments(tokens, head, read.name) : -1;
}
