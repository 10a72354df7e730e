#include "scan/classify/configuration.h"

typedef enum { TRUTH_UNKNOWN, TRUTH_NO, TRUTH_YES } Truth;

// Past these, an answer is unknown. They keep the recursion off the end of the stack.
enum { LONGEST_TEST = 512, DEEPEST_REASONING = 256 };

typedef enum { BRANCH_UNASKED, BRANCH_POSSIBLE, BRANCH_EXCLUDED } Verdict;

struct Configuration {
  GPtrArray *files;
  GHashTable *tests;    // The text of a test, to its Truth.
  GHashTable *macros;   // A name, to the Truth of its being defined.
  GHashTable *verdicts; // A file, to a Verdict for each branch.
  int depth;
};

typedef struct {
  const Tokens *tokens;
  int first, end;
} Test;

static Truth truth_of(bool value) { return value ? TRUTH_YES : TRUTH_NO; }

static Truth negated(Truth truth) {
  return truth == TRUTH_UNKNOWN ? truth : truth_of(truth == TRUTH_NO);
}

static Test part(Test test, int first, int end) { return (Test){test.tokens, first, end}; }

static bool is_bracketed(Test test) {
  return tokens_is(test.tokens, test.first, "(") &&
         tokens_partner(test.tokens, test.first) == test.end - 1;
}

static Test unbracketed(Test test) {
  while (test.first < test.end && is_bracketed(test))
    test = part(test, test.first + 1, test.end - 1);
  return test;
}

// The first `sign` outside brackets, or -1.
static int find_operator(Test test, const char *sign) {
  for (int i = test.first; i < test.end; i++) {
    if (tokens_is(test.tokens, i, sign)) return i;
    if (tokens_is(test.tokens, i, "(")) i = MAX(i, tokens_partner(test.tokens, i));
  }
  return -1;
}

// The || or && that the test splits at, or -1.
static int loosest_operator(Test test) {
  if (find_operator(test, "?") >= 0) return -1;
  int either = find_operator(test, "||");
  return either >= 0 ? either : find_operator(test, "&&");
}

// The X of a test that is `defined X` or `defined(X)`, or NULL.
static const char *defined_name(Test test) {
  Test name = unbracketed(part(test, test.first + 1, test.end));
  bool asks = tokens_is(test.tokens, test.first, "defined") && name.end == name.first + 1;
  return asks ? test.tokens->items[name.first].text : NULL;
}

// Whether the test is a `!` that applies to all the rest. In `!A == B` it does not.
static bool is_negation(Test test) {
  Test rest = part(test, test.first + 1, test.end);
  return test.first < test.end && tokens_is(test.tokens, test.first, "!") &&
         (rest.end == rest.first + 1 || is_bracketed(rest) || defined_name(rest));
}

static char *text_of(Test test) {
  GString *text = g_string_new(NULL);
  for (int i = test.first; i < test.end; i++)
    g_string_append_printf(text, "%s ", test.tokens->items[i].text);
  return g_string_free(text, FALSE);
}

static void set_macro(Configuration *configuration, const char *name, Truth defined) {
  g_hash_table_insert(configuration->macros, (char *)name, GINT_TO_POINTER(defined));
}

static void assume(Configuration *configuration, Test test, Truth truth) {
  test = unbracketed(test);
  int split = loosest_operator(test);
  if (split >= 0 && tokens_is(test.tokens, split, truth == TRUTH_YES ? "&&" : "||")) {
    assume(configuration, part(test, test.first, split), truth);
    assume(configuration, part(test, split + 1, test.end), truth);
  } else if (is_negation(test)) {
    assume(configuration, part(test, test.first + 1, test.end), negated(truth));
  } else if (defined_name(test)) {
    set_macro(configuration, defined_name(test), truth);
  } else {
    g_hash_table_insert(configuration->tests, text_of(test), GINT_TO_POINTER(truth));
    if (test.end == test.first + 1 && truth == TRUTH_YES)
      set_macro(configuration, test.tokens->items[test.first].text, truth);
  }
}

// A macro that the project defines, but only in code that is ruled out, is not defined.
static Truth macro_is_defined(Configuration *configuration, const char *name) {
  void *known = NULL;
  if (g_hash_table_lookup_extended(configuration->macros, name, NULL, &known))
    return GPOINTER_TO_INT(known);
  set_macro(configuration, name, TRUTH_UNKNOWN);
  Truth defined = TRUTH_UNKNOWN;
  for (guint i = 0; i < configuration->files->len; i++) {
    const FileUses *file = configuration->files->pdata[i];
    for (const Macro *macro = g_hash_table_lookup(file->outline->macros, name); macro;
         macro = macro->other) {
      if (!configuration_excludes(configuration, file, macro->name)) return TRUTH_UNKNOWN;
      defined = TRUTH_NO;
    }
  }
  set_macro(configuration, name, defined);
  return defined;
}

