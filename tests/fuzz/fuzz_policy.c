// Any bytes give a policy or an error, never both, and the same bytes can be lexed as a source.
// Sources: tool/policy/*.c tool/source/*.c
#include "policy/policy_file.h"
#include "source/lexer.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autoptr(GError) error = NULL;
  YamlNode *tree = yaml_tree_parse("fuzz.yml", (const char *)data, size, &error);
  g_autoptr(Policy) policy = tree ? policy_new("fuzz.yml", tree, &error) : NULL;
  g_assert_true(!policy != !error);
  if (policy) policy_applies_to(policy, "src/a.cu");

  g_autoptr(SourceFile) file = source_file_from_text("fuzz.cu", (const char *)data, size);
  g_autoptr(Tokens) tokens = tokens_new(file);
  for (int i = 0; i < tokens->count; i++) {
    g_assert_true(token_end(tokens_at(tokens, i - 1)) <= tokens->items[i].offset);
    g_assert_true(tokens->items[i].length > 0 && token_end(&tokens->items[i]) <= size);
  }
  return 0;
}
