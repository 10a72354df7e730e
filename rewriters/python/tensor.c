// x.cuda() and x.is_cuda. The type of x is unknown, so any receiver is reported.
#include "rewriters/python/gpu_test.h"
#include "rewriters/python/rules.h"

#define MOVE "to(" ACCELERATOR ".device_name("

const Rule tensor_cuda_rule = {
    "tensor-cuda", "Python: x.cuda(...)",
    "The call moves a tensor or a module to a CUDA device, whichever accelerator is in use.\n\n"
    "Before:\n    x = x.cuda()\n\nAfter:\n    x = x.to(get_accelerator().device_name())\n"};

const Rule tensor_is_cuda_rule = {
    "tensor-is-cuda", "Python: x.is_cuda",
    "The test is false on every other vendor's device, so the code takes its CPU path there.\n\n"
    "Before:\n    assert x.is_cuda\n\nAfter:\n    assert get_accelerator().on_accelerator(x)\n"};

static bool is_super(const Tokens *tokens, int close) {
  return tokens_is(tokens, close, ")") &&
         tokens_is(tokens, tokens_partner(tokens, close) - 1, "super");
}

// Whether the arguments are only keywords that .cuda() and .to() share, such as non_blocking=True.
static bool starts_shared_keyword(const Tokens *tokens, int open) {
  int close = tokens_partner(tokens, open);
  for (int i = open + 1; i < close; i++)
    if (tokens_is_any(tokens, i, "device *")) return false;
  return tokens_is_any(tokens, open + 1, "non_blocking memory_format") &&
         tokens_is(tokens, open + 2, "=");
}

// Rewrites .cuda(), .cuda(0) and .cuda(non_blocking=...). Any other argument may be an index, a
// string or a torch.device, so it is only reported.
static void check_move(const Module *module, int name) {
  const Tokens *tokens = module->tokens;
  const Token *argument = tokens_at(tokens, name + 2);
  g_autofree char *text = NULL;
  int last = name + 1;
  if (tokens_is(tokens, name + 2, ")")) {
    text = g_strdup(MOVE ")");
  } else if (starts_shared_keyword(tokens, name + 1)) {
    text = g_strdup(MOVE "), ");
  } else if (argument->kind == TOKEN_NUMBER && tokens_is(tokens, name + 3, ")")) {
    text = g_strdup_printf(MOVE "%s)", argument->text);
    last++;
  }
  if (text && !module->defines_cuda && !is_super(tokens, name - 2))
    module_rewrite(module, &tensor_cuda_rule, name, last, ".cuda()", text, "." MOVE "))");
  else
    module_report(module, &tensor_cuda_rule, name, name + 1, ".cuda()",
                  "for a tensor or a module, use ." MOVE "index))");
}

static guint column_of(const Module *module, int index) {
  return source_file_position(module->file, tokens_at(module->tokens, index)->offset).column;
}

static bool is_in_class_body(const Module *module, int start) {
  int line = start;
  while (line > 0 && column_of(module, line) >= column_of(module, start))
    line = module_line_start(module, line - 1);
  return tokens_is(module->tokens, line, "class");
}

bool tensor_defines_is_cuda(const Module *module, int index) {
  const Tokens *tokens = module->tokens;
  if (!tokens_is(tokens, index, "is_cuda")) return false;
  if (tokens_is(tokens, index - 1, "def")) return true;
  int start = module_line_start(module, index), first = module_dotted_start(module, index);
  if (first == index)
    return start == index && tokens_is_any(tokens, index + 1, "= :") &&
           is_in_class_body(module, start);
  int assignment = module_find_on_line(module, index, "= : ;");
  return tokens_is_any(tokens, index + 1, "= |= &= ^= +=") ||
         tokens_is_any(tokens, first - 1, "as for") ||
         (first == start && tokens_is(tokens, index + 1, ":")) ||
         (assignment > index && tokens_is(tokens, assignment, "="));
}

// Rewritten only on a dotted name that is read. An `is_cuda` of `self` or of a set of options is
// likely to be the program's own attribute.
static void check_test(const Module *module, int name) {
  const Tokens *tokens = module->tokens;
  int first = module_dotted_start(module, name - 2);
  if (!module_starts_name(module, first) || module->sets_is_cuda ||
      tokens_is_any(tokens, name - 2, "self cls args config cfg opt opts options") ||
      tokens_is(tokens, name + 1, "(") || tokens_is(tokens, first - 1, "del")) {
    module_report(module, &tensor_is_cuda_rule, name, name, ".is_cuda",
                  "for a tensor, use " ACCELERATOR ".on_accelerator(tensor)");
    return;
  }
  g_autoptr(GString) text = g_string_new(ACCELERATOR ".on_accelerator(");
  for (int i = first; i < name - 1; i++) g_string_append(text, tokens_at(tokens, i)->text);
  g_string_append_c(text, ')');
  if (gpu_test_is_asserted(module, first, name))
    module_rewrite(module, &tensor_is_cuda_rule, first, name, ".is_cuda", text->str, text->str);
  else
    gpu_test_rewrite(module, &tensor_is_cuda_rule, first, name, ".is_cuda", GPU_TEST_TRUTH,
                     text->str);
}

void tensor_check(const Module *module, int index) {
  const Tokens *tokens = module->tokens;
  if (!tokens_is(tokens, index - 1, ".")) return;
  if (tokens_is(tokens, index, "is_cuda"))
    check_test(module, index);
  else if (tokens_is(tokens, index, "cuda") && tokens_is(tokens, index + 1, "(") &&
           !module_is_torch(module, index - 2))
    check_move(module, index);
}
