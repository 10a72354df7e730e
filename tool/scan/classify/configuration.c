#include "scan/classify/configuration.h"

#include "source/condition.h"

// Past this, an answer is unknown. It keeps the recursion off the end of the stack.
enum { DEEPEST_REASONING = 256 };

typedef enum { BRANCH_UNASKED, BRANCH_POSSIBLE, BRANCH_EXCLUDED } Verdict;

struct Configuration {
  GPtrArray *files;
  GHashTable *tests;    // The text of a test, to its Truth.
  GHashTable *macros;   // A name, to the Truth of its being defined.
  GHashTable *verdicts; // A file, to a Verdict for each branch.
  int depth;
};

static char *text_of(Condition test) {
  GString *text = g_string_new(NULL);
  for (int i = test.first; i < test.end; i++)
    g_string_append_printf(text, "%s ", test.tokens->items[i].text);
  return g_string_free(text, FALSE);
}

static void set_macro(Configuration *configuration, const char *name, Truth defined) {
  g_hash_table_insert(configuration->macros, (char *)name, GINT_TO_POINTER(defined));
}

static void assume(Configuration *configuration, Condition condition, Truth truth) {
  ConditionParts parts = condition_split(condition);
  Condition test = parts.whole;
  int name = condition_defined_name(test);
  if (parts.joint == (truth == TRUTH_YES ? JOINT_AND : JOINT_OR)) {
    assume(configuration, parts.left, truth);
    assume(configuration, parts.right, truth);
  } else if (parts.joint == JOINT_NOT) {
    assume(configuration, parts.left, truth_negated(truth));
  } else if (name >= 0) {
    set_macro(configuration, test.tokens->items[name].text, truth);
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

static Truth judge(Condition test, void *data) {
  Configuration *configuration = data;
  g_autofree char *text = text_of(test);
  Truth assumed = GPOINTER_TO_INT(g_hash_table_lookup(configuration->tests, text));
  if (assumed != TRUTH_UNKNOWN) return assumed;
  int name = condition_defined_name(test);
  if (name >= 0) return macro_is_defined(configuration, test.tokens->items[name].text);
  if (test.end != test.first + 1) return TRUTH_UNKNOWN;
  const Token *only = &test.tokens->items[test.first];
  if (only->kind == TOKEN_NUMBER) return truth_of(g_ascii_strtoull(only->text, NULL, 0) != 0);
  return macro_is_defined(configuration, only->text) == TRUTH_NO ? TRUTH_NO : TRUTH_UNKNOWN;
}

static void assume_test(Configuration *configuration, const FileUses *file, const Branch *branch,
                        Truth truth) {
  Condition test;
  Opener opener = condition_read_opener(file->tokens, branch->hash, &test);
  if (opener == OPENER_IF) assume(configuration, test, truth);
  if (opener == OPENER_IFDEF || opener == OPENER_IFNDEF)
    set_macro(configuration, file->tokens->items[test.first].text,
              opener == OPENER_IFDEF ? truth : truth_negated(truth));
}

static Truth evaluate_test(Configuration *configuration, const FileUses *file,
                           const Branch *branch) {
  Condition test;
  Opener opener = condition_read_opener(file->tokens, branch->hash, &test);
  if (opener == OPENER_ELSE) return TRUTH_YES;
  if (opener == OPENER_UNREADABLE || branch->guard) return TRUTH_UNKNOWN;
  if (opener == OPENER_IF) return condition_evaluate(test, judge, configuration);
  Truth defined = macro_is_defined(configuration, file->tokens->items[test.first].text);
  return opener == OPENER_IFDEF ? defined : truth_negated(defined);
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
