// Renames the macros by which code asks which compiler, version and CUDA headers it has.
#include "rewriters/core/rule.h"
#include "scan/classify/include_graph.h"

#include <string.h>

const Rule guard_rule = {
    "guard", "Tests of the CUDA compiler, its version and the toolkit's include guards",
    "On the CPU these macros are not defined, so the code under them would silently vanish. Their\n"
    "neutral forms, from <acc/target.h>, give the same answers on CUDA.\n\n"
    "  before: #if defined(__CUDACC__) && CUDART_VERSION >= 11000\n"
    "  after:  #if defined(ACC_KERNEL_SOURCE) && ACC_RUNTIME_VERSION >= 11000"};

#define BACKEND_MACRO "ACC_BACKEND_CUDA"

const RuleWords guard_words = {.triggers = BACKEND_MACRO};

bool is_guard_use(const NameUse *use) {
  return use->entry &&
         (use->entry->kind == ENTRY_GUARD || g_strcmp0(use->entry->header, TARGET_HEADER) == 0);
}

typedef enum { MEETS_NEITHER, MEETS_INTERFACE, MEETS_TEST } Meeting;

// Which comes first in `file` and the project's headers that it includes: a header that defines
// BACKEND_MACRO, or will after the rewrite, or a test of it. Sets `*token` to where in `file`.
static Meeting first_meeting(const FileUses *file, GHashTable *seen, int *token) {
  if (!g_hash_table_add(seen, (void *)file)) return MEETS_NEITHER;
  int test = tokens_first_spelled(file->tokens, BACKEND_MACRO), inner = 0;
  for (guint i = 0; i < file->includes->len; i++) {
    const IncludeUse *use = file_include(file, i);
    if (test >= 0 && use->token > test) break;
    if (!include_is_directive(file, use)) continue;
    *token = use->token;
    if (g_str_has_prefix(use->name, "acc/") || (use->vendor && use->entry && use->entry->to))
      return MEETS_INTERFACE;
    Meeting met = use->target ? first_meeting(use->target, seen, &inner) : MEETS_NEITHER;
    if (met != MEETS_NEITHER) return met;
  }
  *token = test;
  if (test < 0) return MEETS_NEITHER;
  return tokens_is(file->tokens, test - 1, "define") ? MEETS_INTERFACE : MEETS_TEST;
}

// <acc/target.h> defines the macro where the build does not, as plain nvcc does not. A file that
// can do without CUDA is left alone: there, including that header would change the answer.
static void check_backend_test(RuleCheck *check) {
  const FileUses *file = check->file;
  if (file->includers->len || !(file->kernel_source || file_always_includes_cuda(file))) return;
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  int token = 0;
  if (first_meeting(file, seen, &token) != MEETS_TEST) return;
  Finding *finding = check_report(
      check, &guard_rule, token, token, BACKEND_MACRO, "runtime",
      BACKEND_MACRO " is tested before it is defined; include <" TARGET_HEADER "> first");
  check_insert_before(check, finding, token, ""); // The include is its only change.
  finding->header = g_strdup(TARGET_HEADER);
}

void guard_check(RuleCheck *check) {
  check_backend_test(check);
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
