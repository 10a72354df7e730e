// Places the import of get_accelerator that a rewrite needs.
#include "rewriters/python/python.h"
#include "rewriters/python/python_lexer.h"
#include "rewriters/python/rules.h"

static bool holds(const Tokens *tokens, int first, int end, const char *word) {
  for (int i = first; i < end; i++)
    if (tokens_is(tokens, i, word) && !tokens_is(tokens, i + 1, "as")) return true;
  return false;
}

static bool imports_torch(const Tokens *tokens, int first, int end) {
  bool is_list = tokens_is(tokens, first, "import");
  for (int i = first + 1; i < end; i++)
    if (tokens_is(tokens, i, "torch") &&
        (i == first + 1 || (is_list && tokens_is(tokens, i - 1, ","))))
      return true;
  return false;
}

static bool is_unindented(const SourceFile *file, const Token *token) {
  return source_file_position(file, token->offset).column == 1;
}

// Returns false if get_accelerator is imported at the top level before `first_use`.
//
// The import follows the block that imports torch, since importing the accelerator loads torch, and
// programs set variables such as CUDA_VISIBLE_DEVICES before that. Otherwise it follows the
// docstring and the first imports, which keeps `from __future__` first.
static bool find_place(const SourceFile *file, gsize first_use, gsize *place) {
  g_autoptr(Tokens) tokens = python_tokens_new(file);
  bool in_block = true, has_torch = false;
  *place = source_file_line_start(file, source_file_position(file, tokens->items[0].offset).line);
  for (int first = 0, end = 0; first < tokens->count; first = ++end) {
    while (end < tokens->count && !tokens_is(tokens, end, "\n")) end++;
    if (tokens_at(tokens, end)->offset > first_use) break;
    bool is_import =
        imports_skip(tokens, first) > first && is_unindented(file, &tokens->items[first]);
    bool is_docstring =
        first == 0 && tokens->items[tokens_is(tokens, 0, "(")].kind == TOKEN_LITERAL;
    if (is_import && holds(tokens, first, end, "get_accelerator")) return false;
    bool is_first_torch = is_import && !has_torch && imports_torch(tokens, first, end);
    has_torch |= is_first_torch;
    in_block = is_first_torch || (in_block && (is_import || is_docstring));
    if (in_block) *place = token_end(tokens_at(tokens, end));
  }
  return true;
}

void python_add_imports(GPtrArray *findings, const char *module) {
  const SourceFile *file = NULL;
  g_autofree char *line = NULL;
  gsize place = 0;
  for (guint i = 0; i < findings->len; i++) {
    Finding *finding = findings->pdata[i];
    if (!finding_is_automatic(finding) || !path_is_python(finding->file->name)) continue;
    if (finding->file != file) {
      file = finding->file;
      g_clear_pointer(&line, g_free);
      if (find_place(file, finding->offset, &place))
        line = g_strdup_printf("from %s import get_accelerator%s", module,
                               source_file_line_break(file));
    }
    if (line) finding_add_edit(finding, place, 0, line, -1);
  }
}
