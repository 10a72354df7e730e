// How far an expression reaches, and what is done with it. The parse tells where it reached.
// Elsewhere the tokens are read, backwards and without types.
#pragma once

#include "scan/classify/uses.h"

typedef struct {
  int first;  // -1 if there is no expression, or a directive cuts through it.
  int effect; // The name before its last call, its last token if it changes a variable, or -1.
} Operand;

// The postfix expression that ends at `last`, such as `a::b<T>[i]->c(x)`, by the tokens alone.
Operand expression_read_operand(const Tokens *tokens, int last);

// The token at which the range of `fact` starts. Returns -1 for a NULL `fact`, and unless the text
// from there to `last` is a whole expression, whose brackets pair up and which no directive cuts.
int expression_parsed_start(const FileUses *file, const Fact *fact, int last);

// The first token of `object.field`, or -1.
int expression_field_start(const FileUses *file, int field);

typedef enum { ACCESS_READ, ACCESS_WRITE, ACCESS_ADDRESS } AccessKind;

// What is done with the field or element from `first` to `last`, whose name is at `name`.
AccessKind expression_access(const FileUses *file, int name, int first, int last);
