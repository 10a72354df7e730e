// The identifiers that the policies and the rules care about. It lets the scan pass over files that
// can hold no use, and lets the parser report only the names that matter without reading the
// policies itself.
#pragma once

#include "policy/policy.h"

// What one rule adds to the policies' words. Each is a list separated by single spaces, or NULL.
typedef struct {
  const char *triggers; // A file with one of these identifiers is parsed and checked.
  const char *prefixes; // So is one with an identifier that starts like one of these.
  const char *writes;   // The interface's names that the rule's edits bring in.
} RuleWords;

typedef enum {
  WORD_SUSPECT,  // It may be, or start, a use.
  WORD_PREFIX,   // Any word that starts with it is suspect: see prefix_claims.
  WORD_RESERVED, // The interface declares it.
  WORD_KIND_COUNT
} WordKind;

typedef struct Vocabulary Vocabulary;

// `rules` is NULL-terminated.
Vocabulary *vocabulary_new(const PolicySet *policies, const RuleWords *const *rules);
void vocabulary_free(Vocabulary *vocabulary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Vocabulary, vocabulary_free)

// The words of one kind, to be freed with g_free. The vocabulary owns the strings.
const char **vocabulary_list(const Vocabulary *vocabulary, WordKind kind);

// For the parser's process: a list of words for each WordKind.
#define VOCABULARY_TYPE "aas"
GVariant *vocabulary_to_variant(const Vocabulary *vocabulary);
Vocabulary *vocabulary_from_variant(GVariant *lists);

// Whether `word` may be, or start, a use.
bool vocabulary_suspects(const Vocabulary *vocabulary, const char *word);
// Whether the interface declares `word`.
bool vocabulary_reserves(const Vocabulary *vocabulary, const char *word);
