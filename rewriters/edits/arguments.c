#include "rewriters/edits/arguments.h"

#include <string.h>

static guint placeholder_count(const YamlNode *pattern) {
  guint count = 0;
  for (guint i = 0, number = 0; i < pattern->values->len; i++)
    for (const char *at = ((YamlNode *)pattern->values->pdata[i])->text;
         policy_find_placeholder(at, &number, &at);)
      count++;
  return count;
}

// Whether the pattern is $1, $2, ... and then only new arguments.
static bool only_appends(const YamlNode *pattern) {
  for (guint i = 0, count = placeholder_count(pattern); i < count; i++) {
    g_autofree char *expected = g_strdup_printf("$%u", i + 1);
    if (strcmp(((YamlNode *)pattern->values->pdata[i])->text, expected) != 0) return false;
  }
  return true;
}

// Where an argument's text starts and ends, with any comments around it.
static void argument_bounds(const RuleCheck *check, TokenRange range, gsize *start, gsize *end) {
  const char *text = check->file->source->text;
  *start = token_end(&check->tokens->items[range.first - 1]);
  *end = check->tokens->items[range.end].offset;
  while (*start < *end && (g_ascii_isspace(text[*start]) || text[*start] == '\\')) ++*start;
  while (*start < *end && (g_ascii_isspace(text[*end - 1]) || text[*end - 1] == '\\')) --*end;
}

const char *arguments_obstacle(const RuleCheck *check, const NameUse *use) {
  const Tokens *tokens = check->tokens;
  g_autoptr(GArray) arguments = tokens_arguments(tokens, use->last + 1);
  if (!arguments) return "its arguments change, and this is not a plain call";
  if (arguments->len != placeholder_count(use->entry->arguments))
    return "the call does not have as many arguments as the policy says";
  int close = tokens_partner(tokens, use->last + 1);
  for (int i = use->last; i < close && !only_appends(use->entry->arguments); i++) {
    gsize gap = token_end(&tokens->items[i]);
    if (tokens->items[i].directive != tokens->items[close].directive ||
        tokens_is(tokens, i, "__VA_ARGS__") ||
        g_strstr_len(check->file->source->text + gap, (gssize)(tokens->items[i + 1].offset - gap),
                     "//"))
      return "a line comment, a directive or __VA_ARGS__ lies among the arguments that move";
  }
  return NULL;
}

static int compare_edits(const void *left, const void *right) {
  return edit_compare(*(Edit *const *)left, *(Edit *const *)right);
}

// The edits, sorted, that the findings after `index` make before `end`.
static GPtrArray *edits_within(const RuleCheck *check, guint index, gsize end) {
  GPtrArray *edits = g_ptr_array_new();
  for (guint i = index + 1; i < check->findings->len; i++) {
    const Finding *inner = check->findings->pdata[i];
    if (inner->offset >= end) break;
    for (guint j = 0; j < inner->edits->len; j++)
      g_ptr_array_add(edits, &g_array_index(inner->edits, Edit, j));
  }
  g_ptr_array_sort(edits, compare_edits);
  return edits;
}

static void append_argument(GString *out, const RuleCheck *check, TokenRange range,
                            const GPtrArray *edits) {
  const char *text = check->file->source->text;
  gsize at = 0, end = 0;
  argument_bounds(check, range, &at, &end);
  for (guint i = 0; i < edits->len; i++) {
    const Edit *edit = edits->pdata[i];
    bool repeated = i > 0 && edit_compare(edits->pdata[i - 1], edit) == 0;
    if (repeated || edit->offset < at || edit->offset + edit->length > end) continue;
    g_string_append(g_string_append_len(out, text + at, (gssize)(edit->offset - at)), edit->text);
    at = edit->offset + edit->length;
  }
  g_string_append_len(out, text + at, (gssize)(end - at));
}

static void append_item(GString *out, const RuleCheck *check, const char *item,
                        const GArray *arguments, const GPtrArray *edits) {
  const char *at = item, *next = NULL;
  guint number = 0;
  for (const char *found; (found = policy_find_placeholder(at, &number, &next)); at = next) {
    TokenRange range = g_array_index(arguments, TokenRange, number - 1);
    // In an item such as `$1 * 2`, an argument of several tokens needs parentheses.
    bool wrap = (found != item || *next) && range.end - range.first > 1;
    g_string_append(g_string_append_len(out, at, found - at), wrap ? "(" : "");
    append_argument(out, check, range, edits);
    g_string_append(out, wrap ? ")" : "");
  }
  g_string_append(out, at);
}

static void rearrange(RuleCheck *check, guint index, const NameUse *use) {
  const YamlNode *pattern = use->entry->arguments;
  g_autoptr(GArray) arguments = tokens_arguments(check->tokens, use->last + 1);
  gsize start = token_end(&check->tokens->items[use->last + 1]);
  gsize end = check->tokens->items[tokens_partner(check->tokens, use->last + 1)].offset;
  g_autoptr(GPtrArray) edits = edits_within(check, index, end);
  bool appends = only_appends(pattern);
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = appends ? arguments->len : 0; i < pattern->values->len; i++) {
    if (i > 0) g_string_append(text, ", ");
    append_item(text, check, ((YamlNode *)pattern->values->pdata[i])->text, arguments, edits);
  }
  if (appends) {
    finding_add_edit(check->findings->pdata[index], end, 0, text->str, ORDER_PLAIN);
    return;
  }
  finding_add_edit(check->findings->pdata[index], start, end - start, text->str, ORDER_PLAIN);
  for (guint i = 0; i < edits->len; i++) {
    Edit *edit = edits->pdata[i];
    g_free(edit->text);
    *edit = (Edit){start, end - start, g_strdup(text->str), ORDER_PLAIN};
  }
}

// From the end backwards, so that a call among the arguments of another is done first.
void arguments_rearrange(RuleCheck *check, const Rule *rule) {
  const GArray *names = check->file->names;
  guint name = names->len;
  for (guint i = check->findings->len; i-- > 0;) {
    const Finding *finding = check->findings->pdata[i];
    if (finding->rule != rule || !finding_is_automatic(finding)) continue;
    const NameUse *use = NULL;
    while (name > 0 && (!use || check->tokens->items[use->first].offset != finding->offset))
      use = &g_array_index(names, NameUse, --name);
    if (use && use->entry && use->entry->arguments) rearrange(check, i, use);
  }
}
