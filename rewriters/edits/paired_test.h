// A file that builds without CUDA cannot include <acc/target.h> to learn whether it has CUDA. It
// asks for both macros instead, which needs no header on any backend:
//
//   #if defined(__CUDACC__) || defined(ACC_KERNEL_SOURCE)
#pragma once

#include "rewriters/core/rule.h"

// If the automatic `finding` renames a macro that is only tested for being defined, makes it test
// both names, and returns true.
bool paired_test_write(const RuleCheck *check, Finding *finding);

// The paired test that holds wherever the macro of the automatic `finding` has a value.
char *paired_test_for(const Finding *finding);

// Removes the findings that lie in paired tests, which need no rewrite.
void paired_tests_accept(RuleCheck *check);
