#include "rewriters/edits/conditions.h"

#include <string.h>

Conditions conditions_new(const RuleCheck *check) {
  Conditions conditions = {check, g_ptr_array_new_with_free_func(g_free)};
  g_ptr_array_set_size(conditions.keys, (int)check->file->outline->branches->len);
  return conditions;
}

void conditions_clear(Conditions *conditions) { g_ptr_array_unref(conditions->keys); }

// The edit that replaces `token`, alone or with the tokens after it, or NULL. In `!defined(NAME)`
// it starts before the finding that it belongs to.
static const Edit *edit_from(const RuleCheck *check, int token) {
  enum { TOKENS_BEFORE_NAME = 3 }; // `!`, `defined` and `(`.
  for (int i = token; i <= token + TOKENS_BEFORE_NAME && i < check->tokens->count; i++) {
    const Finding *finding = check_automatic_at(check, i);
    const Edit *edit = finding ? &g_array_index(finding->edits, Edit, 0) : NULL;
    if (edit && edit->length && edit->offset == check->tokens->items[token].offset) return edit;
  }
  return NULL;
}

// The directive at `hash` from its name on, on one line and without comments.
static char *rewritten_directive(const RuleCheck *check, int hash) {
  const Tokens *tokens = check->tokens;
  GString *text = g_string_new(NULL);
  for (int i = hash + 1; tokens_at(tokens, i)->directive == hash; i++) {
    if (i > hash + 1 && token_end(&tokens->items[i - 1]) < tokens->items[i].offset)
      g_string_append_c(text, ' ');
    const Edit *edit = edit_from(check, i);
    g_autofree char *old = check_text(check, i, i);
    g_string_append(text, edit ? edit->text : old);
    if (edit) i = tokens_find(tokens, edit->offset + edit->length - 1);
  }
  return g_string_free(text, FALSE);
}

// Adds the test on the line that opens `branch` to `tests`.
static void add_test(GPtrArray *tests, const RuleCheck *check, const Branch *branch, bool negate) {
  g_autofree char *line = rewritten_directive(check, branch->hash);
  gsize length = strspn(line, G_CSET_a_2_z);
  g_autofree char *name = g_strndup(line, length);
  const char *test = g_strchug(line + length);
  if (g_str_equal(name, "else")) return;
  bool negated = negate != g_str_has_suffix(name, "ndef");
  if (g_str_has_suffix(name, "def"))
    g_ptr_array_add(tests, g_strdup_printf("%sdefined(%s)", negated ? "!" : "", test));
  else
    g_ptr_array_add(tests, negated ? g_strdup_printf("!(%s)", test) : g_strdup(test));
}

static void add_tests(GPtrArray *tests, const RuleCheck *check, int index) {
  const Outline *outline = check->file->outline;
  for (int i = outline_branch(outline, index)->first;; i = outline_branch(outline, i)->next) {
    add_test(tests, check, outline_branch(outline, i), i != index);
    if (i == index) return;
  }
}

char *conditions_between(const Conditions *conditions, int outer, int branch) {
  g_autoptr(GArray) branches = g_array_new(FALSE, FALSE, sizeof(int));
  for (; branch != outer; branch = outline_branch(conditions->check->file->outline, branch)->parent)
    g_array_append_val(branches, branch);
  g_autoptr(GPtrArray) tests = g_ptr_array_new_with_free_func(g_free);
  for (guint i = branches->len; i-- > 0;)
    add_tests(tests, conditions->check, g_array_index(branches, int, i));

  GString *all = g_string_new(NULL);
  for (guint i = 0; i < tests->len; i++) {
    bool binds_loosely = tests->len > 1 && strpbrk(tests->pdata[i], "|? ");
    g_string_append_printf(all, binds_loosely ? "%s(%s)" : "%s%s", i ? " && " : "",
                           (char *)tests->pdata[i]);
  }
  return g_string_free(all, FALSE);
}

char *condition_key_of(const char *test) {
  GString *key = g_string_new(NULL);
  for (; *test; test++)
    if (!strchr("() ", *test)) g_string_append_c(key, *test);
  return g_string_free(key, FALSE);
}

const char *conditions_key(const Conditions *conditions, int branch) {
  void **known = &conditions->keys->pdata[branch];
  if (*known) return *known;
  int parent = outline_branch(conditions->check->file->outline, branch)->parent;
  g_autofree char *test = conditions_between(conditions, parent, branch);
  return *known = condition_key_of(test);
}

bool conditions_imply(const Conditions *conditions, int branch, int wider) {
  const Outline *outline = conditions->check->file->outline;
  for (; !outline_is_unconditional(outline, wider);
       wider = outline_branch(outline, wider)->parent) {
    bool holds = false;
    for (int i = branch; i && !holds; i = outline_branch(outline, i)->parent)
      holds = g_str_equal(conditions_key(conditions, i), conditions_key(conditions, wider));
    if (!holds) return false;
  }
  return true;
}
