// Evaluates the condition as the host's pass does, with __CUDA_ARCH__ as 0, by precedence climbing.
// Any other macro counts as 1, which suits comparisons such as `__CUDA_ARCH__ >= MIN_ARCH`. An
// operand of && or || that is not about the architecture is left out.
#include "rewriters/edits/arch_condition.h"

enum { DEEPEST_NESTING = 256 };

typedef enum {
  ABOUT_OTHER,
  ABOUT_LEVEL, // It is the macro's value, or is calculated from that.
  ABOUT_TEST,  // It is the answer to a question about the macro.
} Subject;

typedef struct {
  double number; // Only signs and order matter, and these cannot overflow.
  Subject subject;
} Value;

typedef struct {
  const Tokens *tokens;
  int at, end, depth;
  bool compares_level;
} Reader;

// From the loosest to the tightest.
static const char *const operators[] = {"|| |", "&& &", "== !=", "< > <= >=", "+ -", "* / %"};
enum { RANK_OR, RANK_AND, RANK_EQUALITY, RANK_ORDER, RANK_SUM, RANK_PRODUCT, RANK_COUNT };

static bool accept(Reader *reader, const char *words) {
  bool found = reader->at < reader->end && tokens_is_any(reader->tokens, reader->at, words);
  reader->at += found;
  return found;
}

static Value read_rank(Reader *reader, int rank);

static Value read_defined(Reader *reader) {
  bool bracketed = accept(reader, "(");
  bool is_arch = tokens_is(reader->tokens, reader->at++, ARCH);
  if (bracketed) accept(reader, ")");
  return is_arch ? (Value){0, ABOUT_TEST} : (Value){1, ABOUT_OTHER};
}

// A macro that is given the architecture, as in AT_LEAST(__CUDA_ARCH__, 700), is taken to compare
// it.
static Value read_macro_arguments(Reader *reader) {
  int close = tokens_partner(reader->tokens, reader->at - 1);
  Value value = {1, ABOUT_OTHER};
  for (; reader->at <= close; reader->at++)
    if (tokens_is(reader->tokens, reader->at, ARCH)) value = (Value){0, ABOUT_LEVEL};
  return value;
}

static Value read_operand(Reader *reader) {
  if (accept(reader, "!")) {
    Value value = read_rank(reader, RANK_COUNT);
    return (Value){value.number == 0, value.subject == ABOUT_OTHER ? ABOUT_OTHER : ABOUT_TEST};
  }
  if (accept(reader, "(")) {
    Value value = read_rank(reader, RANK_OR);
    accept(reader, ")");
    return value;
  }
  if (accept(reader, "defined")) return read_defined(reader);
  if (accept(reader, ARCH)) return (Value){0, ABOUT_LEVEL};
  if (accept(reader, "false")) return (Value){0, ABOUT_OTHER};
  const Token *token = tokens_at(reader->tokens, reader->at++);
  if (token->kind == TOKEN_NUMBER) return (Value){g_ascii_strtod(token->text, NULL), ABOUT_OTHER};
  return accept(reader, "(") ? read_macro_arguments(reader) : (Value){1, ABOUT_OTHER};
}

static Value combine_logically(int rank, Value a, Value b) {
  if (a.subject == ABOUT_OTHER) return b;
  if (b.subject == ABOUT_OTHER) return a;
  bool first = a.number != 0, second = b.number != 0;
  return (Value){rank == RANK_OR ? first || second : first && second, ABOUT_TEST};
}

static Value compare(Reader *reader, int sign, Value a, Value b) {
  reader->compares_level |=
      (a.subject == ABOUT_LEVEL && b.number != 0) || (b.subject == ABOUT_LEVEL && a.number != 0);
  const char *true_of = a.number < b.number   ? "< <= !="
                        : a.number > b.number ? "> >= !="
                                              : "== <= >=";
  bool about_arch = a.subject != ABOUT_OTHER || b.subject != ABOUT_OTHER;
  return (Value){tokens_is_any(reader->tokens, sign, true_of),
                 about_arch ? ABOUT_TEST : ABOUT_OTHER};
}

static Value calculate(const Reader *reader, int sign, Value a, Value b) {
  // A product serves for / and % too: all that matters is that the architecture's 0 stays 0.
  Value result = {a.number * b.number, MAX(a.subject, b.subject)};
  if (tokens_is(reader->tokens, sign, "+")) result.number = a.number + b.number;
  if (tokens_is(reader->tokens, sign, "-")) result.number = a.number - b.number;
  return result;
}

static Value read_rank(Reader *reader, int rank) {
  if (reader->at >= reader->end || reader->depth == DEEPEST_NESTING) return (Value){1, ABOUT_OTHER};
  reader->depth++;
  Value value = rank == RANK_COUNT ? read_operand(reader) : read_rank(reader, rank + 1);
  while (rank < RANK_COUNT && accept(reader, operators[rank])) {
    int sign = reader->at - 1;
    Value right = read_rank(reader, rank + 1);
    if (rank <= RANK_AND)
      value = combine_logically(rank, value, right);
    else
      value = rank <= RANK_ORDER ? compare(reader, sign, value, right)
                                 : calculate(reader, sign, value, right);
  }
  reader->depth--;
  return value;
}

ArchCondition arch_condition_read(const Tokens *tokens, int hash) {
  if (!tokens_is_any(tokens, hash + 1, "if elif"))
    return (ArchCondition){tokens_is_any(tokens, hash + 1, "ifndef elifndef"), false};
  Reader reader = {.tokens = tokens, .at = hash + 2, .end = tokens_directive_end(tokens, hash)};
  Value value = read_rank(&reader, RANK_OR);
  return (ArchCondition){value.subject != ABOUT_OTHER && value.number != 0, reader.compares_level};
}
