// The functions of a file: how far each reaches, and where it runs. The parse decides for those
// that it saw, and the tokens for the rest.
#pragma once

#include "scan/parse/facts.h"
#include "scan/scan.h"

typedef struct Function {
  int head, name;  // The first token of what introduces it, and its name or a lambda's `[`.
  int open, close; // Its body's braces, or the macros that they come from.
  const struct Function *outer; // The function around a lambda or a local class, or NULL.
  const Fact *fact;             // NULL if no parse saw it.
  guint32 traits;               // Those of all the parses that did.
} Function;

typedef enum { SPACE_NONE, SPACE_HOST, SPACE_DEVICE, SPACE_BOTH } Space;

// Fills uses->functions and uses->function_of, and corrects Scope.function in the outline.
void functions_find(FileUses *uses);

// The outermost function around `token`, or NULL.
const Function *file_uses_function(const FileUses *uses, int token);
// Where the code at `token` runs. SPACE_NONE outside functions.
Space file_uses_space(const FileUses *uses, int token);
bool file_uses_is_in_kernel(const FileUses *uses, int token);

// Whether `token` is a call that may reach `function`, which `home` defines.
bool file_uses_calls(const FileUses *uses, int token, const FileUses *home,
                     const Function *function);
