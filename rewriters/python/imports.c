// Import statements: those that bring in torch.cuda, and the one that a rewrite needs.
#include "rewriters/python/module.h"
#include "rewriters/python/python.h"
#include "rewriters/python/python_lexer.h"

const Rule torch_import_rule = {
    "torch-cuda-import", "Python: an import of torch.cuda or of a name in it",
    "The import and each use of the name that it binds are reported, and neither is rewritten.\n\n"
    "Before:\n    from torch import cuda\n    cuda.synchronize()\n\n"
    "After:\n    from deepspeed.accelerator import get_accelerator\n"
    "    get_accelerator().synchronize()\n"};

static bool ends_statement(const Tokens *tokens, int index) {
  return index >= tokens->count || tokens_is_any(tokens, index, "\n ;");
}

int imports_skip(const Tokens *tokens, int index) {
  if (!tokens_is_any(tokens, index, "import from") ||
      (index > 0 && !tokens_is_any(tokens, index - 1, "\n ; :")))
    return index;
  while (!ends_statement(tokens, index)) index++;
  return index;
}

static int append_dotted(const Tokens *tokens, int index, GString *name) {
  while (!ends_statement(tokens, index) && !tokens_is_any(tokens, index, "import as , ( )"))
    g_string_append(name, tokens_at(tokens, index++)->text);
  return index;
}

void imports_check(Module *module, int index) {
  const Tokens *tokens = module->tokens;
  g_autoptr(GString) name = g_string_new(NULL);
  bool has_from = tokens_is(tokens, index, "from");
  int start = index + 1;
  if (has_from) {
    index = append_dotted(tokens, start, name);
    g_string_append_c(name, '.');
  }
  bool from_cuda = g_str_has_prefix(name->str, "torch.cuda.");
  int from_end = index - 1;
  for (gsize package = name->len; !ends_statement(tokens, index);) {
    int first = index + 1;
    index = append_dotted(tokens, first, g_string_truncate(name, package));
    int last = index - 1;
    if (last < first) continue;
    bool renamed = tokens_is(tokens, index, "as") && !ends_statement(tokens, index + 1);
    if (renamed) index += 2;
    char *bound = (char *)tokens_at(tokens, index - 1)->text;
    if (g_str_equal(name->str, "torch")) g_hash_table_add(module->torch_names, bound);
    if (!g_str_equal(name->str, "torch.cuda") && !g_str_has_prefix(name->str, "torch.cuda."))
      continue;
    if ((has_from || renamed) && !g_str_equal(bound, "*"))
      g_hash_table_insert(module->cuda_names, bound, g_strdup(name->str));
    module_report(module, &torch_import_rule, from_cuda ? start : first,
                  from_cuda ? from_end : last, name->str,
                  "import get_accelerator instead, and call the methods of " ACCELERATOR);
  }
}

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
