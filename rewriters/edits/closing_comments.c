#include "rewriters/edits/closing_comments.h"

#include <string.h>

static bool is_word(char c) { return g_ascii_isalnum(c) || c == '_'; }

// The comment that follows the directive at `hash` on its last line, or NULL.
static const Comment *comment_after(const RuleCheck *check, int hash) {
  const GArray *comments = check->tokens->comments;
  gsize end = token_end(&check->tokens->items[tokens_directive_end(check->tokens, hash) - 1]);
  gsize start = end + strspn(check->file->source->text + end, " \t");
  for (guint low = 0, high = comments->len; low < high;) {
    guint middle = low + (high - low) / 2;
    const Comment *comment = &g_array_index(comments, Comment, middle);
    if (comment->offset == start) return comment;
    if (comment->offset < start)
      low = middle + 1;
    else
      high = middle;
  }
  return NULL;
}

// `done` holds the places that have an edit, as two tests of one conditional may name one macro.
static void rename_in(const RuleCheck *check, const Comment *comment, Finding *finding,
                      GHashTable *done) {
  const char *text = check->file->source->text, *end = text + comment->offset + comment->length;
  const char *renamed = g_array_index(finding->edits, Edit, 0).text;
  gsize length = strlen(finding->name);
  for (const char *at = text + comment->offset; (at = g_strstr_len(at, end - at, finding->name));
       at += length)
    if (!is_word(at[-1]) && !is_word(at[length]) && g_hash_table_add(done, (char *)at))
      finding_add_edit(finding, (gsize)(at - text), length, renamed, ORDER_PLAIN);
}

void closing_comments_update(const RuleCheck *check) {
  const Outline *outline = check->file->outline;
  g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < check->findings->len; i++) {
    Finding *finding = check->findings->pdata[i];
    int token = check_token_of(check, finding);
    int index = outline_branch_opened_by(outline, check->tokens, token);
    if (!index || !check_replacement(check, token)) continue;
    for (; index; index = outline_branch(outline, index)->next) {
      int hash = outline_branch(outline, index)->end;
      const Comment *comment = hash < check->tokens->count ? comment_after(check, hash) : NULL;
      if (comment) rename_in(check, comment, finding, done);
    }
  }
}
