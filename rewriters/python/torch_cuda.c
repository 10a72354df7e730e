// torch.cuda and what lies below it, under whatever name the file imported.
#include "rewriters/python/gpu_test.h"
#include "rewriters/python/rules.h"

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
// Its properties that stand for torch.tensor. They differ for a number: torch.cuda.FloatTensor(3)
// has three elements, and the accelerator's holds the value 3. So only a call with a list is
// rewritten.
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

// In `"cuda" if torch.cuda.is_available() else "cpu"`, the CPU gets "cpu" from either branch.
static bool chooses_cuda_or_cpu(const Module *module, int first, int close) {
  const Tokens *tokens = module->tokens;
  g_autofree char *chosen = module_string(module, first - 2);
  g_autofree char *other = module_string(module, close + 2);
  return tokens_is_any(tokens, first - 3, "= ( , return") && g_strcmp0(chosen, "cuda") == 0 &&
         tokens_is(tokens, first - 1, "if") && tokens_is(tokens, close + 1, "else") &&
         g_strcmp0(other, "cpu") == 0 && tokens_is_any(tokens, close + 3, ") , \n");
}

// Whether the value at `first` is assigned to a name that this file passes as a device.
static bool is_kept_as_device(const Module *module, int first) {
  const Tokens *tokens = module->tokens;
  if (!tokens_is(tokens, first - 1, "=")) return false;
  const char *variable = tokens_at(tokens, first - 2)->text;
  for (int i = 0; i < tokens->count; i++)
    if (tokens_is(tokens, i, variable) &&
        module_is_device_argument(module, module_dotted_start(module, i), i))
      return true;
  return false;
}

// To PyTorch a bare index means a GPU, so as a device it has to become a name.
static void rewrite_current_device(const Module *module, int first, int member, const char *name) {
  int close = tokens_partner(module->tokens, member + 1);
  bool is_device = module_is_device_argument(module, first, close);
  const char *text = is_device ? ACCELERATOR ".current_device_name" : ACCELERATOR ".current_device";
  if (!is_device && is_kept_as_device(module, first))
    module_report(module, &torch_cuda_rule, first, member, name,
                  "the result is passed as a device, where an index means a GPU: use " ACCELERATOR
                  ".current_device_name() for that, and .current_device() for the index");
  else
    module_rewrite(module, &torch_cuda_rule, first, member, name, text, text);
}

static void rewrite_call(const Module *module, int first, int member, const char *name) {
  const Tokens *tokens = module->tokens;
  int close = tokens_partner(tokens, member + 1);
  g_autofree char *method = g_strconcat(ACCELERATOR ".", tokens_at(tokens, member)->text, NULL);
  g_autofree char *call = g_strconcat(method, "()", NULL);
  bool may_hold_on_cpu =
      gpu_test_is_asserted(module, first, close) || chooses_cuda_or_cpu(module, first, close);
  if (tokens_is(tokens, member, "is_available") && !may_hold_on_cpu)
    gpu_test_rewrite(module, &torch_cuda_rule, first, close, name, GPU_TEST_TRUTH, call);
  else if (tokens_is(tokens, member, "device_count"))
    gpu_test_rewrite(module, &torch_cuda_rule, first, close, name, GPU_TEST_COUNT, call);
  else if (tokens_is(tokens, member, "current_device"))
    rewrite_current_device(module, first, member, name);
  else
    module_rewrite(module, &torch_cuda_rule, first, member, name, method, method);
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
    rewrite_call(module, first, last, name);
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
  const char *path = module_imported_path(module, index);
  if (tokens_is(tokens, index + 1, ".") && tokens_is(tokens, index + 2, "cuda") &&
      module_is_torch(module, index))
    report(module, index, index + 2, "torch.cuda", module_starts_name(module, index));
  else if (path && path_is_torch_cuda(path))
    report(module, index, index, path, false);
  else
    check_string(module, index);
}
