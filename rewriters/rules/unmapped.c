// Reports the vendor's names that have no replacement, with the policy's advice.
#include "rewriters/core/rule.h"

#include <string.h>

const Rule unmapped_rule = {
    "unmapped", "CUDA names that the interface does not have",
    "Graphics interop, clusters, most NVIDIA libraries and a few intrinsics have no neutral\n"
    "form. Each use is a manual finding with advice, and stays as it is: it still builds on the "
    "CUDA\n"
    "backend, and keeps the file from building on the CPU.\n\n"
    "  reported: cudnnCreate(&handle);"};

const RuleWords unmapped_words = {0}; // The policies have them.

// These two traits can give another answer on the CPU than under nvcc. In a static_assert that
// would stop the build rather than change a result, so there they are not reported.
static bool is_asserted_lambda_trait(const Tokens *tokens, int token) {
  if (!tokens_is_any(tokens, token,
                     "__nv_is_extended_device_lambda_closure_type "
                     "__nv_is_extended_host_device_lambda_closure_type"))
    return false;
  for (int i = token; i > 0 && !tokens_is_any(tokens, i, "; { }"); i--)
    if (tokens_is(tokens, i, "static_assert")) return tokens_partner(tokens, i + 1) > token;
  return false;
}

void unmapped_check(RuleCheck *check) {
  for (guint i = 0; i < check->file->names->len; i++) {
    const NameUse *use = &g_array_index(check->file->names, NameUse, i);
    const Entry *entry = use->entry;
    if ((entry && !entry->manual) || strcmp(use->name, "__CUDA_ARCH__") == 0 ||
        is_asserted_lambda_trait(check->tokens, use->first))
      continue;
    check_report(check, &unmapped_rule, use->first, use->last, use->name,
                 entry ? entry->policy->library : "runtime", "direct use of '%s'. %s", use->name,
                 entry ? entry->manual
                       : "The CPU backend lacks it: use something that it has, or keep this code "
                         "under #ifdef ACC_BACKEND_CUDA.");
  }
}
