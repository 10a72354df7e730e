// The shape of a file as its tokens show it, in every branch: which conditional branches and which
// braces enclose each token, and which macros the file defines.
#pragma once

#include "source/lexer.h"

// Branch 0 is the whole file. The tokens of #if, #else and #endif lines belong to the parent.
typedef struct {
  int parent;
  int hash;   // The `#` that opens it, or -1.
  int end;    // The `#` that closes it, or the number of tokens.
  int first;  // The branch that the #if of this group opens.
  int next;   // The following #elif or #else branch, or 0.
  bool guard; // It is the file's include guard.
} Branch;

// Scope 0 is the file's.
typedef struct {
  int parent;
  int head, open; // The first token of what introduces it, and its `{`.
  int close;      // Its `}`, or its last token if it is never closed.
  int function;   // The outermost function body that it is or lies in, or 0.
} Scope;

typedef struct Macro {
  int name; // Its parameters, if it has any, lie between this token and `body`.
  int body, end;
  const struct Macro *other; // An earlier definition of the name in this file.
} Macro;

typedef struct {
  GArray *branches, *scopes;
  int *branch_of, *scope_of; // By token.
  GHashTable *macros;        // Name to its last Macro.
  GPtrArray *definitions;    // Of Macro.
} Outline;

Outline *outline_new(const Tokens *tokens);
void outline_free(Outline *outline);

static inline const Branch *outline_branch(const Outline *outline, int index) {
  return &g_array_index(outline->branches, Branch, index);
}
static inline const Scope *outline_scope(const Outline *outline, int index) {
  return &g_array_index(outline->scopes, Scope, index);
}
// Whether `branch` is compiled whenever the file is.
bool outline_is_unconditional(const Outline *outline, int branch);
// The last branch of the conditional that `branch` is a part of.
const Branch *outline_last_branch(const Outline *outline, int branch);
// The branch that the #if, #elif or #else line holding `token` opens, or 0.
int outline_branch_opened_by(const Outline *outline, const Tokens *tokens, int token);

// The macro whose #define holds `token`. False for any other token.
bool macro_around(const Tokens *tokens, int token, Macro *macro);
// The position of `word` among the parameters of `macro`, or -1.
int macro_parameter(const Tokens *tokens, const Macro *macro, const char *word);

typedef struct {
  int first, end;
} TokenRange;

// The arguments between the `(` at `open` and its partner, split at commas outside brackets. NULL
// if there is no such `(`.
GArray *tokens_arguments(const Tokens *tokens, int open);
