#include "rewriters/edits/include_place.h"

#include "scan/classify/include_graph.h"

#include <string.h>

static const Comment *comment_around(const Tokens *tokens, gsize offset) {
  for (guint i = 0; i < tokens->comments->len; i++) {
    const Comment *comment = &g_array_index(tokens->comments, Comment, i);
    if (comment->offset >= offset) break;
    if (offset < (gsize)comment->offset + comment->length) return comment;
  }
  return NULL;
}

// The start of the line after the directive that ends before `token`, past any comment on it.
static IncludePlace after_directive(const RuleCheck *check, int token) {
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

IncludePlace include_place_at_top(const RuleCheck *check) {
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
    if (end > place || g_strstr_len(text, comment.length, WAIVER_MARK "-next") ||
        g_strstr_len(text, comment.length, "NOLINTNEXT"))
      place = above;
  }
  return (IncludePlace){0, count > 0 ? above : place};
}

static bool is_between_declarations(const RuleCheck *check, int hash) {
  int before = hash;
  while (before >= 0 && check->tokens->items[before].directive >= 0) before--;
  return check->file->outline->scope_of[hash] == 0 &&
         (before < 0 || tokens_is_any(check->tokens, before, "; }"));
}

// The token after the #endif of the conditional that `branch` is a part of.
static int after_conditional(const RuleCheck *check, int branch) {
  return tokens_directive_end(check->tokens,
                              outline_last_branch(check->file->outline, branch)->end);
}

// Whether CUDA's headers read the macro at `name`.
static bool configures_toolkit(const Tokens *tokens, int name) {
  static const char *const starts[] = {"CUDA_API_",    "CUDA_NO_", "CUDA_ENABLE_",
                                       "CUB_",         "CCCL_",    "LIBCUDACXX_",
                                       "NVTX_DISABLE", "THRUST_",  "QUALIFIERS"};
  for (gsize i = 0; i < G_N_ELEMENTS(starts); i++)
    if (g_str_has_prefix(tokens_at(tokens, name)->text, starts[i])) return true;
  return false;
}

// Whether an added include must follow this directive. That holds for guards, `#pragma once` and
// feature macros such as _GNU_SOURCE. It also holds for the file's own includes, since one of them
// may configure the toolkit's header before including it.
static bool comes_first(const RuleCheck *check, int hash, bool opens_guard) {
  const Tokens *tokens = check->tokens;
  if (tokens_is(tokens, hash + 1, "define"))
    return opens_guard || *tokens_at(tokens, hash + 2)->text == '_' ||
           configures_toolkit(tokens, hash + 2);
  return tokens_is_any(tokens, hash + 1, "include include_next import") ||
         tokens_is(tokens, hash + 2, "once");
}

IncludePlace include_place(const RuleCheck *check, int branch, int limit, bool after_all) {
  const Tokens *tokens = check->tokens;
  const Outline *outline = check->file->outline;
  const Branch *host = outline_branch(outline, branch);
  int start = branch ? tokens_directive_end(tokens, host->hash) : 0, place = start;
  bool pending = false; // Something that comes first lies in a conditional that is still open.
  for (int hash = start; hash < MIN(limit, host->end); hash++) {
    if (tokens->items[hash].directive != hash) continue;
    int end = tokens_directive_end(tokens, hash);
    pending |= (after_all || comes_first(check, hash, host->guard && hash == start)) &&
               is_between_declarations(check, hash);
    if (outline->branch_of[hash] != branch || outline_branch_opened_by(outline, tokens, hash))
      continue;
    if (pending && end <= limit && is_between_declarations(check, hash)) place = end;
    pending = false;
  }
  return place ? after_directive(check, place) : include_place_at_top(check);
}

IncludePlace include_place_after(const RuleCheck *check, int header, int token) {
  const Outline *outline = check->file->outline;
  int place = tokens_directive_end(check->tokens, check->tokens->items[header].directive);
  for (int branch = outline->branch_of[header]; branch && after_conditional(check, branch) <= token;
       branch = outline_branch(outline, branch)->parent)
    place = after_conditional(check, branch);
  return after_directive(check, place);
}

// Whether a #define, an #undef or an #include before `limit` sets the macro `name`, in a place that
// no added include can follow.
static bool is_set_inside_declaration(const RuleCheck *check, const char *name, int limit) {
  const Tokens *tokens = check->tokens;
  for (int at = tokens_first_spelled(tokens, name); at >= 0 && at < limit;
       at = tokens_next_spelled(tokens, at)) {
    int hash = tokens->items[at].directive;
    if (hash >= 0 && tokens_is_any(tokens, at - 1, "define undef") &&
        !is_between_declarations(check, hash))
      return true;
  }
  for (guint i = 0; i < check->file->includes->len; i++) {
    const IncludeUse *use = file_include(check->file, i);
    if (use->token < limit && use->target &&
        g_hash_table_contains(use->target->outline->macros, name) &&
        !is_between_declarations(check, tokens->items[use->token].directive))
      return true;
  }
  return false;
}

static bool can_repeat_test(const RuleCheck *check, int hash) {
  const Tokens *tokens = check->tokens;
  for (int i = hash + 2; tokens_at(tokens, i)->directive == hash; i++)
    if (tokens->items[i].kind == TOKEN_IDENTIFIER &&
        is_set_inside_declaration(check, tokens->items[i].text, hash))
      return false;
  return true;
}

bool include_can_repeat_conditions(const RuleCheck *check, int token) {
  const Outline *outline = check->file->outline;
  int host = include_host_branch(check, outline->branch_of[token]);
  for (int branch = outline->branch_of[token]; branch != host;
       branch = outline_branch(outline, branch)->parent) {
    // A branch also depends on the tests of the earlier branches of its conditional.
    for (int i = outline_branch(outline, branch)->first; i && i <= branch;
         i = outline_branch(outline, i)->next)
      if (!can_repeat_test(check, outline_branch(outline, i)->hash)) return false;
  }
  return true;
}

int include_host_branch(const RuleCheck *check, int branch) {
  const Outline *outline = check->file->outline;
  while (!outline_is_unconditional(outline, branch) &&
         !is_between_declarations(
             check, outline_branch(outline, outline_branch(outline, branch)->first)->hash))
    branch = outline_branch(outline, branch)->parent;
  return branch;
}
