// Waivers: comments that say `ignore-cuda`. docs/ci-gate.md gives their forms.
//
// A faulty waiver hides nothing, or a slip would switch the gate off. It still keeps --fix away
// from the code that it was meant for, because its author wanted that code left alone.
#pragma once

#include "policy/policy.h"
#include "rewriters/core/finding.h"

// Adds to the set `waived` those of the sorted `findings` that the comments of `file` waive, and to
// `faults` a finding for each waiver that is unused or faulty.
void waivers_apply(const SourceFile *file, const PolicySet *policies, GPtrArray *findings,
                   GHashTable *waived, GPtrArray *faults);
