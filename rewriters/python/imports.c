// Import statements: the names that they bind to parts of torch, and those that bring in
// torch.cuda.
#include "rewriters/python/rules.h"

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
    if (!g_str_has_prefix(name->str, "torch.")) continue;
    if ((has_from || renamed) && !g_str_equal(bound, "*"))
      g_hash_table_insert(module->torch_paths, bound, g_strdup(name->str));
    torch_vendor_check_import(module, name->str, first, last);
    if (!path_is_torch_cuda(name->str)) continue;
    module_report(module, &torch_import_rule, from_cuda ? start : first,
                  from_cuda ? from_end : last, name->str,
                  "import get_accelerator instead, and call the methods of " ACCELERATOR);
  }
}
