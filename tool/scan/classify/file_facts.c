// Finds a file's facts by their place. uses.h declares these.
#include "scan/classify/uses.h"

// The index of the first fact at or after `offset`.
static guint first_fact_from(const FileUses *uses, gsize offset) {
  guint low = 0, high = uses->facts->len;
  while (low < high) {
    guint middle = low + (high - low) / 2;
    if (g_array_index(uses->facts, Fact, middle).offset < offset)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

// Clang counts a line continuation before a token as a part of that token, so the search starts
// where the previous token ends.
const Fact *file_uses_fact(const FileUses *uses, int token, FactKind kind) {
  gsize start = token_end(tokens_at(uses->tokens, token - 1));
  for (guint i = first_fact_from(uses, start); i < uses->facts->len; i++) {
    const Fact *fact = &g_array_index(uses->facts, Fact, i);
    if (fact->offset > tokens_at(uses->tokens, token)->offset) break;
    if (fact->kind == kind) return fact;
  }
  return NULL;
}

const Fact *file_uses_next_fact(const FileUses *uses, const Fact *fact) {
  const Fact *next = fact + 1, *end = &g_array_index(uses->facts, Fact, uses->facts->len);
  return next < end && next->offset == fact->offset && next->kind == fact->kind ? next : NULL;
}
