// Turns k<<<configuration>>>(arguments) into accLaunch(k)(configuration)(arguments), by editing
// only the brackets. It works on tokens, so launches in macros and inactive branches are like any
// other.
#include "rewriters/core/rule.h"
#include "rewriters/edits/expression.h"

#include <string.h>

const Rule launch_rule = {
    "launch", "Kernel launches with <<<...>>>",
    "Only CUDA compilers read <<<...>>>. On CUDA, accLaunch gives back the original tokens.\n\n"
    "  before: scale<float><<<grid, block>>>(data, n);\n"
    "  after:  accLaunch(scale<float>)(grid, block)(data, n);\n\n"
    "A kernel expression with a call or a side effect gets accLaunchIndirect, which evaluates it\n"
    "once. 0, NULL and braces passed to an overloaded or deduced kernel are given a type. A "
    "launch\n"
    "that is split between macros or #if branches is manual: put it in one place."};

// The prefilter looks for <<< itself, as that is no word.
const RuleWords launch_words = {.writes = "accLaunch accLaunchIndirect"};

// The first of the three `>` that end the configuration, or -1. Templates can give runs of `>`
// before it, so the last run in the statement counts.
static int find_closer(const Tokens *tokens, int first) {
  int closer = -1, directive = tokens->items[first - 1].directive;
  for (int i = first; i < tokens->count && !tokens_launch_opener(tokens, i); i++) {
    if (tokens->items[i].directive != directive && directive >= 0) break;
    if (tokens->items[i].directive != directive) continue;
    if (tokens_is_any(tokens, i, "; ) ] }")) break;
    if (tokens_is(tokens, i, ">") && tokens_is(tokens, i + 1, ">") && tokens_is(tokens, i + 2, ">"))
      closer = i;
    if (tokens_is_any(tokens, i, "( [ {")) i = tokens_partner(tokens, i);
    if (i < 0) break;
  }
  return closer;
}

// A macro may stand for a template's name, which only accLaunch can take.
static bool is_macro(const RuleCheck *check, int name) {
  const Token *token = &check->tokens->items[name];
  const FileUses *home = NULL;
  Macro around;
  if (token->kind != TOKEN_IDENTIFIER) return false;
  if (macro_around(check->tokens, name, &around) &&
      macro_parameter(check->tokens, &around, token->text) >= 0)
    return true;
  return file_uses_macro(check->file, token->text, &home) || !strpbrk(token->text, G_CSET_a_2_z);
}

static char *kernel_name(const Tokens *tokens, int first, int last) {
  GString *name = g_string_new(NULL);
  for (int i = first; i <= last; i++) {
    bool words = i > first && tokens->items[i - 1].kind == TOKEN_IDENTIFIER &&
                 tokens->items[i].kind == TOKEN_IDENTIFIER;
    g_string_append_printf(name, "%s%s", words ? " " : "", tokens->items[i].text);
  }
  return g_string_free(name, FALSE);
}

// Brackets written apart, as in `<< <`, may have a comment or a line break between them.
static void replace_brackets(const RuleCheck *check, Finding *finding, int first, int count,
                             const char *text) {
  g_autofree char *old = check_text(check, first, first + count - 1);
  if (!strpbrk(old, "/\r\n")) {
    check_replace(check, finding, first, first + count - 1, text);
    return;
  }
  for (int i = 0; i < count; i++)
    check_replace(check, finding, first + i, first + i, i ? "" : text);
}

static void check_launch(RuleCheck *check, int opener, int width) {
  const Tokens *tokens = check->tokens;
  const int *branch_of = check->file->outline->branch_of;
  int callee = -1, start = postfix_expression_start(tokens, opener - 1, &callee);
  int closer = find_closer(tokens, opener + width);
  g_autofree char *name = start < 0 ? g_strdup("<<<") : kernel_name(tokens, start, opener - 1);
  if (start < 0 || closer < 0 || branch_of[closer] != branch_of[opener] ||
      tokens_is(tokens, start - 1, "<")) {
    check_report(check, &launch_rule, opener, opener + width - 1, name, "runtime",
                 "cannot tell where this launch starts or ends; write the kernel and its "
                 "configuration in one place, as accLaunch(kernel)(grid, block)(arguments)");
    return;
  }
  bool indirect = callee >= 0 && !is_macro(check, callee);
  const char *macro = indirect ? "accLaunchIndirect" : "accLaunch";
  Finding *finding = check_report(check, &launch_rule, start, closer + 2, name, "runtime",
                                  "CUDA launch of '%s'; use %s", name, macro);
  bool joins = tokens_at(tokens, start - 1)->kind == TOKEN_IDENTIFIER &&
               token_end(&tokens->items[start - 1]) == tokens->items[start].offset;
  g_autofree char *opening = g_strconcat(joins ? " " : "", macro, "(", NULL);
  check_insert_before(check, finding, start, opening);
  check_insert_after(check, finding, opener - 1, ")");
  replace_brackets(check, finding, opener, width, "(");
  replace_brackets(check, finding, closer, 3, ")");
  finding->header = g_strdup(RUNTIME_HEADER);
}

static void check_argument(RuleCheck *check, const Fact *fact) {
  int token = tokens_find(check->tokens, fact->offset);
  if (token >= check->tokens->count) return;
  const char *word = check->tokens->items[token].text, *type = fact->text;
  bool is_null = fact->kind == FACT_NULL_ARGUMENT;
  if (g_str_has_prefix(type, "const ")) type += strlen("const ");
  const Entry *mapped = policy_set_name(check->policies, type, check->file->source->name);
  if (mapped && mapped->to) type = mapped->to;
  bool automatic = is_null ? tokens_is(check->tokens, token, "NULL") || *word == '0'
                           : *type && !strchr(type, '(');
  Finding *finding =
      check_report(check, &launch_rule, token, token, word, "runtime",
                   "this argument of an overloaded or deduced kernel has no type of its own; %s",
                   is_null ? "use nullptr" : "name its type before the braces");
  if (automatic && is_null) check_replace(check, finding, token, token, "nullptr");
  if (automatic && !is_null) check_insert_before(check, finding, token, type);
}

void launch_check(RuleCheck *check) {
  const Tokens *tokens = check->tokens;
  for (int i = 1; i < tokens->count; i++) {
    int width = tokens_launch_opener(tokens, i), hash = tokens->items[i].directive;
    // Longer runs of `<` are merge markers or decoration in an `#if 0`.
    bool in_run =
        tokens_is_any(tokens, i - 1, "< << <<<") || tokens_is_any(tokens, i + width, "< << <<<");
    if (width && !in_run && (hash < 0 || tokens_is(tokens, hash + 1, "define")))
      check_launch(check, i, width);
  }
  for (guint i = 0; i < check->file->facts->len; i++) {
    const Fact *fact = &g_array_index(check->file->facts, Fact, i);
    if (fact->kind == FACT_NULL_ARGUMENT || fact->kind == FACT_BRACED_ARGUMENT)
      check_argument(check, fact);
  }
}
