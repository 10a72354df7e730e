#include "gate/patterns.h"

#include "source/source_file.h"

#include <fnmatch.h>
#include <string.h>

typedef struct {
  GStrv parts;   // Between the slashes.
  bool anchored; // Else its one part is matched against the last part of a name.
  bool negated, folders_only;
} Pattern;

struct Patterns {
  GArray *items;
};

static void clear_pattern(void *pattern) { g_strfreev(((Pattern *)pattern)->parts); }

Patterns *patterns_new(void) {
  Patterns *patterns = g_new(Patterns, 1);
  patterns->items = g_array_new(FALSE, FALSE, sizeof(Pattern));
  g_array_set_clear_func(patterns->items, clear_pattern);
  return patterns;
}

void patterns_free(Patterns *patterns) {
  if (!patterns) return;
  g_array_unref(patterns->items);
  g_free(patterns);
}

void patterns_add(Patterns *patterns, const char *text) {
  Pattern pattern = {.negated = text[0] == '!'};
  g_autofree char *body = g_strdup(text + pattern.negated);
  gsize length = strlen(body);
  pattern.folders_only = length > 0 && body[length - 1] == '/';
  if (pattern.folders_only) body[--length] = '\0';
  if (length == 0) return;
  pattern.anchored = strchr(body, '/') != NULL;
  pattern.parts = g_strsplit(body + (body[0] == '/'), "/", -1);
  g_array_append_val(patterns->items, pattern);
}

void patterns_add_lines(Patterns *patterns, const char *text) {
  g_auto(GStrv) lines = g_strsplit(text + byte_order_mark_length(text), "\n", -1);
  for (char **line = lines; *line; line++) {
    char *end = *line + strlen(*line);
    if (end > *line && end[-1] == '\r') end--;
    // Spaces at the end are dropped, unless a backslash quotes them.
    while (end > *line && end[-1] == ' ' && (end - 1 == *line || end[-2] != '\\')) end--;
    *end = '\0';
    if (**line != '#') patterns_add(patterns, *line);
  }
}

// After a mismatch this lets the latest `**` take one more part. Retrying earlier ones too would
// find no further match, and could take exponential time.
static bool parts_match(char **pattern, char **name) {
  char **retry_pattern = NULL, **retry_name = NULL;
  while (*name) {
    if (*pattern && g_str_equal(*pattern, "**")) {
      if (!pattern[1]) return true;
      retry_pattern = ++pattern;
      retry_name = name;
    } else if (*pattern && fnmatch(*pattern, *name, 0) == 0) {
      pattern++;
      name++;
    } else if (retry_pattern) {
      pattern = retry_pattern;
      name = ++retry_name;
    } else {
      return false;
    }
  }
  return !*pattern;
}

PatternsVerdict patterns_judge(const Patterns *patterns, const char *name, bool is_folder) {
  const char *slash = strrchr(name, '/');
  g_auto(GStrv) parts = NULL;
  for (guint i = patterns->items->len; i-- > 0;) {
    const Pattern *pattern = &g_array_index(patterns->items, Pattern, i);
    if (pattern->folders_only && !is_folder) continue;
    if (pattern->anchored && !parts) parts = g_strsplit(name, "/", -1);
    if (pattern->anchored ? parts_match(pattern->parts, parts)
                          : fnmatch(pattern->parts[0], slash ? slash + 1 : name, 0) == 0)
      return pattern->negated ? PATTERNS_NEGATED : PATTERNS_MATCH;
  }
  return PATTERNS_NO_MATCH;
}

bool patterns_cover(const Patterns *patterns, const char *name) {
  if (patterns->items->len == 0 || !*name) return false;
  g_autofree char *prefix = g_strdup(name);
  for (char *slash = strchr(prefix, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = '\0';
    if (patterns_judge(patterns, prefix, true) == PATTERNS_MATCH) return true;
    *slash = '/';
  }
  return !g_str_has_suffix(name, "/") && patterns_judge(patterns, name, false) == PATTERNS_MATCH;
}
