#include "rewriters/edits/placeholders.h"

#include "source/template.h"

#include <string.h>

// `${NAME}_kernel` and `add_@TYPE@_kernel` are each one name, but several tokens.
static bool edits_line_with_placeholder(const SourceFile *file, const Finding *finding) {
  for (guint i = 0; i < finding->edits->len; i++) {
    guint line = source_file_position(file, g_array_index(finding->edits, Edit, i).offset).line;
    gsize start = source_file_line_start(file, line);
    gsize length = source_file_line_end(file, line) - start;
    if (memchr(file->text + start, '@', length) || memchr(file->text + start, '$', length))
      return true;
  }
  return false;
}

void placeholders_check(RuleCheck *check) {
  const SourceFile *file = check->file->source;
  TemplateKind kind = template_kind(file->name);
  for (guint i = 0; kind != TEMPLATE_NONE && i < check->findings->len; i++) {
    Finding *finding = check->findings->pdata[i];
    if (!finding_is_automatic(finding) ||
        (kind == TEMPLATE_SUBSTITUTED && !edits_line_with_placeholder(file, finding)))
      continue;
    finding_make_manual(finding, finding->rule,
                        "%s, by hand: the template's notation is in the way", finding->message);
  }
}
