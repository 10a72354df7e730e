// Where a file relies on CUDA as it is. Elsewhere it may be compiled with no CUDA at all, as a
// public C header is, and there it must not come to need a header of the interface.
#pragma once

#include "rewriters/core/rule.h"

// For each branch of `file`, whether it can be compiled only with CUDA, a layer of another vendor's
// or the interface. Free it with g_free.
bool *branches_relying_on_cuda(const FileUses *file);

// Whether `token` can come before the project's `#define CUDA_API_PER_THREAD_DEFAULT_STREAM`. An
// include of the runtime there would not see that macro. Sets `*definition` to the macro's name.
bool precedes_runtime_configuration(const FileUses *file, int token, Spot *definition);

// Whether <acc/cuda_names.h> has the names that the automatic `finding` writes.
bool finding_needs_only_names(const RuleCheck *check, const Finding *finding);

// The header that defines the guard or version macro which `finding` tests, such as <acc/driver.h>
// for CUDA_VERSION. NULL if the compiler defines it.
const char *header_that_settles(const RuleCheck *check, const Finding *finding);

// Whether the file declares CUDA's `name` itself: in every build, or where a parse had seen the
// toolkit do so.
bool file_declares_again(const FileUses *file, const char *name);