static Truth evaluate(Configuration *configuration, Test test) {
  test = unbracketed(test);
  g_autofree char *text = text_of(test);
  Truth assumed = GPOINTER_TO_INT(g_hash_table_lookup(configuration->tests, text));
  if (assumed != TRUTH_UNKNOWN) return assumed;
  int split = loosest_operator(test);
  if (split >= 0) {
    Truth decisive = truth_of(tokens_is(test.tokens, split, "||"));
    Truth left = evaluate(configuration, part(test, test.first, split));
    Truth right = evaluate(configuration, part(test, split + 1, test.end));
    if (left == decisive || right == decisive) return decisive;
    return left == right ? left : TRUTH_UNKNOWN;
  }
  if (is_negation(test))
    return negated(evaluate(configuration, part(test, test.first + 1, test.end)));
  if (defined_name(test)) return macro_is_defined(configuration, defined_name(test));
  if (test.end != test.first + 1) return TRUTH_UNKNOWN;
  const Token *only = &test.tokens->items[test.first];
  if (only->kind == TOKEN_NUMBER) return truth_of(g_ascii_strtoull(only->text, NULL, 0) != 0);
  return macro_is_defined(configuration, only->text) == TRUTH_NO ? TRUTH_NO : TRUTH_UNKNOWN;
}

typedef enum { OPENER_ELSE, OPENER_IF, OPENER_IFDEF, OPENER_IFNDEF, OPENER_UNREADABLE } Opener;

static Opener read_opener(const FileUses *file, const Branch *branch, Test *test) {
  const char *name = tokens_directive_name(file->tokens, branch->hash);
  *test = (Test){file->tokens, branch->hash + 2, tokens_directive_end(file->tokens, branch->hash)};
  if (g_str_equal(name, "else")) return OPENER_ELSE;
  if (test->first >= test->end || test->end - test->first > LONGEST_TEST) return OPENER_UNREADABLE;
  if (g_str_has_suffix(name, "ndef")) return OPENER_IFNDEF;
  return g_str_has_suffix(name, "def") ? OPENER_IFDEF : OPENER_IF;
}

static void assume_test(Configuration *configuration, const FileUses *file, const Branch *branch,
                        Truth truth) {
  Test test;
  Opener opener = read_opener(file, branch, &test);
  if (opener == OPENER_IF) assume(configuration, test, truth);
  if (opener == OPENER_IFDEF || opener == OPENER_IFNDEF)
    set_macro(configuration, file->tokens->items[test.first].text,
              opener == OPENER_IFDEF ? truth : negated(truth));
}

static Truth evaluate_test(Configuration *configuration, const FileUses *file,
                           const Branch *branch) {
  Test test;
  Opener opener = read_opener(file, branch, &test);
  if (opener == OPENER_ELSE) return TRUTH_YES;
  if (opener == OPENER_UNREADABLE || branch->guard) return TRUTH_UNKNOWN;
  if (opener == OPENER_IF) return evaluate(configuration, test);
  Truth defined = macro_is_defined(configuration, file->tokens->items[test.first].text);
  return opener == OPENER_IFDEF ? defined : negated(defined);
}

static bool excludes_every_include(Configuration *configuration, const FileUses *file) {
  for (guint i = 0; i < file->includers->len; i++) {
    Spot includer = g_array_index(file->includers, Spot, i);
    if (!configuration_excludes(configuration, includer.file, includer.token)) return false;
  }
  return file->includers->len > 0;
}

// Whether the branch is skipped: an earlier branch of its conditional is surely taken, or its own
// test is surely false.
static bool is_passed_over(Configuration *configuration, const FileUses *file, int index) {
  const Branch *own = outline_branch(file->outline, index);
  for (int i = own->first; i != index; i = outline_branch(file->outline, i)->next)
    if (evaluate_test(configuration, file, outline_branch(file->outline, i)) == TRUTH_YES)
      return true;
  return evaluate_test(configuration, file, own) == TRUTH_NO;
}

bool configuration_excludes(Configuration *configuration, const FileUses *file, int token) {
  if (!g_hash_table_contains(configuration->verdicts, file))
    g_hash_table_insert(configuration->verdicts, (void *)file,
                        g_new0(Verdict, file->outline->branches->len));
  Verdict *verdicts = g_hash_table_lookup(configuration->verdicts, file);
  int index = file->outline->branch_of[token];
  if (verdicts[index] == BRANCH_UNASKED && configuration->depth < DEEPEST_REASONING) {
    verdicts[index] = BRANCH_POSSIBLE; // For now, so that circular reasoning ends here.
    configuration->depth++;
    bool excluded = index == 0
                        ? excludes_every_include(configuration, file)
                        : configuration_excludes(configuration, file,
                                                 outline_branch(file->outline, index)->hash) ||
                              is_passed_over(configuration, file, index);
    configuration->depth--;
    if (excluded) verdicts[index] = BRANCH_EXCLUDED;
  }
  return verdicts[index] == BRANCH_EXCLUDED;
}

Configuration *configuration_new(const FileUses *file, int branch, GPtrArray *files) {
  Configuration *configuration = g_new(Configuration, 1);
  *configuration = (Configuration){g_ptr_array_ref(files),
                                   g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                                   g_hash_table_new(g_str_hash, g_str_equal),
                                   g_hash_table_new_full(NULL, NULL, NULL, g_free), 0};
  const Outline *outline = file->outline;
  for (; !outline_is_unconditional(outline, branch);
       branch = outline_branch(outline, branch)->parent) {
    const Branch *own = outline_branch(outline, branch);
    for (int i = own->first; i != branch; i = outline_branch(outline, i)->next)
      assume_test(configuration, file, outline_branch(outline, i), TRUTH_NO);
    assume_test(configuration, file, own, TRUTH_YES);
  }
  return configuration;
}

void configuration_free(Configuration *configuration) {
  if (!configuration) return;
  g_ptr_array_unref(configuration->files);
  g_hash_table_unref(configuration->tests);
  g_hash_table_unref(configuration->macros);
  g_hash_table_unref(configuration->verdicts);
  g_free(configuration);
}
