// torch.cuda and what lies below it, under whatever name the file imported.
#include "rewriters/python/module.h"

const Rule torch_cuda_rule = {
    "torch-cuda", "Python: torch.cuda",
    "torch.cuda works on one vendor's devices. get_accelerator() has most of its functions for\n"
    "every device. A call is rewritten where the method takes the same arguments.\n\n"
    "Before:\n    torch.cuda.synchronize()\n\nAfter:\n    get_accelerator().synchronize()\n"};

// Methods of the accelerator that take the same positional arguments. Their keywords differ.
static const char functions[] =
    "current_device current_stream default_stream device_count empty_cache get_rng_state "
    "initial_seed is_available manual_seed manual_seed_all max_memory_allocated max_memory_cached "
    "max_memory_reserved memory_allocated memory_cached memory_reserved memory_stats "
    "reset_max_memory_allocated reset_max_memory_cached reset_peak_memory_stats set_device "
    "set_rng_state stream synchronize";
// Its properties that give the class itself.
static const char classes[] = "Event Stream";
// Those that give torch.tensor, which reads as a value what the original reads as a size.
static const char tensor_types[] =
    "BFloat16Tensor ByteTensor DoubleTensor FloatTensor HalfTensor IntTensor LongTensor";

// Near matches, which answer differently or are called differently.
static const struct {
  const char *name, *replacement;
} relatives[] = {
    {"CUDAGraph", "create_graph()"},
    {"_lazy_call", "lazy_call(...)"},
    {"default_generators", "default_generator(index)"},
    {"get_device_properties", "total_memory(index) or another method"},
    {"graph", "capture_to_graph(...)"},
    {"is_bf16_supported", "is_bf16_supported(), which is true without a device"},
    {"mem_get_info", "available_memory() and total_memory()"},
    {"nvtx", "range_push(...) and range_pop()"},
};

static bool is_positional_call(const Tokens *tokens, int open) {
  int close = tokens_is(tokens, open, "(") ? tokens_partner(tokens, open) : -1;
  for (int i = open + 1; i < close; i++) {
    if (tokens_is(tokens, i, "=") || (tokens_is(tokens, i, "*") && tokens_is(tokens, i + 1, "*")))
      return false;
    if (tokens_is_any(tokens, i, "( [ {")) i = MAX(i, tokens_partner(tokens, i));
  }
  return close > open;
}

static bool is_plain_call(const Tokens *tokens, int member) {
  if (!tokens_is(tokens, member + 1, "(")) return false;
  if (tokens_is_any(tokens, member, tensor_types))
    return tokens_is(tokens, member + 2, "[") &&
           tokens_partner(tokens, member + 2) + 1 == tokens_partner(tokens, member + 1);
  return tokens_is_any(tokens, member, classes) ||
         (tokens_is_any(tokens, member, functions) && is_positional_call(tokens, member + 1));
}

static char *advise(const Tokens *tokens, int member) {
  const char *name = tokens_at(tokens, member)->text;
  if (tokens_is_any(tokens, member, functions))
    return g_strdup_printf("call " ACCELERATOR ".%s(...), with its arguments by position", name);
  if (tokens_is_any(tokens, member, classes))
    return g_strdup_printf("use " ACCELERATOR ".%s", name);
  if (tokens_is_any(tokens, member, tensor_types))
    return g_strdup_printf("use " ACCELERATOR
                           ".%s(values), or for sizes torch.empty(..., device=" ACCELERATOR
                           ".device_name())",
                           name);
  for (gsize i = 0; i < G_N_ELEMENTS(relatives); i++)
    if (g_str_equal(relatives[i].name, name))
      return g_strdup_printf("use " ACCELERATOR ".%s", relatives[i].replacement);
  return g_strdup("use a method of " ACCELERATOR ", or waive the line with #ignore-cuda");
}

// `last` is the last token of the name of torch.cuda, or of something in it, which `path` spells.
static void report(const Module *module, int first, int last, const char *path, bool may_rewrite) {
  const Tokens *tokens = module->tokens;
  bool has_member = g_str_equal(path, "torch.cuda") && tokens_is(tokens, last + 1, ".") &&
                    tokens_at(tokens, last + 2)->kind == TOKEN_IDENTIFIER;
  if (has_member) last += 2;
  const char *member = has_member ? tokens_at(tokens, last)->text : NULL;
  g_autofree char *name = g_strjoin(".", path, member, NULL);
  if (may_rewrite && has_member && is_plain_call(tokens, last)) {
    g_autofree char *text = g_strconcat(ACCELERATOR ".", member, NULL);
    Finding *finding = module_rewrite(module, &torch_cuda_rule, first, last, name, text, text);
    if (tokens_is(tokens, last, "is_available"))
      finding->note = g_strdup("is_available() now answers for any accelerator, the CPU included; "
                               "check that the code it guards does not need CUDA");
  } else {
    g_autofree char *advice = advise(tokens, last);
    module_report(module, &torch_cuda_rule, first, last, name, advice);
  }
}

// A string that is a dotted name is code: the target of a mock, or a tensor type.
static void check_string(const Module *module, int index) {
  g_autofree char *text = module_string(module, index);
  if (text && g_str_has_prefix(text, "torch.cuda") &&
      g_regex_match_simple("^torch\\.cuda(\\.\\w+)*\\z", text, G_REGEX_RAW, 0))
    module_report(module, &torch_cuda_rule, index, index, text,
                  "name what " ACCELERATOR " provides, or waive the line with #ignore-cuda");
}

void torch_cuda_check(const Module *module, int index) {
  const Tokens *tokens = module->tokens;
  const char *path = module_starts_name(module, index)
                         ? g_hash_table_lookup(module->cuda_names, tokens_at(tokens, index)->text)
                         : NULL;
  if (tokens_is(tokens, index + 1, ".") && tokens_is(tokens, index + 2, "cuda") &&
      module_is_torch(module, index))
    report(module, index, index + 2, "torch.cuda", module_starts_name(module, index));
  else if (path && !tokens_is(tokens, index + 1, "=") && !tokens_is(tokens, index - 1, "def"))
    report(module, index, index, path, false);
  else
    check_string(module, index);
}
