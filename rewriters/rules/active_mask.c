// On the CPU, __activemask() gives all the lanes that are waiting at that source line. If two
// branches each call a helper that contains it, their lanes therefore count as one group, where a
// GPU keeps the two calls apart.
#include "rewriters/core/rule.h"

const Rule active_mask_rule = {
    "active-mask", "The active lanes, asked for in a helper that one function calls twice",
    "On the CPU, lanes that are in different calls of the helper at once count as active "
    "together.\n"
    "CUDA allows that, though GPUs keep them apart. Ask at each call, and pass the answer in.\n\n"
    "  before:  if (odd) append(&a); else append(&b);  // append() calls __activemask()\n"
    "  by hand: if (odd) append(&a, __activemask()); else append(&b, __activemask());"};

const RuleWords active_mask_words = {.triggers = "__activemask coalesced_threads"};

// Whether some function calls `helper` in two places.
static bool is_called_twice(const FileUses *uses, const Function *helper) {
  for (guint i = 0; i < uses->neighbours->len; i++) {
    const FileUses *file = file_uses_neighbour(uses, i);
    for (guint j = 0; file && j < file->functions->len; j++) {
      const Function *caller = &g_array_index(file->functions, Function, j);
      int calls = 0;
      for (int token = caller->open + 1; token < caller->close; token++)
        calls += file->tokens->items[token].kind == TOKEN_IDENTIFIER &&
                 file_uses_calls(file, token, uses, helper);
      if (calls > 1) return true;
    }
  }
  return false;
}

// A helper that goes on to split the lanes by a value has provided for this.
static bool splits_lanes(const Tokens *tokens, const Function *function) {
  for (int i = function->open; i < function->close; i++)
    if (tokens_is_any(tokens, i, "__match_any_sync labeled_partition")) return true;
  return false;
}

void active_mask_check(RuleCheck *check) {
  const Tokens *tokens = check->tokens;
  for (int i = 0; i < tokens->count; i++) {
    if (!tokens_is_any(tokens, i, "__activemask coalesced_threads")) continue;
    const Function *function = file_uses_function(check->file, i);
    if (!function || file_uses_is_in_kernel(check->file, i) || splits_lanes(tokens, function) ||
        !is_called_twice(check->file, function))
      continue;
    check_report(check, &active_mask_rule, i, i, tokens->items[i].text, "runtime",
                 "on the CPU this joins the lanes of different calls of '%s'; ask at each call and "
                 "pass the answer in, or waive it if the calls never run at once",
                 tokens->items[function->name].text);
  }
}
