#include "rewriters/edits/expression.h"

#include "scan/classify/outline.h"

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

int postfix_expression_start(const Tokens *tokens, int last, int *callee) {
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
