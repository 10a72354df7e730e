// Turns k<<<configuration>>>(arguments) into accLaunch(k)(configuration)(arguments), by editing
// only the brackets, so launches in macros and inactive branches are like any other.
#include "rewriters/core/rule.h"
#include "rewriters/edits/launch_syntax.h"

#include <string.h>

const Rule launch_rule = {
    "launch", "Kernel launches with <<<...>>>",
    "Only CUDA compilers read <<<...>>>. On CUDA, accLaunch gives back the original tokens.\n\n"
    "  before: scale<float><<<grid, block>>>(data, n);\n"
    "  after:  accLaunch(scale<float>)(grid, block)(data, n);\n\n"
    "A kernel expression with a call or a side effect gets accLaunchIndirect, which evaluates it\n"
    "once. 0, NULL and braces passed to an overloaded or deduced kernel are given a type.\n\n"
    "A macro that holds only the configuration is rewritten, and so is each launch through it.\n\n"
    "  before: #define ROW(n) <<<1, n>>>\n"
    "          scale ROW(32)(data);\n"
    "  after:  #define ROW(n) ACC_LAUNCH_CONFIG(1, n)\n"
    "          ACC_LAUNCHED(scale) ROW(32)(data);\n\n"
    "A launch that is split in any other way between macros or #if branches is manual."};

// The prefilter looks for <<< itself, as that is no word.
const RuleWords launch_words = {
    .triggers = "ACC_LAUNCH_CONFIG",
    .writes = "accLaunch accLaunchIndirect ACC_LAUNCHED ACC_LAUNCHED_INDIRECT ACC_LAUNCH_CONFIG"};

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

static void report_split(RuleCheck *check, int first, int last, const char *name) {
  check_report(check, &launch_rule, first, last, name, "runtime",
               "cannot tell where this launch starts or ends; write the kernel and its "
               "configuration in one place, as accLaunch(kernel)(grid, block)(arguments)");
}

// Puts the kernel, which ends before `configuration`, into `macro`.
static Finding *wrap_kernel(RuleCheck *check, int first, int configuration, int last,
                            const char *macro) {
  const Tokens *tokens = check->tokens;
  g_autofree char *name = kernel_name(tokens, first, configuration - 1);
  Finding *finding = check_report(check, &launch_rule, first, last, name, "runtime",
                                  "CUDA launch of '%s'; use %s", name, macro);
  bool joins = tokens_at(tokens, first - 1)->kind == TOKEN_IDENTIFIER &&
               token_end(&tokens->items[first - 1]) == tokens->items[first].offset;
  g_autofree char *opening = g_strconcat(joins ? " " : "", macro, "(", NULL);
  check_insert_before(check, finding, first, opening);
  check_insert_after(check, finding, configuration - 1, ")");
  finding->header = g_strdup(RUNTIME_HEADER);
  return finding;
}

static void check_launch(RuleCheck *check, int opener, int width) {
  const int *branch_of = check->file->outline->branch_of;
  LaunchedKernel kernel = launch_kernel(check->file, opener);
  int closer = launch_closer(check->file, opener);
  if (kernel.first < 0 || closer < 0 || branch_of[closer] != branch_of[opener]) {
    g_autofree char *name =
        kernel.first < 0 ? g_strdup("<<<") : kernel_name(check->tokens, kernel.first, opener - 1);
    report_split(check, opener, opener + width - 1, name);
    return;
  }
  Finding *finding = wrap_kernel(check, kernel.first, opener, closer + 2,
                                 kernel.indirect ? "accLaunchIndirect" : "accLaunch");
  replace_brackets(check, finding, opener, width, "(");
  replace_brackets(check, finding, closer, 3, ")");
}

