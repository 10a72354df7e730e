// The gate decides which findings count: it takes out those that a comment waives, those in paths
// where CUDA is allowed and those of rules that are switched off. What is left may be rewritten.
#pragma once

#include "gate/config.h"
#include "gate/error.h"
#include "policy/policy.h"

typedef struct {
  guint waived, allowed, switched_off;
} GateCounts;

// `findings` are those of `files`, a list of SourceFile, and come back sorted, with one more for
// each faulty waiver. `policies` may be NULL.
GateCounts gate_filter(const Config *config, const PolicySet *policies, const GPtrArray *files,
                       GPtrArray *findings);

// Frees the findings that `matches` picks, keeps the order of the rest, and returns how many went.
guint gate_remove(GPtrArray *findings, bool (*matches)(const Finding *finding, const void *data),
                  const void *data);
// For gate_remove, with a GHashTable of findings.
bool gate_is_in_set(const Finding *finding, const void *set);
