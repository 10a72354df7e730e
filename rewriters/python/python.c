#include "rewriters/python/python.h"

#include "rewriters/python/module.h"
#include "rewriters/python/python_lexer.h"

#include <string.h>

bool path_is_python(const char *path) {
  return g_str_has_suffix(path, ".py") || g_str_has_suffix(path, ".pyi");
}

const Rule *const *python_rules(void) {
  static const Rule *const rules[] = {&torch_cuda_rule,     &torch_import_rule,  &tensor_cuda_rule,
                                      &tensor_is_cuda_rule, &device_string_rule, NULL};
  return rules;
}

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

bool module_starts_name(const Module *module, int index) {
  return tokens_at(module->tokens, index)->kind == TOKEN_IDENTIFIER &&
         !tokens_is(module->tokens, index - 1, ".");
}

bool module_is_torch(const Module *module, int index) {
  const char *text = tokens_at(module->tokens, index)->text;
  return g_str_equal(text, "torch") ||
         (module_starts_name(module, index) && g_hash_table_contains(module->torch_names, text));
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

// A function may use a name that is imported or defined below it, so this is a pass of its own.
static void read_names(Module *module) {
  const Tokens *tokens = module->tokens;
  for (int i = 0; i < tokens->count; i++) {
    int end = imports_skip(tokens, i);
    if (end > i) {
      imports_check(module, i);
      i = end;
    }
    module->defines_cuda |= tokens_is(tokens, i, "def") && tokens_is(tokens, i + 1, "cuda");
    module->is_accelerator |= tokens_is(tokens, i, "def") &&
                              tokens_is(tokens, i + 1, "device_name") &&
                              tokens_is(tokens, i + 3, "self");
    module->sets_is_cuda |= tensor_defines_is_cuda(module, i);
    module->name_is_taken |=
        tokens_is(tokens, i, "get_accelerator") && module_starts_name(module, i) &&
        (tokens_is_any(tokens, i - 1, "def class") || !tokens_is(tokens, i + 1, "("));
  }
}

void python_find(const SourceFile *file, GPtrArray *findings) {
  if (!strstr(file->text, "cuda")) return;
  g_autoptr(Tokens) tokens = python_tokens_new(file);
  g_autoptr(GHashTable) torch_names = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) cuda_names = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  Module module = {file, tokens, torch_names, cuda_names, false, false, false, false, findings};
  read_names(&module);
  for (int i = 0; i < tokens->count; i++) {
    i = imports_skip(tokens, i);
    torch_cuda_check(&module, i);
    tensor_check(&module, i);
    device_string_check(&module, i);
  }
}
