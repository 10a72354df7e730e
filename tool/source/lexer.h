// Splits C, C++ and CUDA text into preprocessing tokens without running the preprocessor, so it
// sees what a parse cannot: inactive branches, macro bodies and code with errors. It never fails.
#pragma once

#include "source/source_file.h"

typedef enum {
  TOKEN_END, // What tokens_at gives outside the file.
  TOKEN_IDENTIFIER,
  TOKEN_NUMBER,
  TOKEN_LITERAL,     // A string or a character.
  TOKEN_HEADER_NAME, // <name> or "name" in #include and __has_include.
  // A whole operator, or <<<. As >> may close two templates, it is two tokens. A digraph, or a word
  // such as `not`, has the text of its usual spelling.
  TOKEN_PUNCTUATOR,
} TokenKind;

typedef struct {
  guint32 offset, length; // In the file's bytes, line continuations included.
  const char *text;       // Without line continuations. Empty for TOKEN_LITERAL.
  TokenKind kind;
  int directive; // The index of the `#` of the directive that holds this token, or -1.
} Token;

typedef struct {
  guint32 offset, length; // With the comment's delimiters.
} Comment;

typedef struct {
  Token *items;
  int count;
  GArray *comments; // Of Comment.
  GStringChunk *texts;
  struct Spellings *spellings; // Private: built on first use.
} Tokens;

Tokens *tokens_new(const SourceFile *file);
void tokens_free(Tokens *tokens);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tokens, tokens_free)

// Any index is valid, so callers can look ahead and behind without bounds checks.
const Token *tokens_at(const Tokens *tokens, int index);
bool tokens_is(const Tokens *tokens, int index, const char *text);
// `words` is a list separated by single spaces.
bool tokens_is_any(const Tokens *tokens, int index, const char *words);
// These two walk through the identifiers that have one spelling, without a search. They give -1
// after the last.
int tokens_first_spelled(const Tokens *tokens, const char *word);
int tokens_next_spelled(const Tokens *tokens, int index);
// The index of the first token that ends after `offset`, or `count`.
int tokens_find(const Tokens *tokens, gsize offset);
// "define", "if" and so on for a token in a directive, and "" for any other.
const char *tokens_directive_name(const Tokens *tokens, int index);
// The index after the last token of the directive that starts at `hash`.
int tokens_directive_end(const Tokens *tokens, int hash);
// The index of the partner of the (, [, {, ), ] or } at `index`, or -1.
int tokens_partner(const Tokens *tokens, int index);

// Whether the token is `=` or a compound assignment.
bool tokens_is_assignment(const Tokens *tokens, int index);

// How many tokens from `index` open a launch: 1 for `<<<`, more for the `<< <` that nvcc also
// takes, or 0.
int tokens_launch_opener(const Tokens *tokens, int index);

// Whether `index` starts a paste that could make a CUDA name, as `cuda##name` does.
bool tokens_paste_vendor_name(const Tokens *tokens, int index);

static inline gsize token_end(const Token *token) { return (gsize)token->offset + token->length; }
