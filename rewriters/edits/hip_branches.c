// Evaluates an #if as far as it is made of the backends' macros and of the architecture's, and
// takes any other part to be either true or false.
#include "rewriters/edits/hip_branches.h"

#include "locate/backend.h"
#include "source/condition.h"

#include <string.h>

typedef struct {
  const RuleCheck *check;
  bool is_rewritten;
  bool is_kernel_source; // Whether to consider only the sources that hipcc compiles.
  bool is_other_backend; // Whether to answer for CUDA and the CPU, in place of HIP.
} Reader;

static const char *word_at(const Reader *reader, int token) {
  const char *replacement = reader->is_rewritten ? check_replacement(reader->check, token) : NULL;
  return replacement ? replacement : tokens_at(reader->check->tokens, token)->text;
}

static bool is_device_arch(const char *word) {
  return g_str_equal(word, "ACC_DEVICE_ARCH") || g_str_equal(word, "__CUDA_ARCH__");
}

static Truth is_defined(const Reader *reader, int token) {
  static const char *const never[] = {"ACC_BACKEND_CUDA", "ACC_BACKEND_CPU", "ACC_GPU_ARCH", NULL};
  static const char *const in_kernel_sources[] = {"ACC_KERNEL_SOURCE", "ACC_KERNEL_COMPILER", NULL};
  const char *macro = word_at(reader, token);
  if (g_str_equal(macro, "ACC_BACKEND_HIP")) return truth_of(!reader->is_other_backend);
  if (reader->is_kernel_source && g_strv_contains(in_kernel_sources, macro)) return TRUTH_YES;
  bool is_absent = reader->is_other_backend
                       ? tokens_is_any(reader->check->tokens, token, AMD_MACROS)
                       : g_strv_contains(never, macro);
  return is_absent ? TRUTH_NO : TRUTH_UNKNOWN;
}

static bool compares(long left, const char *relation, long right) {
  if (g_str_equal(relation, "!=")) return left != right;
  return (left < right && strchr(relation, '<')) || (left > right && strchr(relation, '>')) ||
         (left == right && strchr(relation, '='));
}

// Reads `MACRO relation NUMBER`. A source is compiled for the host too, where the architecture is
// 0, so the answer is certain only if both passes agree.
static Truth read_comparison(const Reader *reader, int macro) {
  const Tokens *tokens = reader->check->tokens;
  const Token *relation = &tokens->items[macro + 1], *number = &tokens->items[macro + 2];
  if (number->kind != TOKEN_NUMBER || !tokens_is_any(tokens, macro + 1, "< <= > >= == !="))
    return TRUTH_UNKNOWN;
  long level = (long)g_ascii_strtoll(number->text, NULL, 10);
  long hip_level = 10L * backend_row(BACKEND_HIP)->arch;
  bool on_host = compares(0, relation->text, level);
  bool passes_agree = !reader->is_other_backend && is_device_arch(word_at(reader, macro)) &&
                      on_host == compares(hip_level, relation->text, level);
  return passes_agree || is_defined(reader, macro) == TRUTH_NO ? truth_of(on_host) : TRUTH_UNKNOWN;
}

static Truth judge(Condition part, void *data) {
  const Reader *reader = data;
  int name = condition_defined_name(part), length = part.end - part.first;
  if (name >= 0) return is_defined(reader, name);
  if (length == 3) return read_comparison(reader, part.first);
  if (length != 1) return TRUTH_UNKNOWN;
  return tokens_is(part.tokens, part.first, "0") ? TRUTH_NO : is_defined(reader, part.first);
}

static Truth own_test(Reader reader, const Branch *branch) {
  Condition test;
  switch (condition_read_opener(reader.check->tokens, branch->hash, &test)) {
  case OPENER_ELSE: return TRUTH_YES;
  case OPENER_IF: return condition_evaluate(test, judge, &reader);
  case OPENER_IFDEF: return is_defined(&reader, test.first);
  case OPENER_IFNDEF: return truth_negated(is_defined(&reader, test.first));
  default: return TRUTH_UNKNOWN;
  }
}

// Whether some part of the test around `token` has the same answer on HIP as on the other backends,
// as `defined(__HIPCC__) && !defined(ACC_BACKEND_HIP)` has. That the test is false is not enough,
// since the #else may be the branch for AMD.
static bool is_cancelled(Reader on_hip, const Branch *branch, int token) {
  Reader elsewhere = on_hip;
  elsewhere.is_other_backend = true;
  Condition part;
  if (condition_read_opener(on_hip.check->tokens, branch->hash, &part) != OPENER_IF) return false;
  for (;;) {
    Truth answer = condition_evaluate(part, judge, &on_hip);
    if (answer != TRUTH_UNKNOWN && answer == condition_evaluate(part, judge, &elsewhere))
      return true;
    ConditionParts parts = condition_split(part);
    if (parts.joint == JOINT_NONE) return false;
    part = token < parts.left.end ? parts.left : parts.right;
  }
}

// The outline puts the line of an #if or #elif in the enclosing branch. Here it belongs to the
// branch that it opens, since a test is not evaluated if an earlier one has been true.
static int branch_of(const RuleCheck *check, int token) {
  const Outline *outline = check->file->outline;
  int hash = check->tokens->items[token].directive;
  for (guint i = 1; hash >= 0 && i < outline->branches->len; i++)
    if (outline_branch(outline, (int)i)->hash == hash) return (int)i;
  return outline->branch_of[token];
}

bool hip_leaves_out(const RuleCheck *check, int token, bool is_rewritten) {
  const Tokens *tokens = check->tokens;
  const Outline *outline = check->file->outline;
  bool is_amd_macro = tokens_is_any(tokens, token, AMD_MACROS);
  Reader reader = {
      .check = check,
      .is_rewritten = is_rewritten,
      // Only hipcc defines these, except for the platform's, which HIP's headers need everywhere.
      .is_kernel_source = is_amd_macro && !tokens_is(tokens, token, "__HIP_PLATFORM_AMD__")};
  for (int index = branch_of(check, token); index; index = outline_branch(outline, index)->parent) {
    const Branch *branch = outline_branch(outline, index);
    bool tests_amd_macro = is_amd_macro && tokens->items[token].directive == branch->hash;
    if (tests_amd_macro ? is_cancelled(reader, branch, token)
                        : own_test(reader, branch) == TRUTH_NO)
      return true;
    for (int earlier = branch->first; earlier != index;
         earlier = outline_branch(outline, earlier)->next)
      if (own_test(reader, outline_branch(outline, earlier)) == TRUTH_YES) return true;
  }
  return false;
}
