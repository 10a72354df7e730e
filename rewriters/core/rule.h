// What a rule is given, and how it reports. Each rule is one file with a Rule, its RuleWords and a
// check function; rule_list.h lists them.
#pragma once

#include "rewriters/core/finding.h"
#include "rewriters/core/rule_list.h"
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

// A file reaches NAME_check if it, or its translation unit, has a word of a policy's or of
// NAME_words. A rule that leaves out its words does not link.
#define DECLARE_RULE(name)                                                                         \
  extern const Rule name##_rule;                                                                   \
  extern const RuleWords name##_words;                                                             \
  void name##_check(RuleCheck *check);
EACH_RULE(DECLARE_RULE)
#undef DECLARE_RULE

extern const Rule name_clash_rule;

// Whether the use tests a guard or the compiler, rather than using the API.
bool is_guard_use(const NameUse *use);
// Whether `token` is a whole argument of a macro that pastes it to something else, or looks it up
// in a library by name.
bool is_pasted_argument(const FileUses *file, int token);
