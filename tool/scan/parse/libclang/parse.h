// Parses one translation unit with libclang.
#pragma once

#include <clang-c/Index.h>
#include <glib.h>

// Answers a value of PARSE_REQUEST_TYPE with one of PARSE_RESULT_TYPE, or NULL. It is for a process
// that ends afterwards: it limits its time and memory, and leaves the AST, which would take a tenth
// of the parse's time to free.
GVariant *parse_unit(CXIndex index, GVariant *request);
