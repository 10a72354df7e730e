// Path patterns in the syntax of .gitignore, which --exclude and the configuration share. They are
// matched here and not by git, because a source archive has .gitignore files but no checkout.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Patterns Patterns;

typedef enum { PATTERNS_NO_MATCH, PATTERNS_MATCH, PATTERNS_NEGATED } PatternsVerdict;

Patterns *patterns_new(void);
void patterns_free(Patterns *patterns);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Patterns, patterns_free)

void patterns_add(Patterns *patterns, const char *text);
// Adds the lines of a .gitignore file.
void patterns_add_lines(Patterns *patterns, const char *text);

// What the last pattern that matches `name` itself says. `name` is relative to the patterns'
// folder.
PatternsVerdict patterns_judge(const Patterns *patterns, const char *name, bool is_folder);
// Whether the file `name`, or a folder above it, is matched. A folder's `name` ends in a slash.
bool patterns_cover(const Patterns *patterns, const char *name);
