#include "rewriters/edits/repeated_include.h"

#include "rewriters/edits/conditions.h"
#include "rewriters/edits/provision.h"
#include "scan/classify/include_graph.h"

#include <string.h>

typedef struct {
  gsize start, end;
} Bytes;

// The whole lines from that of the token `first` to that of `last`.
static Bytes lines_of(const RuleCheck *check, int first, int last) {
  const SourceFile *source = check->file->source;
  guint top = source_file_position(source, check->tokens->items[first].offset).line;
  guint bottom = source_file_position(source, token_end(&check->tokens->items[last]) - 1).line;
  return (Bytes){MAX(source_file_line_start(source, top), source_file_content_start(source)),
                 source_file_line_start(source, bottom + 1)};
}

static bool is_inside(Bytes lines, gsize offset) {
  return lines.start < offset && offset < lines.end;
}

// Whether the lines can go without cutting a comment, a waiver or an edit of another finding's.
static bool can_be_removed(const RuleCheck *check, Bytes lines, const Finding *own) {
  for (guint i = 0; i < check->tokens->comments->len; i++) {
    Comment comment = g_array_index(check->tokens->comments, Comment, i);
    Bytes text = {comment.offset, (gsize)comment.offset + comment.length};
    if (is_inside(text, lines.start) || is_inside(text, lines.end)) return false;
  }
  for (guint i = 0; i < check->findings->len; i++) {
    const Finding *finding = check->findings->pdata[i];
    for (guint j = 0; finding != own && j < finding->edits->len; j++)
      if (is_inside(lines, g_array_index(finding->edits, Edit, j).offset)) return false;
  }
  return !g_strstr_len(check->file->source->text + lines.start, (gssize)(lines.end - lines.start),
                       WAIVER_MARK);
}

// A conditional that holds nothing else goes with the include.
static bool find_lines(const RuleCheck *check, const IncludeUse *use, const Finding *own,
                       Bytes *lines) {
  const Tokens *tokens = check->tokens;
  int hash = tokens->items[use->token].directive, index = check->file->outline->branch_of[hash];
  const Branch *branch = outline_branch(check->file->outline, index);
  if (index && branch->first == index && !branch->next && branch->end == use->token + 1 &&
      branch->end + 1 < tokens->count && tokens_directive_end(tokens, branch->hash) == hash) {
    *lines = lines_of(check, branch->hash, branch->end + 1);
    if (can_be_removed(check, *lines, own)) return true;
  }
  *lines = lines_of(check, hash, use->token);
  return can_be_removed(check, *lines, own);
}

// The earlier include that makes the `index`th a repeat, or NULL.
static const IncludeUse *find_earlier(const Conditions *conditions, guint index) {
  const RuleCheck *check = conditions->check;
  const int *branch_of = check->file->outline->branch_of;
  const IncludeUse *use = file_include(check->file, index);
  const char *header = rewritten_header(check, use);
  // <acc/target.h> is meant to be included again.
  if (!include_is_directive(check->file, use) || g_str_equal(header, TARGET_HEADER) ||
      !(use->vendor || g_str_has_prefix(header, "acc/")))
    return NULL;
  for (guint i = 0; i < index; i++) {
    const IncludeUse *earlier = file_include(check->file, i);
    if (g_str_equal(rewritten_header(check, earlier), header) &&
        include_is_directive(check->file, earlier) &&
        (check_replacement(check, use->token) || check_replacement(check, earlier->token)) &&
        conditions_imply(conditions, branch_of[use->token], branch_of[earlier->token]))
      return earlier;
  }
  return NULL;
}

void repeated_includes_remove(const RuleCheck *check) {
  if (check->findings->len == 0) return;
  g_auto(Conditions) conditions = conditions_new(check);
  for (guint i = check->file->includes->len; i-- > 0;) {
    const IncludeUse *use = file_include(check->file, i);
    const IncludeUse *earlier = find_earlier(&conditions, i);
    if (!earlier) continue;
    Finding *own = check_automatic_at(check, use->token);
    Bytes lines;
    if (!find_lines(check, use, own, &lines)) continue;
    if (own) g_array_set_size(own->edits, 0);
    finding_add_edit(own ? own : check_automatic_at(check, earlier->token), lines.start,
                     lines.end - lines.start, "", ORDER_PLAIN);
  }
}
