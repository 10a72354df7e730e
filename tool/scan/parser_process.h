// Runs acc-parse on one translation unit.
#pragma once

#include "scan/facts.h"

typedef struct {
  const char *root, *toolkit_include;
  const char *const *words; // Of the vocabulary.
} ParserSettings;

// Returns a value of PARSE_RESULT_TYPE. With a `pch` path it saves a precompiled header there
// instead of collecting facts. The error says how the parser ended, without naming the file.
GVariant *parser_run(const ParserSettings *settings, const char *source, const char *pch,
                     const GPtrArray *arguments, GError **error);

bool parse_result_has_conflicts(GVariant *result);
char *parser_program(void);
