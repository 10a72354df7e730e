// The result of a verification, as text and as JSON.
#pragma once

#include "verify/verify.h"

#include <jansson.h>

void verify_report_append_text(const Verification *verification, GString *text);

// The report's `verify` object. The caller owns it.
json_t *verify_report_json(const Verification *verification);
