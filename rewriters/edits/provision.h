// Which of the interface's headers a file has after the rewrite, through the project's own headers
// and in every build. A layer counts as having them all, as it is given the neutral names.
#pragma once

#include "rewriters/core/rule.h"

typedef struct Provision Provision;

// `checks` maps the FileUses of each checked file to its RuleCheck, with the final findings.
Provision *provision_new(GHashTable *checks, const PolicySet *policies);
void provision_free(Provision *provision);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Provision, provision_free)

// Whether `header` has been included wherever `token` is compiled.
bool provision_reaches(Provision *provision, const FileUses *file, const char *header, int token);

// The header that `use` will name after the rewrite.
const char *rewritten_header(const RuleCheck *check, const IncludeUse *use);

// Whether including `included` gives what `needed` declares.
bool header_provides(const PolicySet *policies, const char *included, const char *needed);
