// Renames the macros by which code asks which compiler, version and CUDA headers it has.
#include "rewriters/core/rule.h"

#include <string.h>

const Rule guard_rule = {
    "guard", "Tests of the CUDA compiler, its version and the toolkit's include guards",
    "On the CPU these macros are not defined, so the code under them would silently vanish. Their\n"
    "neutral forms, from <acc/target.h>, give the same answers on CUDA.\n\n"
    "  before: #if defined(__CUDACC__) && CUDART_VERSION >= 11000\n"
    "  after:  #if defined(ACC_KERNEL_SOURCE) && ACC_RUNTIME_VERSION >= 11000"};

bool is_guard_use(const NameUse *use) {
  return use->entry &&
         (use->entry->kind == ENTRY_GUARD || g_strcmp0(use->entry->header, TARGET_HEADER) == 0);
}

void guard_check(RuleCheck *check) {
  for (guint i = 0; i < check->file->names->len; i++) {
    const NameUse *use = &g_array_index(check->file->names, NameUse, i);
    if (!is_guard_use(use) || !use->entry->to) continue;
    const Policy *policy = use->entry->policy;
    if (use->doubt || tokens_is(check->tokens, use->first - 1, "undef")) {
      check_report(check, &guard_rule, use->first, use->last, use->name, policy->library,
                   "the project sets '%s' itself; remove that, or waive it", use->name);
      continue;
    }
    Finding *finding =
        check_report(check, &guard_rule, use->first, use->last, use->name, policy->library,
                     "test of '%s'; use '%s'", use->name, use->entry->to);
    check_replace(check, finding, use->first, use->last, use->entry->to);
    // Including the library's own header would change the answer.
    finding->header = g_strdup(policy->built_in ? TARGET_HEADER : use->entry->header);
  }
}
