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
