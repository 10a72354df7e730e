// What a rule is given, and how it reports. Each rule is one file with a Rule, its RuleWords and a
// check function; rule_list.h lists them.
#pragma once

#include "rewriters/core/finding.h"
#include "rewriters/core/gaps.h"
#include "rewriters/core/rule_list.h"
#include "scan/classify/uses.h"

#define RUNTIME_HEADER "acc/runtime.h"
#define TARGET_HEADER "acc/target.h"
#define PTX_HEADER "acc/ptx.h"
#define NAMES_HEADER "acc/cuda_names.h"
#define NAMESPACES_HEADER "acc/cuda_namespaces.h"

// Of different insertions at one offset, the lower comes first.
enum { ORDER_TARGET_INCLUDE = -3, ORDER_INCLUDE = -2, ORDER_CLOSING = -1, ORDER_PLAIN = 0 };

typedef struct {
  const FileUses *file;
  const Tokens *tokens;
  const PolicySet *policies;
  GPtrArray *findings;  // Those of this file so far.
  const Gaps *hip_gaps; // NULL unless hip is among the backends.
} RuleCheck;

// Adds a finding over the tokens from `first` to `last`. It is manual until it gets an edit.
Finding *check_report(RuleCheck *check, const Rule *rule, int first, int last, const char *name,
                      const char *library, const char *format, ...) G_GNUC_PRINTF(7, 8);

void check_replace(const RuleCheck *check, Finding *finding, int first, int last, const char *text);
void check_insert_before(const RuleCheck *check, Finding *finding, int token, const char *text);
void check_insert_after(const RuleCheck *check, Finding *finding, int token, const char *text);
// The source from the start of `first` to the end of `last`.
char *check_text(const RuleCheck *check, int first, int last);

// The token at which `finding` starts.
int check_token_of(const RuleCheck *check, const Finding *finding);
// For sorted findings: the automatic one that starts at `token`, or NULL.
Finding *check_automatic_at(const RuleCheck *check, int token);
// For sorted findings: the text that replaces just `token`, or NULL.
const char *check_replacement(const RuleCheck *check, int token);

// Whether the name at `token` is that of an #ifdef, an #ifndef or a `defined`.
bool token_is_tested_as_macro(const Tokens *tokens, int token);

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
