// Reports PyTorch's CUDA names in C++. They are known by their spelling: PyTorch is often not
// installed where the gate runs, and its three namespaces take in each other's names.
#include "rewriters/core/rule.h"
#include "scan/classify/declarations.h"

const Rule torch_extension_rule = {
    "torch-extension", "PyTorch's CUDA names in C++",
    "at::cuda, torch::kCUDA, is_cuda() and their kin tie an extension to one vendor. PyTorch has\n"
    "forms that serve every device, but which one is meant takes a person to tell.\n\n"
    "  before: torch::empty({n}, torch::kCUDA);\n"
    "  by hand: torch::empty({n}, input.device());"};

const RuleWords torch_extension_words = {
    .triggers = "cuda is_cuda kCUDA CUDAGeneratorImpl DeviceType DispatchKey TORCH_LIBRARY_IMPL"};

static const char namespaces[] = "at c10 torch";

static bool is_in_torch(const Tokens *tokens, int name) {
  return tokens_is(tokens, name - 1, "::") && tokens_is_any(tokens, name - 2, namespaces);
}

static bool is_projects_own(const FileUses *file, int name) {
  if (file_uses_fact(file, name, FACT_OTHER_NAME)) return false;
  return file_uses_fact(file, name, FACT_OWN_NAME) ||
         declarations_find(file, tokens_at(file->tokens, name)->text);
}

// Where PyTorch's `name` starts, with its namespace if it has one, or -1 if it is someone else's.
static int start_of_torch_name(const FileUses *file, int name) {
  if (is_in_torch(file->tokens, name)) return name - 2;
  return tokens_is_any(file->tokens, name - 1, ":: . ->") || is_projects_own(file, name) ? -1
                                                                                         : name;
}

static int end_of_qualified_name(const Tokens *tokens, int name) {
  while (tokens_is(tokens, name + 1, "::") && tokens_at(tokens, name + 2)->kind == TOKEN_IDENTIFIER)
    name += 2;
  return name;
}

static void report(RuleCheck *check, int first, int last) {
  if (first < 0) return;
  // PyTorch's policy has the library's name and the advice. Any name that it claims finds them.
  const Entry *entry =
      policy_set_prefix(check->policies, "C10_CUDA_CHECK", check->file->source->name);
  if (!entry) return;
  g_autoptr(GString) name = g_string_new(NULL);
  for (int i = first; i <= last; i++) g_string_append(name, tokens_at(check->tokens, i)->text);
  check_report(check, &torch_extension_rule, first, last, name->str, entry->policy->library,
               "direct use of '%s'. %s", name->str, entry->manual);
}

void torch_extension_check(RuleCheck *check) {
  const FileUses *file = check->file;
  const Tokens *tokens = check->tokens;
  for (int i = 0; i < tokens->count; i++) {
    if (tokens->items[i].kind != TOKEN_IDENTIFIER) continue;
    bool is_method_call = tokens_is(tokens, i + 1, "(") && tokens_is_any(tokens, i - 1, ". ->");
    if (is_method_call) {
      if (tokens_is_any(tokens, i, "cuda is_cuda") && !is_projects_own(file, i))
        report(check, i, i);
    } else if (tokens_is_any(tokens, i, "cuda CUDAGeneratorImpl") && is_in_torch(tokens, i)) {
      report(check, i - 2, end_of_qualified_name(tokens, i));
    } else if (tokens_is(tokens, i, "kCUDA")) {
      report(check, start_of_torch_name(file, i), i);
    } else if (tokens_is(tokens, i, "CUDA")) {
      if (tokens_is(tokens, i - 4, "TORCH_LIBRARY_IMPL"))
        report(check, i, i);
      else if (tokens_is(tokens, i - 1, "::") &&
               tokens_is_any(tokens, i - 2, "DeviceType DispatchKey"))
        report(check, start_of_torch_name(file, i - 2), i);
    }
  }
}
