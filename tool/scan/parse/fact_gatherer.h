// Gets the facts of a round of units, from the cache or in parallel from the parser, and hands each
// file its share.
#pragma once

#include "scan/parse/unit.h"

typedef struct FactGatherer FactGatherer;

// Adds its failures, notes and counts to `scan`.
FactGatherer *fact_gatherer_new(Codebase *codebase, const Vocabulary *vocabulary, Scan *scan);
void fact_gatherer_free(FactGatherer *gatherer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FactGatherer, fact_gatherer_free)

bool fact_gatherer_run(FactGatherer *gatherer, const GPtrArray *units, GError **error);
