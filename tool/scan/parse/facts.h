// What the parser, a process of its own, is asked and what it answers. Both travel as GVariants,
// and the answer is also what the cache keeps.
#pragma once

#include "scan/files/vocabulary.h"

#include <glib.h>
#include <stdbool.h>

// The source, where to save a precompiled header or "", the root, the toolkit's include folder,
// clang's arguments, the vocabulary's words and the time limit in seconds.
#define PARSE_REQUEST_TYPE "(ayayayayaay" VOCABULARY_TYPE "u)"
#define PARSE_REQUEST_FORMAT "(^ay^ay^ay^ay^aay@" VOCABULARY_TYPE "u)"
// The project's files with their digests, every other file that was read, the facts, and whether
// there was an error that a precompiled header could have caused.
#define PARSE_RESULT_TYPE "(a(ays)aaya" FACT_TYPE "b)"
// Kind, index of the file, offset, end, text.
#define FACT_TYPE "(yuuuay)"
enum { RESULT_FILES, RESULT_DEPENDENCIES, RESULT_FACTS, RESULT_CONFLICTS };

// A name's text is qualified: "ns::f", "Type.field", or "()::x" for a local.
typedef enum {
  FACT_TOOLKIT_NAME,    // The token refers to a declaration in the toolkit.
  FACT_OTHER_NAME,      // ... in another library, or to a member of a toolkit class.
  FACT_OWN_NAME,        // ... in the project.
  FACT_DECLARATION,     // The project declares the token's name here.
  FACT_REDECLARATION,   // ... although the toolkit has done so already.
  FACT_PASTED_NAME,     // The macro that is used here pastes a toolkit name together.
  FACT_TOOLKIT_INCLUDE, // The directive includes a header of the toolkit.
  FACT_MISSING_INCLUDE,
  FACT_DEVICE_FUNCTION, // From `offset` to `end`. The text is "host" if it is a host function too.
  FACT_NULL_ARGUMENT,   // 0 or NULL, passed as a pointer to an overloaded or deduced kernel.
  FACT_BRACED_ARGUMENT, // Braces passed to such a kernel. The text is the parameter's type.
} FactKind;

typedef struct {
  FactKind kind;
  guint32 offset, end;
  const char *text; // Interned.
} Fact;

static inline char *content_digest(const char *text, gsize length) {
  return g_compute_checksum_for_data(G_CHECKSUM_MD5, (const guchar *)text, length);
}
