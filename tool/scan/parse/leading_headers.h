// Finds the project's headers that a source starts with. Reading those first, from a precompiled
// header, leaves the parser in the state that the source itself would have brought it to.
#pragma once

#include "scan/parse/unit.h"

// Remembers how each file starts.
typedef struct LeadingHeaders LeadingHeaders;

LeadingHeaders *leading_headers_new(Codebase *codebase);
void leading_headers_free(LeadingHeaders *finder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LeadingHeaders, leading_headers_free)

// Of ProjectFile, in the order in which the parser would finish them. Any start of the list can be
// read ahead, and including those files again then does nothing.
GPtrArray *leading_headers_find(LeadingHeaders *finder, const Unit *unit);
