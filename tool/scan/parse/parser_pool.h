// Runs acc-parse. A process is started for each parse that runs at the same time as others, and
// then serves later ones too.
#pragma once

#include "scan/parse/protocol.h"

typedef struct ParserPool ParserPool;

ParserPool *parser_pool_new(void);
// Ends the processes.
void parser_pool_free(ParserPool *pool);

typedef struct {
  const char *root, *toolkit_include;
  GVariant *words; // Of the vocabulary.
} ParserSettings;

// Returns a value of PARSE_RESULT_TYPE. With a `pch` path it saves a precompiled header there
// instead of collecting facts. The error says how the parse ended, without naming the file. Safe to
// call from several threads.
GVariant *parser_pool_run(ParserPool *pool, const ParserSettings *settings, const char *source,
                          const char *pch, const GPtrArray *arguments, GError **error);

char *parser_program(void);
