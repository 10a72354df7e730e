#include "rewriters/core/rule.h"

Finding *check_report(RuleCheck *check, const Rule *rule, int first, int last, const char *name,
                      const char *library, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  gsize start = check->tokens->items[first].offset, end = token_end(&check->tokens->items[last]);
  Finding *finding =
      finding_new(rule, check->file->source, start, end - start, name, library, "%s", message);
  g_ptr_array_add(check->findings, finding);
  return finding;
}

void check_replace(const RuleCheck *check, Finding *finding, int first, int last,
                   const char *text) {
  gsize start = check->tokens->items[first].offset, end = token_end(&check->tokens->items[last]);
  finding_add_edit(finding, start, end - start, text, ORDER_PLAIN);
}

void check_insert_before(const RuleCheck *check, Finding *finding, int token, const char *text) {
  finding_add_edit(finding, check->tokens->items[token].offset, 0, text, ORDER_PLAIN);
}

void check_insert_after(const RuleCheck *check, Finding *finding, int token, const char *text) {
  finding_add_edit(finding, token_end(&check->tokens->items[token]), 0, text, ORDER_CLOSING);
}

char *check_text(const RuleCheck *check, int first, int last) {
  gsize start = check->tokens->items[first].offset;
  return g_strndup(check->file->source->text + start,
                   token_end(&check->tokens->items[last]) - start);
}

int check_token_of(const RuleCheck *check, const Finding *finding) {
  return tokens_find(check->tokens, finding->offset);
}

Finding *check_automatic_at(const RuleCheck *check, int token) {
  gsize offset = check->tokens->items[token].offset;
  for (guint low = 0, high = check->findings->len; low < high;) {
    guint middle = low + (high - low) / 2;
    Finding *finding = check->findings->pdata[middle];
    if (finding->offset == offset) return finding_is_automatic(finding) ? finding : NULL;
    if (finding->offset < offset)
      low = middle + 1;
    else
      high = middle;
  }
  return NULL;
}

const char *check_replacement(const RuleCheck *check, int token) {
  const Finding *finding = check_automatic_at(check, token);
  const Edit *edit = finding ? &g_array_index(finding->edits, Edit, 0) : NULL;
  const Token *old = &check->tokens->items[token];
  return edit && edit->offset == old->offset && edit->length == old->length ? edit->text : NULL;
}

bool token_is_tested_as_macro(const Tokens *tokens, int token) {
  int before = token - 1 - tokens_is(tokens, token - 1, "(");
  return tokens->items[token].directive >= 0 &&
         tokens_is_any(tokens, before, "defined ifdef ifndef elifdef elifndef");
}
