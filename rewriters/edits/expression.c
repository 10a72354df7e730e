#include "rewriters/edits/expression.h"

#include <string.h>

static const char *const keywords =
    "if else while for switch do return case constexpr throw co_return sizeof _Pragma";

typedef struct {
  const Tokens *tokens;
  int floor; // No token before this one can belong to the expression.
} Reader;

static bool is_name(const Reader *reader, int token) {
  return token >= reader->floor && reader->tokens->items[token].kind == TOKEN_IDENTIFIER &&
         !tokens_is_any(reader->tokens, token, keywords);
}

static bool is(const Reader *reader, int token, const char *words) {
  return token >= reader->floor && tokens_is_any(reader->tokens, token, words);
}

// The `<` that the `>` at `close` ends, or -1.
static int template_start(const Reader *reader, int close) {
  for (int i = close, depth = 0; i >= reader->floor && !is(reader, i, "; { ( ["); i--) {
    if (is(reader, i, ") ] }"))
      i = tokens_partner(reader->tokens, i);
    else if (is(reader, i, ">"))
      depth++;
    else if (is(reader, i, "<") && --depth == 0)
      return i;
  }
  return -1;
}

// Whether something that can be called or indexed ends at `token`. `if (c)` cannot.
static bool ends_operand(const Reader *reader, int token) {
  if (is(reader, token, ">")) return is_name(reader, template_start(reader, token) - 1);
  if (!is(reader, token, ")")) return is_name(reader, token) || is(reader, token, "]");
  int open = tokens_partner(reader->tokens, token);
  return open >= reader->floor && !is(reader, open - 1, keywords);
}

// In `(double)(x)` and `FOR_EACH(i) (x)`, the brackets at `open` are no call.
static bool follows_cast_or_macro(const Reader *reader, int open) {
  const Tokens *tokens = reader->tokens;
  if (!is(reader, open, "(") || !is(reader, open - 1, ")")) return false;
  int first = tokens_partner(tokens, open - 1);
  if (!ends_operand(reader, first - 1)) return !is(reader, first + 1, "*");
  return token_end(&tokens->items[open - 1]) < tokens->items[open].offset &&
         is_name(reader, first - 1) && !strpbrk(tokens->items[first - 1].text, G_CSET_a_2_z);
}

static void note_effects(const Reader *reader, int open, int close, int last, int *callee) {
  for (int i = open; i < close && *callee != last; i++) {
    if (tokens_is_assignment(reader->tokens, i) || is(reader, i, "++ --")) *callee = last;
    if (*callee < 0 && is(reader, i, "(") && ends_operand(reader, i - 1)) *callee = i - 1;
  }
}

static Reader reader_for(const Tokens *tokens, int last) {
  Macro macro;
  if (macro_around(tokens, last + 1, &macro)) return (Reader){tokens, macro.body};
  int floor = last + 1;
  while (floor > 0 && tokens->items[floor - 1].directive < 0 && !tokens_is(tokens, floor - 1, ";"))
    floor--;
  return (Reader){tokens, floor};
}

static int postfix_expression_start(const Tokens *tokens, int last, int *callee) {
  Reader reader = reader_for(tokens, last);
  *callee = -1;
  for (int at = last; at >= reader.floor;) {
    if (is(&reader, at, ") ]")) {
      int open = tokens_partner(tokens, at);
      if (open < reader.floor) return -1;
      note_effects(&reader, open, at, last, callee);
      if (!ends_operand(&reader, open - 1) || follows_cast_or_macro(&reader, open))
        return tokens_is(tokens, open, "(") ? open : -1;
      at = open - 1;
      continue;
    }
    if (is(&reader, at, ">")) at = template_start(&reader, at) - 1;
    bool pasted = is(&reader, at - 1, "##") || is(&reader, at + 1, "##");
    if (!is_name(&reader, at) && !(pasted && at >= reader.floor)) return -1;
    at -= is(&reader, at - 1, "template");
    if (is(&reader, at - 1, "::") && (is(&reader, at - 2, ")") || !ends_operand(&reader, at - 2)))
      return at - 1;
    if (!is(&reader, at - 1, ":: . -> ##")) return at;
    at -= 2;
  }
  return -1;
}