// On CUDA this edit and those of the macro's uses each give back the original tokens, so a project
// builds there whichever of its files have been rewritten.
static void check_configuration_macro(RuleCheck *check, int opener, int width) {
  int closer = launch_closer(check->file, opener);
  if (closer < 0) {
    report_split(check, opener, opener + width - 1, "<<<");
    return;
  }
  Finding *finding = check_report(check, &launch_rule, opener, opener + width - 1, "<<<", "runtime",
                                  "a launch's configuration in a macro; use ACC_LAUNCH_CONFIG");
  bool joins = token_end(&check->tokens->items[opener - 1]) == check->tokens->items[opener].offset;
  replace_brackets(check, finding, opener, width,
                   joins ? " ACC_LAUNCH_CONFIG(" : "ACC_LAUNCH_CONFIG(");
  replace_brackets(check, finding, closer, 3, ")");
  finding->header = g_strdup(RUNTIME_HEADER);
}

static void check_launch_through_macro(RuleCheck *check, int macro) {
  const Tokens *tokens = check->tokens;
  int wrapper = tokens_is(tokens, macro - 1, ")") ? tokens_partner(tokens, macro - 1) - 1 : -1;
  if (tokens_is_any(tokens, wrapper, "ACC_LAUNCHED ACC_LAUNCHED_INDIRECT")) return;
  LaunchedKernel kernel = launch_kernel(check->file, macro);
  if (kernel.first < 0)
    report_split(check, macro, macro, tokens->items[macro].text);
  else
    wrap_kernel(check, kernel.first, macro, macro,
                kernel.indirect ? "ACC_LAUNCHED_INDIRECT" : "ACC_LAUNCHED");
}

// Whether `token` is in code or in a macro's body, and not the first there.
static bool can_follow_kernel(const Tokens *tokens, int token) {
  Macro macro;
  return macro_around(tokens, token, &macro)
             ? token > macro.body && macro_parameter(tokens, &macro, tokens->items[token].text) < 0
             : tokens->items[token].directive < 0;
}

// The declaration of the kernel that `argument` is passed to. With `overloading`, that of a
// different kernel with the same name as `overloading`.
static const Fact *find_kernel(const FileUses *uses, const Fact *argument,
                               const Fact *overloading) {
  for (guint i = 0; i < uses->neighbours->len; i++) {
    const FileUses *file = file_uses_neighbour(uses, i);
    for (guint j = 0; file && j < file->facts->len; j++) {
      const Fact *kernel = &g_array_index(file->facts, Fact, j);
      if (kernel->kind != FACT_DEVICE_DECLARATION || !(kernel->traits & TRAIT_KERNEL)) continue;
      bool is_launched = kernel->identity == argument->identity;
      if (overloading ? !is_launched && kernel->text == overloading->text : is_launched)
        return kernel;
    }
  }
  return NULL;
}

// Whether the name of the kernel that gets `argument` is enough to give its parameters' types.
static bool has_one_signature(const FileUses *uses, const Fact *argument) {
  const Fact *kernel = find_kernel(uses, argument, NULL);
  return kernel && !(kernel->traits & TRAIT_TEMPLATE) && !find_kernel(uses, argument, kernel);
}

static void check_argument(RuleCheck *check, const Fact *fact) {
  int token = tokens_find(check->tokens, fact->offset);
  if (token >= check->tokens->count || has_one_signature(check->file, fact)) return;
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
  g_autoptr(GHashTable) configurations = launch_configuration_macros(check->file);
  for (int i = 1; i < tokens->count; i++) {
    int width = tokens_launch_opener(tokens, i);
    // Longer runs of `<` are merge markers or decoration in an `#if 0`.
    if (width &&
        (tokens_is_any(tokens, i - 1, "< << <<<") || tokens_is_any(tokens, i + width, "< << <<<")))
      continue;
    if (width && starts_macro_body(tokens, i))
      check_configuration_macro(check, i, width);
    else if (width && can_follow_kernel(tokens, i))
      check_launch(check, i, width);
    else if (g_hash_table_contains(configurations, tokens->items[i].text) &&
             can_follow_kernel(tokens, i))
      check_launch_through_macro(check, i);
  }
  for (guint i = 0; i < check->file->facts->len; i++) {
    const Fact *fact = &g_array_index(check->file->facts, Fact, i);
    bool repeated = i > 0 && fact[-1].offset == fact->offset && fact[-1].kind == fact->kind;
    if ((fact->kind == FACT_NULL_ARGUMENT || fact->kind == FACT_BRACED_ARGUMENT) && !repeated)
      check_argument(check, fact);
  }
}
