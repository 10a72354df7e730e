// Evaluates an #if as far as it is made of the backends' macros and of the architecture's, and
// takes any other part to be either true or false.
#include "rewriters/edits/hip_branches.h"

#include "locate/backend.h"

#include <string.h>

// In this order, && is the lesser and || the greater.
typedef enum { TRUTH_NO, TRUTH_MAYBE, TRUTH_YES } Truth;

typedef struct {
  const RuleCheck *check;
  bool is_rewritten;
  bool is_kernel_source; // Whether to consider only the sources that hipcc compiles.
} Reader;

static Truth truth(bool holds) { return holds ? TRUTH_YES : TRUTH_NO; }
static Truth opposite(Truth value) { return TRUTH_YES - value; }

static const char *word_at(const Reader *reader, int token) {
  const char *replacement = reader->is_rewritten ? check_replacement(reader->check, token) : NULL;
  return replacement ? replacement : tokens_at(reader->check->tokens, token)->text;
}

static bool is_device_arch(const char *word) {
  return g_str_equal(word, "ACC_DEVICE_ARCH") || g_str_equal(word, "__CUDA_ARCH__");
}

static Truth is_defined(const Reader *reader, const char *macro) {
  static const char *const never[] = {"ACC_BACKEND_CUDA", "ACC_BACKEND_CPU", "ACC_GPU_ARCH", NULL};
  // --fix turns a test of either of nvcc's macros into a test of its neutral one.
  static const char *const in_kernel_sources[] = {"ACC_KERNEL_SOURCE", "ACC_KERNEL_COMPILER",
                                                  "__CUDACC__", "__NVCC__", NULL};
  if (g_str_equal(macro, "ACC_BACKEND_HIP")) return TRUTH_YES;
  if (reader->is_kernel_source && g_strv_contains(in_kernel_sources, macro)) return TRUTH_YES;
  return g_strv_contains(never, macro) ? TRUTH_NO : TRUTH_MAYBE;
}

static bool compares(long left, const char *relation, long right) {
  if (g_str_equal(relation, "!=")) return left != right;
  return (left < right && strchr(relation, '<')) || (left > right && strchr(relation, '>')) ||
         (left == right && strchr(relation, '='));
}

// Reads `MACRO relation NUMBER`. A source is compiled for the host too, where the architecture is
// 0, so the answer is certain only if both passes agree.
static Truth read_comparison(const Reader *reader, int first) {
  const Tokens *tokens = reader->check->tokens;
  const char *macro = word_at(reader, first), *relation = tokens->items[first + 1].text;
  if (tokens->items[first + 2].kind != TOKEN_NUMBER ||
      !tokens_is_any(tokens, first + 1, "< <= > >= == !="))
    return TRUTH_MAYBE;
  long level = (long)g_ascii_strtoll(tokens->items[first + 2].text, NULL, 10);
  long hip_level = 10L * backend_row(BACKEND_HIP)->arch;
  bool on_host = compares(0, relation, level);
  bool is_settled = is_defined(reader, macro) == TRUTH_NO ||
                    (is_device_arch(macro) && on_host == compares(hip_level, relation, level));
  return is_settled ? truth(on_host) : TRUTH_MAYBE;
}

static int find_outside_brackets(const Tokens *tokens, int first, int end, const char *text) {
  for (int i = first; i < end; i++) {
    if (tokens_is(tokens, i, text)) return i;
    if (tokens_is(tokens, i, "(")) i = MAX(i, tokens_partner(tokens, i));
  }
  return -1;
}

static Truth evaluate(const Reader *reader, int first, int end, int depth) {
  enum { DEEPEST = 64 };
  const Tokens *tokens = reader->check->tokens;
  if (depth > DEEPEST || find_outside_brackets(tokens, first, end, "?") >= 0) return TRUTH_MAYBE;
  int split = find_outside_brackets(tokens, first, end, "||");
  bool is_or = split >= 0;
  if (!is_or) split = find_outside_brackets(tokens, first, end, "&&");
  if (split >= 0) {
    Truth left = evaluate(reader, first, split, depth + 1),
          right = evaluate(reader, split + 1, end, depth + 1);
    return is_or ? MAX(left, right) : MIN(left, right);
  }
  if (tokens_is(tokens, first, "!")) return opposite(evaluate(reader, first + 1, end, depth + 1));
  if (tokens_is(tokens, first, "(") && tokens_partner(tokens, first) == end - 1)
    return evaluate(reader, first + 1, end - 1, depth + 1);
  if (tokens_is(tokens, first, "defined")) {
    bool has_brackets = tokens_is(tokens, first + 1, "(");
    return end - first == (has_brackets ? 4 : 2)
               ? is_defined(reader, word_at(reader, first + 1 + has_brackets))
               : TRUTH_MAYBE;
  }
  if (end - first == 1)
    return tokens_is(tokens, first, "0") ? TRUTH_NO : is_defined(reader, word_at(reader, first));
  return end - first == 3 ? read_comparison(reader, first) : TRUTH_MAYBE;
}

static Truth own_test(const Reader *reader, const Branch *branch) {
  const Tokens *tokens = reader->check->tokens;
  int keyword = branch->hash + 1;
  if (tokens_is(tokens, keyword, "else")) return TRUTH_YES;
  if (tokens_is_any(tokens, keyword, "ifdef elifdef"))
    return is_defined(reader, word_at(reader, keyword + 1));
  if (tokens_is_any(tokens, keyword, "ifndef elifndef"))
    return opposite(is_defined(reader, word_at(reader, keyword + 1)));
  return evaluate(reader, keyword + 1, tokens_directive_end(tokens, branch->hash), 0);
}

// The outline puts the line of an #if or #elif in the enclosing branch. Here it belongs to the
// branch that it opens, since a macro in a test has no effect if that branch cannot be taken.
static int branch_of(const RuleCheck *check, int token) {
  const Outline *outline = check->file->outline;
  int hash = check->tokens->items[token].directive;
  for (guint i = 1; hash >= 0 && i < outline->branches->len; i++)
    if (outline_branch(outline, (int)i)->hash == hash) return (int)i;
  return outline->branch_of[token];
}

static bool leaves_out(const Reader *reader, int token) {
  const Outline *outline = reader->check->file->outline;
  for (int index = branch_of(reader->check, token); index;
       index = outline_branch(outline, index)->parent) {
    const Branch *branch = outline_branch(outline, index);
    if (own_test(reader, branch) == TRUTH_NO) return true;
    for (int earlier = branch->first; earlier != index;
         earlier = outline_branch(outline, earlier)->next)
      if (own_test(reader, outline_branch(outline, earlier)) == TRUTH_YES) return true;
  }
  return false;
}

bool hip_leaves_out(const RuleCheck *check, int token, bool is_rewritten) {
  return leaves_out(&(Reader){.check = check, .is_rewritten = is_rewritten}, token);
}

bool hipcc_leaves_out(const RuleCheck *check, int token) {
  return leaves_out(&(Reader){.check = check, .is_kernel_source = true}, token);
}
