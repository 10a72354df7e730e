// Questions about which of the project's files include which, in every branch.
#pragma once

#include "scan/classify/uses.h"

static inline const IncludeUse *file_include(const FileUses *file, guint index) {
  return &g_array_index(file->includes, IncludeUse, index);
}

// Whether `use` includes its header. One in __has_include only asks for it.
bool include_is_directive(const FileUses *file, const IncludeUse *use);

// Whether `use` includes a header of CUDA's, or the interface's counterpart of one.
bool include_brings_cuda(const FileUses *file, const IncludeUse *use);

// Whether `token` is compiled whenever its file is.
bool token_is_unconditional(const FileUses *file, int token);

// Whether `inner` is the branch `outer` or lies in it.
bool branch_is_within(const Outline *outline, int inner, int outer);

// Whether the project includes `file` only under conditions.
bool file_is_optional(const FileUses *file);

// Whether `file` includes a header that brings CUDA in every build, itself or through others.
bool file_always_includes_cuda(const FileUses *file);

// `file` and the files that include it, directly or not and under any condition, as a set.
GHashTable *files_leading_to(const FileUses *file);

// The files that the includes within `branch` lead to, under any condition, as a list of FileUses.
GPtrArray *files_reached_from(const FileUses *file, int branch);
