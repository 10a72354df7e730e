#include "rewriters/include_place.h"

#include <string.h>

int include_host_branch(const Check *check, int branch) {
  const Outline *outline = check->file->outline;
  for (; !outline_is_unconditional(outline, branch);
       branch = outline_branch(outline, branch)->parent) {
    int first = outline_branch(outline, outline_branch(outline, branch)->first)->hash,
        before = first;
    while (before >= 0 && check->tokens->items[before].directive >= 0) before--;
    if (outline->scope_of[first] == 0 &&
        (before < 0 || tokens_is_any(check->tokens, before, "; }")))
      break;
  }
  return branch;
}

static const Comment *comment_around(const Tokens *tokens, gsize offset) {
  for (guint i = 0; i < tokens->comments->len; i++) {
    const Comment *comment = &g_array_index(tokens->comments, Comment, i);
    if (comment->offset >= offset) break;
    if (offset < (gsize)comment->offset + comment->length) return comment;
  }
  return NULL;
}

// The start of the line after the directive that ends before `token`, past any comment on it.
static IncludePlace after_directive(const Check *check, int token) {
  const SourceFile *source = check->file->source;
  gsize offset = token_end(&check->tokens->items[token - 1]);
  for (;;) {
    guint line = source_file_position(source, offset).line;
    gsize end = source_file_line_end(source, line);
    offset = source_file_line_start(source, line + 1);
    if (offset == source->length ||
        (!comment_around(check->tokens, offset) && source->text[end - 1] != '\\'))
      return (IncludePlace){token, offset};
  }
}

static gsize line_start_of(const SourceFile *source, gsize offset) {
  return source_file_line_start(source, source_file_position(source, offset).line);
}

// Below the comment that heads the file, and above any that belongs to the first token.
static IncludePlace at_top(const Check *check) {
  const SourceFile *source = check->file->source;
  const GArray *comments = check->tokens->comments;
  gsize first = check->tokens->items[0].offset, place = line_start_of(source, first), above = place;
  guint count = 0;
  while (count < comments->len && g_array_index(comments, Comment, count).offset < first) count++;
  for (; count > 0; count--) {
    Comment comment = g_array_index(comments, Comment, count - 1);
    gsize end = (gsize)comment.offset + comment.length;
    if (source_file_position(source, end).line + 1 < source_file_position(source, above).line)
      break;
    above = line_start_of(source, comment.offset);
    const char *text = source->text + comment.offset;
    if (end > place || g_strstr_len(text, comment.length, "ignore-cuda-next") ||
        g_strstr_len(text, comment.length, "NOLINTNEXT"))
      place = above;
  }
  return (IncludePlace){0, count > 0 ? above : place};
}

// The token after the conditional that starts at `hash`, or -1 if it holds code or `limit`.
static int skip_conditional(const Check *check, int hash, int limit, bool *includes) {
  const Outline *outline = check->file->outline;
  const Branch *last =
      outline_branch(outline, outline_branch_opened_by(outline, check->tokens, hash));
  while (last->next) last = outline_branch(outline, last->next);
  if (last->end >= limit) return -1;
  for (int i = hash; i < last->end; i++) {
    if (check->tokens->items[i].directive < 0) return -1;
    *includes |= check->tokens->items[i].kind == TOKEN_HEADER_NAME;
  }
  return tokens_directive_end(check->tokens, last->end);
}

IncludePlace include_place(const Check *check, int branch, int limit, bool after_all) {
  const Tokens *tokens = check->tokens;
  const Branch *host = outline_branch(check->file->outline, branch);
  if (branch == 0 && check->file->kernel_source && !after_all) return at_top(check);

  int start = branch ? tokens_directive_end(tokens, host->hash) : 0, place = start;
  for (int i = start; i < host->end && tokens->items[i].directive == i;) {
    const char *name = tokens_directive_name(tokens, i);
    // Guards, `#pragma once` and feature macros such as _GNU_SOURCE come before any include.
    bool comes_first = (strcmp(name, "define") == 0 &&
                        ((host->guard && i == start) || *tokens_at(tokens, i + 2)->text == '_')) ||
                       (strcmp(name, "pragma") == 0 && tokens_is(tokens, i + 2, "once")) ||
                       g_str_has_prefix(name, "include");
    i = g_str_has_prefix(name, "if") ? skip_conditional(check, i, limit, &comes_first)
                                     : tokens_directive_end(tokens, i);
    if (i < 0 || i > limit) break;
    if (comes_first || after_all) place = i;
  }
  return place ? after_directive(check, place) : at_top(check);
}
