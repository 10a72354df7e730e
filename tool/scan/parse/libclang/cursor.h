// Questions about libclang's cursors that its own API takes several steps to answer.
#pragma once

#include <clang-c/Index.h>
#include <glib.h>
#include <stdbool.h>

// Disposes of `string` and returns a copy, to be freed with g_free.
char *take_string(CXString string);

bool kind_is_class(enum CXCursorKind kind);
bool kind_is_function(enum CXCursorKind kind);

// The children of `cursor`, as an array of CXCursor.
GArray *cursor_children(CXCursor cursor);
// These give a null cursor if there is no child.
CXCursor cursor_first_child(CXCursor cursor);
CXCursor cursor_last_child(CXCursor cursor);
bool cursor_has_child(CXCursor cursor, enum CXCursorKind kind);
// Whether a function encloses `declaration`, at any depth.
bool cursor_is_in_function(CXCursor declaration);

CXCursor cursor_without_parentheses(CXCursor expression);
// Without implicit conversions too.
CXCursor cursor_without_conversions(CXCursor expression);

// The function that `call` calls, as an array of CXCursor. In a template or after an error, it has
// every overload that the call could resolve to.
GArray *cursor_callees(CXCursor call);
// The canonical type of a parameter of `function`, which may be a template.
CXType cursor_parameter_type(CXCursor function, unsigned index);
// For Fact.identity. A template's instances have the template's.
guint64 cursor_identity(CXCursor function);
