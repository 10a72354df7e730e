// Runs the rules for C, C++ and CUDA over a scan. Rules return findings and edits, and never write.
#pragma once

#include "rewriters/core/finding.h"
#include "rewriters/core/gaps.h"
#include "scan/scan.h"

// NULL-terminated, in the order that --list-rules shows.
const Rule *const *rules_all(void);
// For ScanRequest.rule_words.
const RuleWords *const *rules_words(void);
// The same when hip is among the backends. Call it once.
const RuleWords *const *rules_words_for_hip(Gaps *hip_gaps);
// Whether the finding keeps the code from building for HIP, but not for the other backends.
bool rules_concerns_only_hip(const Finding *finding);

// The findings of `scan`, sorted. They point into it. Adds to `warnings` one line, to be freed with
// g_free, for each entry of a user's policy that matched nothing. `hip_gaps` may be NULL.
GPtrArray *rules_run(const Scan *scan, const PolicySet *policies, const Gaps *hip_gaps,
                     GPtrArray *warnings);

// Removes the findings of hip-gap from the branches that the rewrite closes to HIP. Call it after
// waived findings have been removed, since --fix leaves their tests as they are.
void rules_drop_unreached(const Scan *scan, GPtrArray *findings);

// Gives each automatic finding the #include that its edits rely on, where the file would lack it.
// Call it once, after waived findings have been removed: which includes remain depends on them.
void rules_add_includes(const Scan *scan, const PolicySet *policies, GPtrArray *findings);
