// Repairs template syntax that nvcc accepts, and GCC and clang refuse.
#include "rewriters/core/rule.h"

const Rule template_syntax_rule = {
    "template-syntax", "Template syntax that only nvcc accepts",
    "C++ wants `template` before a member template of a dependent type, and no arguments after\n"
    "the name in a function template's definition. nvcc accepts the repaired forms too.\n\n"
    "  before: lanes.pick<3>(1)\n"
    "  after:  lanes.template pick<3>(1)\n\n"
    "  before: template <class T> template <int V> void Runner<T>::run<V>(T *out) {\n"
    "  after:  template <class T> template <int V> void Runner<T>::run(T *out) {"};

const RuleWords template_syntax_words = {0}; // A kernel source is always parsed.

// The `>` that closes the `<` at `open`, or -1 if what follows cannot be template arguments.
// Sets `*separated` if a comma or an operator in them could as well join two comparisons.
static int arguments_end(const Tokens *tokens, int open, bool *separated) {
  for (int i = open, depth = 0; i >= 0 && i < tokens->count; i++) {
    if (tokens_is_any(tokens, i, "; { } ) ] && || ? :") || tokens_is_assignment(tokens, i)) break;
    depth += tokens_is(tokens, i, "<") - tokens_is(tokens, i, ">");
    if (depth == 0) return i;
    *separated |= tokens_is_any(tokens, i, ", == != & ^ |");
    if (tokens_is_any(tokens, i, "( [")) i = tokens_partner(tokens, i);
    if (i < 0) break;
  }
  return -1;
}

static bool project_has_function_template(const FileUses *uses, const char *name) {
  for (guint i = 0; i < uses->neighbours->len; i++) {
    const FileUses *file = file_uses_neighbour(uses, i);
    for (guint j = 0; file && j < file->facts->len; j++) {
      const Fact *fact = &g_array_index(file->facts, Fact, j);
      if ((fact->kind == FACT_FUNCTION || fact->kind == FACT_DEVICE_DECLARATION) &&
          (fact->traits & TRAIT_TEMPLATE) && g_str_equal(fact->text, name))
        return true;
    }
  }
  return false;
}

// C++ reads `a.pick<3>(1)` as two comparisons, and `f(a.size < i, j > (k))` really is two.
static void check_member_call(RuleCheck *check, int name) {
  const Tokens *tokens = check->tokens;
  const char *word = tokens->items[name].text;
  bool separated = false;
  int close = arguments_end(tokens, name + 1, &separated);
  if (close < 0 || !tokens_is(tokens, close + 1, "(") ||
      !tokens_is_any(tokens, name - 1, ". -> ::"))
    return;
  if (project_has_function_template(check->file, word)) {
    Finding *finding = check_report(check, &template_syntax_rule, name, name, word, "runtime",
                                    "only nvcc takes '%s' for a template here; put 'template' "
                                    "before it",
                                    word);
    check_insert_before(check, finding, name, "template ");
  } else if (!separated) {
    check_report(check, &template_syntax_rule, name, name, word, "runtime",
                 "only nvcc would take '%s' for a template here; if it is one, put 'template' "
                 "before it, and otherwise put the first comparison in parentheses",
                 word);
  }
}

// Whether the arguments between `open` and `close` name, in order, the parameters of the nearest
// template head. If they do, leaving them out declares the same template.
static bool repeats_parameters(const Tokens *tokens, int open, int close) {
  int head = open;
  while (head >= 0 && !(tokens_is(tokens, head, "template") && tokens_is(tokens, head + 1, "<")))
    head--;
  bool separated = false;
  int head_end = head < 0 ? -1 : arguments_end(tokens, head + 1, &separated);
  int argument = open + 1;
  for (int i = head + 2, depth = 0; i <= head_end; i++) {
    if (depth == 0 && tokens_is_any(tokens, i, ", >")) {
      if (argument >= close || !tokens_is(tokens, argument, tokens->items[i - 1].text))
        return false;
      argument += 2 + tokens_is(tokens, argument + 1, "...");
    }
    depth += tokens_is(tokens, i, "<") - tokens_is(tokens, i, ">");
  }
  return argument == close + 1;
}

static void check_definition(RuleCheck *check, int name) {
  const Tokens *tokens = check->tokens;
  const char *word = tokens->items[name].text;
  Finding *finding = check_report(check, &template_syntax_rule, name, name, word, "runtime",
                                  "only nvcc allows arguments after the name of the function "
                                  "template '%s'; remove them",
                                  word);
  bool separated = false;
  int close = arguments_end(tokens, name + 1, &separated);
  if (close >= 0 && repeats_parameters(tokens, name + 1, close))
    check_replace(check, finding, name + 1, close, "");
}

void template_syntax_check(RuleCheck *check) {
  for (int i = 0; i < check->tokens->count; i++) {
    if (check->tokens->items[i].kind != TOKEN_IDENTIFIER || !tokens_is(check->tokens, i + 1, "<"))
      continue;
    if (file_uses_fact(check->file, i, FACT_PARTIAL_FUNCTION))
      check_definition(check, i);
    else if (file_uses_fact(check->file, i + 1, FACT_LESS_AFTER_MEMBER))
      check_member_call(check, i);
  }
}
