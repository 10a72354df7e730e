// Reports CUDA that is loaded while the program runs: the names of its libraries, and the names of
// functions that are looked up in them.
#include "rewriters/core/rule.h"
#include "scan/files/library_names.h"

#include <string.h>

const Rule dlopen_rule = {
    "dlopen", "CUDA libraries that are opened, and functions that are looked up, by name",
    "Such code needs no CUDA header, and on the CPU backend it finds no library, or a real GPU\n"
    "that the rest of the program does not use. Call the interface's functions instead.\n\n"
    "  reported: dlsym(dlopen(\"libcudart.so\", RTLD_NOW), \"cudaMalloc\")"};

const RuleWords dlopen_words = {0}; // The prefilter reads strings for it: see library_names.h.

#define NEXT_STEP "or keep this code under #ifdef ACC_BACKEND_CUDA"

enum { LONGEST_ARGUMENTS = 32 };

// Whether `token` lies in the arguments of one of `functions`.
static bool is_passed_to(const Tokens *tokens, int token, const char *functions) {
  for (int i = token - 1; i > 0 && i > token - LONGEST_ARGUMENTS; i--) {
    if (tokens_is_any(tokens, i, "; { }")) break;
    if (tokens_is(tokens, i, ")"))
      i = tokens_partner(tokens, i);
    else if (tokens_is(tokens, i, "(") && tokens_is_any(tokens, i - 1, functions))
      return true;
  }
  return false;
}

// The entry of the function of CUDA's that is called `name`, or NULL. Projects start names of their
// own with `cuda` too, so that prefix alone counts only where CUDA's library is known to be open.
static const Entry *function_entry(const RuleCheck *check, const char *name, bool cuda_is_open) {
  const char *file = check->file->source->name;
  if (name[strspn(name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_")]) return NULL;
  const Entry *entry = policy_set_name(check->policies, name, file);
  if (entry) return entry->kind == ENTRY_FUNCTION && !entry->portable ? entry : NULL;
  entry = g_ascii_islower(*name) ? policy_set_prefix(check->policies, name, file) : NULL;
  return entry && (cuda_is_open || !g_str_equal(entry->name, "cuda")) ? entry : NULL;
}

// The policy that is named like the library in `path`, or else the runtime's or the driver's.
static const char *library_of(const RuleCheck *check, const char *path) {
  g_autofree char *name = g_path_get_basename(path);
  const GPtrArray *all = policy_set_all(check->policies);
  for (guint i = 0; i < all->len; i++)
    if (strstr(name, ((Policy *)all->pdata[i])->library)) return ((Policy *)all->pdata[i])->library;
  return strstr(name, "cudart") ? "runtime" : "driver";
}

static bool check_libraries(RuleCheck *check) {
  guint before = check->findings->len;
  for (int i = 0; i < check->tokens->count; i++) {
    g_autofree char *text = string_content(check->file->source, check->tokens, i);
    if (text && is_nvidia_library(text, true) &&
        (is_nvidia_library(text, false) || is_passed_to(check->tokens, i, LIBRARY_OPENERS)))
      check_report(check, &dlopen_rule, i, i, text, library_of(check, text),
                   "'%s' is a library of NVIDIA's; link to the interface instead, " NEXT_STEP,
                   text);
  }
  return check->findings->len > before;
}

void dlopen_check(RuleCheck *check) {
  const Tokens *tokens = check->tokens;
  // A file that names such a library may pass the functions' names to a helper of its own.
  bool cuda_is_open = check_libraries(check);
  for (int i = 0; i < tokens->count; i++) {
    g_autofree char *name = string_content(check->file->source, tokens, i);
    if (!name || !(cuda_is_open || is_passed_to(tokens, i, SYMBOL_FINDERS))) continue;
    const Entry *entry = function_entry(check, name, cuda_is_open);
    if (entry)
      check_report(check, &dlopen_rule, i, i, name, entry->policy->library,
                   "'%s' is looked up by name; call %s instead, " NEXT_STEP, name,
                   entry->to ? entry->to : "a function of the interface");
  }
}
