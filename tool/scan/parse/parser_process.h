// Runs acc-parse. A process is started for each parse that runs at the same time as others, and
// then serves later ones too.
#pragma once

#include "scan/parse/facts.h"

typedef struct Parsers Parsers;

Parsers *parsers_new(void);
// Ends the processes.
void parsers_free(Parsers *parsers);

typedef struct {
  const char *root, *toolkit_include;
  GVariant *words; // Of the vocabulary.
} ParserSettings;

// Returns a value of PARSE_RESULT_TYPE. With a `pch` path it saves a precompiled header there
// instead of collecting facts. The error says how the parse ended, without naming the file. Safe to
// call from several threads.
GVariant *parsers_run(Parsers *parsers, const ParserSettings *settings, const char *source,
                      const char *pch, const GPtrArray *arguments, GError **error);

bool parse_result_has_conflicts(GVariant *result);
char *parser_program(void);
