#include "rewriters/python/python.h"

#include "rewriters/python/python_lexer.h"
#include "rewriters/python/rules.h"

#include <string.h>

bool path_is_python(const char *path) {
  return g_str_has_suffix(path, ".py") || g_str_has_suffix(path, ".pyi");
}

const Rule *const *python_rules(void) {
  static const Rule *const rules[] = {&torch_cuda_rule,
                                      &torch_import_rule,
                                      &tensor_cuda_rule,
                                      &tensor_is_cuda_rule,
                                      &device_string_rule,
                                      &torch_vendor_rule,
                                      NULL};
  return rules;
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
  if (!strstr(file->text, "cuda") && !strstr(file->text, "torch")) return;
  g_autoptr(Tokens) tokens = python_tokens_new(file);
  g_autoptr(GHashTable) torch_names = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) torch_paths = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  Module module = {file, tokens, torch_names, torch_paths, .findings = findings};
  read_names(&module);
  for (int i = 0; i < tokens->count; i++) {
    i = imports_skip(tokens, i);
    torch_cuda_check(&module, i);
    torch_vendor_check(&module, i);
    tensor_check(&module, i);
    device_string_check(&module, i);
  }
}
