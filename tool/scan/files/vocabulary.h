// The identifiers that the policies care about. It lets the scan pass over files that can hold no
// use, and lets the parser report only the names that matter without reading the policies itself.
#pragma once

#include "policy/policy.h"

typedef struct Vocabulary Vocabulary;

// The names that the structural rules write, which no policy lists. NULL-terminated.
extern const char *const structural_targets[];

// The words of `policies`, each once. A prefix ends in `*`, and the interface's own names start
// with `+`.
GStrv vocabulary_words(const PolicySet *policies);

Vocabulary *vocabulary_new(const char *const *words);
void vocabulary_free(Vocabulary *vocabulary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Vocabulary, vocabulary_free)

// Whether `word` may be, or start, a use.
bool vocabulary_suspects(const Vocabulary *vocabulary, const char *word);
// Whether the interface declares `word`.
bool vocabulary_reserves(const Vocabulary *vocabulary, const char *word);
