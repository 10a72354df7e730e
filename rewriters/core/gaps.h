// What a backend lacks of the interface, as scripts/generate.py lists it in gaps/BACKEND.yml.
#pragma once

#include "scan/files/vocabulary.h"

typedef struct {
  const char *library, *advice;
  bool is_missing; // If not, it builds and behaves differently.
} Gap;

typedef struct Gaps Gaps;

Gaps *gaps_load(const char *path, GError **error);
void gaps_free(Gaps *gaps);

// `name` is CUDA's or the neutral one. NULL if the backend has it.
const Gap *gaps_find(const Gaps *gaps, const char *name);
// `rules`, and then the words that make the scan keep a file with a gap. Valid as long as `gaps`.
const RuleWords *const *gaps_add_words(Gaps *gaps, const RuleWords *const *rules, const char *more);
