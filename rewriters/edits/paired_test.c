#include "rewriters/edits/paired_test.h"

#include <string.h>

static const char *neutral_name(const Finding *finding) {
  return g_array_index(finding->edits, Edit, 0).text;
}

static char *pair(const char *original, const char *neutral, bool negated) {
  return g_strdup_printf(negated ? "!defined(%s) && !defined(%s)" : "defined(%s) || defined(%s)",
                         original, neutral);
}

// The text of `defined(NAME)` from `*first` to `*last` for both names. It takes in a `!` before it.
static char *pair_in_expression(const Tokens *tokens, const Finding *finding, int *first,
                                int last) {
  bool negated = tokens_is(tokens, *first - 1, "!");
  *first -= negated;
  int hash = tokens->items[last].directive;
  const char *alike = negated ? "&&" : "||";
  bool opens = *first == hash + 2 || tokens_is(tokens, *first - 1, "(") ||
               tokens_is(tokens, *first - 1, alike);
  bool closes = tokens_at(tokens, last + 1)->directive != hash ||
                tokens_is(tokens, last + 1, ")") || tokens_is(tokens, last + 1, alike);
  g_autofree char *both = pair(finding->name, neutral_name(finding), negated);
  return opens && closes ? g_steal_pointer(&both) : g_strdup_printf("(%s)", both);
}

bool paired_test_write(const RuleCheck *check, Finding *finding) {
  const Tokens *tokens = check->tokens;
  int token = check_token_of(check, finding), first = token - 1, last = token;
  if (!token_is_tested_as_macro(tokens, token) ||
      !outline_branch_opened_by(check->file->outline, tokens, token))
    return false;
  g_autofree char *text = NULL;
  if (tokens_is_any(tokens, first, "( defined")) {
    bool bracketed = tokens_is(tokens, first, "(");
    first -= bracketed;
    last += bracketed && tokens_is(tokens, last + 1, ")");
    text = pair_in_expression(tokens, finding, &first, last);
  } else {
    const char *directive = tokens->items[first].text;
    g_autofree char *both =
        pair(finding->name, neutral_name(finding), g_str_has_suffix(directive, "ndef"));
    text = g_strconcat(*directive == 'e' ? "elif " : "if ", both, NULL);
  }
  g_array_set_size(finding->edits, 0);
  check_replace(check, finding, first, last, text);
  g_clear_pointer(&finding->header, g_free);
  return true;
}

char *paired_test_for(const Finding *finding) {
  if (finding->rule == &arch_rule || g_str_equal(finding->name, "__CUDACC__"))
    return pair("__CUDACC__", "ACC_KERNEL_SOURCE", false);
  if (g_str_has_prefix(finding->name, "__CUDACC_VER"))
    return pair("__NVCC__", "ACC_KERNEL_COMPILER", false);
  return pair(finding->name, neutral_name(finding), false);
}

static bool is_paired(const RuleCheck *check, const Finding *finding) {
  if (!finding_is_automatic(finding) ||
      (finding->rule != &guard_rule && finding->rule != &arch_rule))
    return false;
  const Tokens *tokens = check->tokens;
  int token = check_token_of(check, finding);
  // The tokens are `defined ( NAME ) || defined ( OTHER )`, or that with && and two `!`.
  bool negated = tokens_is(tokens, token - 3, "!");
  int connective = token + 2, other = connective + (negated ? 4 : 3);
  bool is_neutral = finding->rule == &arch_rule
                        ? tokens_is_any(tokens, other, "ACC_DEVICE_ARCH ACC_GPU_ARCH")
                        : tokens_is(tokens, other, neutral_name(finding));
  return is_neutral && tokens_is(tokens, token - 2, "defined") &&
         tokens_is(tokens, connective, negated ? "&&" : "||") &&
         tokens_is(tokens, other - 2, "defined");
}

void paired_tests_accept(RuleCheck *check) {
  for (guint i = check->findings->len; i-- > 0;)
    if (is_paired(check, check->findings->pdata[i]))
      g_ptr_array_remove_index_fast(check->findings, i);
}
