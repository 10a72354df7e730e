// Where a file relies on CUDA as it is. Elsewhere it may be compiled with no CUDA at all, as a
// public C header is, and there it must not come to need a header of the interface.
#pragma once

#include "rewriters/core/rule.h"

// For each branch of `file`, whether it can be compiled only with CUDA, a layer of another vendor's
// or the interface. Free it with g_free.
bool *branches_relying_on_cuda(const FileUses *file);

// Whether the runtime may be included at `token` before the project has defined a macro that
// configures it, which would then come too late. Sets `*definition` to that macro's name.
bool precedes_runtime_configuration(const FileUses *file, int token, Spot *definition);

// Whether <acc/cuda_names.h> has the names that the automatic `finding` writes.
bool finding_needs_only_names(const RuleCheck *check, const Finding *finding);

// The header after which the guard or version that `finding` tests cannot change, or NULL if it is
// a macro of the compiler's.
const char *header_that_settles(const RuleCheck *check, const Finding *finding);

// Whether the file declares CUDA's `name` itself: in every build, or where a parse had seen the
// toolkit do so.
bool file_declares_again(const FileUses *file, const char *name);
