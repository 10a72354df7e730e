// Gets the facts of a round of units, from the cache or in parallel from the parser, and hands each
// file its share.
#pragma once

#include "scan/parse/unit.h"

typedef struct Parsing Parsing;

// Adds its failures, notes and counts to `scan`.
Parsing *parsing_new(Codebase *codebase, const Vocabulary *vocabulary, Scan *scan);
void parsing_free(Parsing *parsing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Parsing, parsing_free)

bool parsing_run(Parsing *parsing, const GPtrArray *units, GError **error);
