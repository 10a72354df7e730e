// What a rule is given, and how it reports. Each rule is one file with a Rule and a check function;
// registry.c lists them.
#pragma once

#include "rewriters/core/finding.h"
#include "scan/classify/uses.h"

#define RUNTIME_HEADER "acc/runtime.h"
#define TARGET_HEADER "acc/target.h"

// Of different insertions at one offset, the lower comes first.
enum { ORDER_TARGET_INCLUDE = -3, ORDER_INCLUDE = -2, ORDER_CLOSING = -1, ORDER_PLAIN = 0 };

typedef struct {
  const FileUses *file;
  const Tokens *tokens;
  const PolicySet *policies;
  GPtrArray *findings; // Those of this file so far.
} RuleCheck;

// Adds a finding over the tokens from `first` to `last`. It is manual until it gets an edit.
Finding *check_report(RuleCheck *check, const Rule *rule, int first, int last, const char *name,
                      const char *library, const char *format, ...) G_GNUC_PRINTF(7, 8);

void check_replace(const RuleCheck *check, Finding *finding, int first, int last, const char *text);
void check_insert_before(const RuleCheck *check, Finding *finding, int token, const char *text);
void check_insert_after(const RuleCheck *check, Finding *finding, int token, const char *text);
// The source from the start of `first` to the end of `last`.
char *check_text(const RuleCheck *check, int first, int last);

extern const Rule active_mask_rule, api_rule, arch_rule, dynamic_shared_rule, field_rule,
    guard_rule, header_rule, inline_ptx_rule, launch_rule, name_clash_rule, pasted_name_rule,
    shared_alignment_rule, unmapped_rule, warp_sync_rule;

void active_mask_check(RuleCheck *check);
void api_check(RuleCheck *check);
void arch_check(RuleCheck *check);
void dynamic_shared_check(RuleCheck *check);
void field_check(RuleCheck *check);
void guard_check(RuleCheck *check);
void header_check(RuleCheck *check);
void inline_ptx_check(RuleCheck *check);
void launch_check(RuleCheck *check);
void pasted_name_check(RuleCheck *check);
void shared_alignment_check(RuleCheck *check);
void unmapped_check(RuleCheck *check);
void warp_sync_check(RuleCheck *check);

// Whether the use tests a guard or the compiler, rather than using the API.
bool is_guard_use(const NameUse *use);
// Whether `token` is a whole argument of a macro that pastes it to something else, or looks it up
// in a library by name.
bool is_pasted_argument(const FileUses *file, int token);
