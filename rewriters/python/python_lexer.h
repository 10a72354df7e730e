// Splits Python into the same Tokens as C. It never fails, and reads Python 2 to 3.14 alike.
//
// The end of a logical line is the punctuator "\n". A string is one TOKEN_LITERAL; the code in each
// field of an f-string follows it, between "{" and "}".
#pragma once

#include "source/lexer.h"

Tokens *python_tokens_new(const SourceFile *file);
