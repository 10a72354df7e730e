// Suggestions for mistyped names.
#pragma once

// The one of the NULL-terminated `known` that `word` is most likely a slip for, or NULL.
const char *spelling_suggest(const char *word, const char *const *known);
