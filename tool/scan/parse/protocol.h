// What the parser, a process of its own, is asked and what it answers. Both travel as GVariants,
// and the answer is also what the cache keeps.
#pragma once

#include "scan/files/vocabulary.h"
#include "scan/parse/facts.h"

// The source, where to save a precompiled header or "", the root, the toolkit's include folder,
// clang's arguments, the vocabulary's words and the time limit in seconds.
#define PARSE_REQUEST_TYPE "(ayayayayaay" VOCABULARY_TYPE "u)"
#define PARSE_REQUEST_FORMAT "(^ay^ay^ay^ay^aay@" VOCABULARY_TYPE "u)"
// The source of a parse that is only to read the headers that its arguments name.
#define EMPTY_SOURCE "/dev/null"

// A file of the project's: its path, its digest and its facts.
#define PARSED_FILE_TYPE "(aysa" FACT_TYPE ")"
#define PARSE_RESULT_TYPE "(a" PARSED_FILE_TYPE "aayaayu)"
enum {
  RESULT_FILES,
  RESULT_DEPENDENCIES, // Every other file that was read.
  // The headers that were looked for: a name for the search path, or a whole path. The result holds
  // only while none of them appears in a new place.
  RESULT_SOUGHT,
  RESULT_FLAWS, // A set of ParseFlaw.
};

typedef enum {
  FLAW_ERROR = 1 << 0,
  FLAW_CONFLICT = 1 << 1,       // An error that a precompiled header could have caused.
  FLAW_UNKNOWN_SEARCH = 1 << 2, // A macro told __has_include what to look for.
} ParseFlaw;

static inline guint32 parse_result_flaws(GVariant *result) {
  guint32 flaws = 0;
  g_variant_get_child(result, RESULT_FLAWS, "u", &flaws);
  return flaws;
}

static inline bool parse_result_has(GVariant *result, ParseFlaw flaw) {
  return parse_result_flaws(result) & flaw;
}

static inline char *content_digest(const char *text, gsize length) {
  return g_compute_checksum_for_data(G_CHECKSUM_MD5, (const guchar *)text, length);
}
