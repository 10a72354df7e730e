// Tells one use of a name from another without line numbers, for baselines and SARIF.
#pragma once

#include "rewriters/core/finding.h"

// "FILE RULE NAME", with white space dropped from the name and percent-encoded in the file.
char *fingerprint_key(const Finding *finding);
// The same under another rule.
char *fingerprint_key_under(const Finding *finding, const Rule *rule);

// Eight hex digits for the statement around the finding. Moving or reformatting it changes nothing.
char *fingerprint_context(const Finding *finding);
