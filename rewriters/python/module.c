#include "rewriters/python/module.h"

#include <string.h>

static Finding *add_finding(const Module *module, const Rule *rule, int first, int last,
                            const char *name, const char *advice) {
  gsize offset = tokens_at(module->tokens, first)->offset;
  Finding *finding =
      finding_new(rule, module->file, offset, token_end(tokens_at(module->tokens, last)) - offset,
                  name, "torch", "direct use of %s; %s", name, advice);
  g_ptr_array_add(module->findings, finding);
  return finding;
}

void module_report(const Module *module, const Rule *rule, int first, int last, const char *name,
                   const char *advice) {
  add_finding(module, rule, first, last, name, advice);
}

int module_line_start(const Module *module, int index) {
  while (index > 0 && !tokens_is(module->tokens, index - 1, "\n")) index--;
  return index;
}

int module_find_on_line(const Module *module, int index, const char *words) {
  const Tokens *tokens = module->tokens;
  for (int i = module_line_start(module, index); i < tokens->count && !tokens_is(tokens, i, "\n");
       i++) {
    if (tokens_is_any(tokens, i, words)) return i;
    if (tokens_is_any(tokens, i, "( [ {")) i = MAX(i, tokens_partner(tokens, i));
  }
  return -1;
}

// The pattern of a `case` looks like an expression, but may hold no call.
static bool is_in_pattern(const Module *module, int index) {
  if (!tokens_is(module->tokens, module_line_start(module, index), "case")) return false;
  int end = module_find_on_line(module, index, ": if =");
  return end > index && !tokens_is(module->tokens, end, "=");
}

Finding *module_rewrite(const Module *module, const Rule *rule, int first, int last,
                        const char *name, const char *text, const char *shown) {
  g_autofree char *advice = g_strdup_printf(
      "use %s%s", shown,
      module->is_accelerator  ? ", or list this file under 'allow' if it implements an accelerator"
      : module->name_is_taken ? ", after renaming this file's own get_accelerator"
                              : "");
  Finding *finding = add_finding(module, rule, first, last, name, advice);
  bool holds_comment = memchr(module->file->text + finding->offset, '#', finding->length) != NULL;
  if (!module->name_is_taken && !module->is_accelerator && !holds_comment &&
      !is_in_pattern(module, first))
    finding_add_edit(finding, finding->offset, finding->length, text, 0);
  return finding;
}

bool path_is_torch_cuda(const char *path) {
  return g_str_equal(path, "torch.cuda") || g_str_has_prefix(path, "torch.cuda.");
}

bool module_starts_name(const Module *module, int index) {
  return tokens_at(module->tokens, index)->kind == TOKEN_IDENTIFIER &&
         !tokens_is(module->tokens, index - 1, ".");
}

bool module_is_torch(const Module *module, int index) {
  const char *text = tokens_at(module->tokens, index)->text;
  return g_str_equal(text, "torch") ||
         (module_starts_name(module, index) && g_hash_table_contains(module->torch_names, text));
}

const char *module_imported_path(const Module *module, int index) {
  const Tokens *tokens = module->tokens;
  if (!module_starts_name(module, index) || tokens_is(tokens, index + 1, "=") ||
      tokens_is(tokens, index - 1, "def"))
    return NULL;
  return g_hash_table_lookup(module->torch_paths, tokens_at(tokens, index)->text);
}

bool module_is_device_argument(const Module *module, int first, int last) {
  const Tokens *tokens = module->tokens;
  if (!tokens_is_any(tokens, last + 1, ", )")) return false;
  if (tokens_is(tokens, first - 1, "="))
    return tokens_is_any(tokens, first - 2, "device map_location") &&
           tokens_is_any(tokens, first - 3, "( ,");
  return tokens_is(tokens, first - 1, "(") && tokens_is(tokens, first - 3, ".") &&
         (tokens_is(tokens, first - 2, "to") ||
          (tokens_is(tokens, first - 2, "device") && module_is_torch(module, first - 4)));
}

int module_dotted_start(const Module *module, int index) {
  const Tokens *tokens = module->tokens;
  while (tokens_at(tokens, index)->kind == TOKEN_IDENTIFIER && tokens_is(tokens, index - 1, "."))
    index -= 2;
  return index;
}

char *module_string(const Module *module, int index) {
  const Tokens *tokens = module->tokens;
  const Token *token = tokens_at(tokens, index);
  if (token->kind != TOKEN_LITERAL ||
      ((index == 0 || tokens_is(tokens, index - 1, "\n")) && tokens_is(tokens, index + 1, "\n")))
    return NULL;
  const char *start = module->file->text + token->offset;
  gsize prefix = strcspn(start, "'\"");
  gsize quotes = strspn(start + prefix, start[prefix] == '"' ? "\"" : "'") >= 3 ? 3 : 1;
  if (strcspn(start, "bB'\"") < prefix || token->length < prefix + 2 * quotes) return NULL;
  return g_strndup(start + prefix + quotes, token->length - prefix - 2 * quotes);
}
