// Reads an expression backwards from its last token, without types.
#pragma once

#include "source/lexer.h"

// The first token of the postfix expression that ends at `last`, such as `a::b<T>[i]->c(x)`, or -1
// if there is none or a directive cuts through it. Sets `*callee` to the name before its last call,
// to `last` if it changes a variable, and otherwise to -1.
int postfix_expression_start(const Tokens *tokens, int last, int *callee);
