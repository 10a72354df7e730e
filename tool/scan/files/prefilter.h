// A first look at a file, about as fast as grep: can it hold a use, and what does it include?
#pragma once

#include "scan/files/vocabulary.h"
#include "source/source_file.h"

typedef struct Prefilter Prefilter;

// Keeps pointers to `policies` and `vocabulary`.
Prefilter *prefilter_new(const PolicySet *policies, const Vocabulary *vocabulary);
void prefilter_free(Prefilter *prefilter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Prefilter, prefilter_free)

// False only if `file` can hold no use. Adds its includes, from every branch, to `includes`: each
// is the opening `<` or `"` and then the name, and is to be freed with g_free.
bool prefilter_run(const Prefilter *prefilter, const SourceFile *file, GPtrArray *includes);
