#include "rewriters/python/gpu_test.h"

#include <string.h>

// The quotes that an expression at `index` may use. Before Python 3.12, a field of an f-string may
// not hold those of the string.
static char free_quote(const Module *module, int index) {
  const Tokens *tokens = module->tokens;
  bool in_double = false, in_single = false;
  for (int i = module_line_start(module, index); i < index; i++) {
    const Token *token = tokens_at(tokens, i);
    if (token->kind != TOKEN_LITERAL || token_end(token) <= tokens_at(tokens, index)->offset)
      continue;
    const char *quote = strpbrk(module->file->text + token->offset, "'\"");
    in_double |= *quote == '"';
    in_single |= *quote == '\'';
  }
  if (!in_double) return '"';
  if (!in_single) return '\'';
  return '\0';
}

// Whether an expression of any precedence can stand between `first` and `last` with no brackets.
static bool stands_alone(const Tokens *tokens, int first, int last) {
  return tokens_is_any(tokens, first - 1, "if elif while return assert = ( [ ,") &&
         tokens_is_any(tokens, last + 1, ": ) ] , \n");
}

bool gpu_test_is_asserted(const Module *module, int first, int last) {
  return tokens_is(module->tokens, first - 1, "assert") &&
         tokens_is_any(module->tokens, last + 1, "and , ; \n");
}

void gpu_test_rewrite(const Module *module, const Rule *rule, int first, int last, const char *name,
                      GpuTest test, const char *neutral) {
  const Tokens *tokens = module->tokens;
  char quote = free_quote(module, first);
  if (!quote) {
    module_report(module, rule, first, last, name,
                  "move it out of these nested f-strings, and run --fix again");
    return;
  }
  g_autofree char *has_gpu = g_strdup_printf(ACCELERATOR ".device_name() != %ccpu%c", quote, quote);
  g_autofree char *bare = test == GPU_TEST_TRUTH
                              ? g_strdup_printf("%s and %s", neutral, has_gpu)
                              : g_strdup_printf("%s if %s else 0", neutral, has_gpu);
  // A comprehension's `if` takes no conditional expression.
  bool is_bare = stands_alone(tokens, first, last) &&
                 !(test == GPU_TEST_COUNT && tokens_is(tokens, first - 1, "if"));
  g_autofree char *text = g_strdup_printf(is_bare ? "%s" : "(%s)", bare);
  module_rewrite(module, rule, first, last, name, text, bare);
}
