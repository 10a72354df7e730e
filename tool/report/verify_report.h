// Reports a verification: its progress, its result, and what the user's build needs afterwards.
#pragma once

#include "verify/verify.h"

#include <jansson.h>

// For VerifyRequest.progress. On stderr: one changing line on a terminal, plain lines elsewhere.
void verify_report_progress(StageId id, const Stage *stage, const char *step);

void verify_report_append_text(const Verification *verification, GString *text);

// The report's `verify` object. The caller owns it.
json_t *verify_report_json(const Verification *verification);

// After --fix: the lines that a CMake or Make build needs in order to find the interface.
void verify_report_append_build_advice(GString *text);