Operand expression_read_operand(const Tokens *tokens, int last) {
  Operand operand;
  operand.first = postfix_expression_start(tokens, last, &operand.effect);
  return operand;
}

// The parse's range can start inside a macro's argument, as at the `a` of `ID(a).b` or of `GET(a,
// b)`. The text then has an unpaired bracket or a bare comma.
int expression_parsed_start(const FileUses *file, const Fact *fact, int last) {
  if (!fact) return -1;
  const Tokens *tokens = file->tokens;
  int first = tokens_find(tokens, fact->start), depth = 0, angles = 0;
  for (int i = first; i <= last && depth >= 0; i++) {
    if (tokens->items[i].directive >= 0 || (depth == 0 && angles == 0 && tokens_is(tokens, i, ",")))
      return -1;
    depth += tokens_is_any(tokens, i, "( [ {") - tokens_is_any(tokens, i, ") ] }");
    if (depth == 0) angles += tokens_is(tokens, i, "<") - tokens_is(tokens, i, ">");
  }
  return depth == 0 && first <= last ? first : -1;
}

int expression_field_start(const FileUses *file, int field) {
  if (!tokens_is_any(file->tokens, field - 1, ". ->")) return -1;
  int first = expression_parsed_start(file, file_uses_fact(file, field, FACT_FIELD), field);
  return first >= 0 ? first : expression_read_operand(file->tokens, field - 2).first;
}

// Whether the `&` at `sign` has no left operand. `(T *)&x` has none.
static bool is_unary(const Reader *reader, int sign) {
  TokenKind before = tokens_at(reader->tokens, sign - 1)->kind;
  if (is(reader, sign - 1, ")")) return is(reader, sign - 2, "*");
  return !ends_operand(reader, sign - 1) && before != TOKEN_NUMBER && before != TOKEN_LITERAL;
}

// Whether the `=` at `sign` is that of `T &name = `, with no const.
static bool binds_reference(const Reader *reader, int sign) {
  return is(reader, sign, "=") && is(reader, sign - 2, "&") && !is(reader, sign - 3, "const") &&
         !is(reader, sign - 4, "const");
}

static AccessKind read_access(const Tokens *tokens, int first, int last) {
  Reader reader = reader_for(tokens, first - 1);
  while (tokens_is(tokens, last + 1, ".")) last += 2; // Changing a member changes the whole.
  while (is(&reader, first - 1, "(") && tokens_is(tokens, last + 1, ")") &&
         !is_name(&reader, first - 2) && !is(&reader, first - 2, "if while for switch"))
    first--, last++; // Parentheses that only group, and are no call.
  if (tokens_is_assignment(tokens, last + 1) || tokens_is_any(tokens, last + 1, "++ --") ||
      is(&reader, first - 1, "++ --"))
    return ACCESS_WRITE;
  bool address = is(&reader, first - 1, "&") && is_unary(&reader, first - 1);
  bool bound = binds_reference(&reader, first - 1) && tokens_is_any(tokens, last + 1, "; ,");
  return address || bound ? ACCESS_ADDRESS : ACCESS_READ;
}

AccessKind expression_access(const FileUses *file, int name, int first, int last) {
  if (file_uses_fact(file, name, FACT_WRITE)) return ACCESS_WRITE;
  if (file_uses_fact(file, name, FACT_ADDRESS)) return ACCESS_ADDRESS;
  bool parsed = file_uses_fact(file, name, FACT_FIELD) || file_uses_fact(file, name, FACT_ELEMENT);
  return parsed ? ACCESS_READ : read_access(file->tokens, first, last);
}
