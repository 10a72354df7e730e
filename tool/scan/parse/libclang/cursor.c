#include "scan/parse/libclang/cursor.h"

#include <string.h>

char *take_string(CXString string) {
  const char *text = clang_getCString(string);
  char *copy = g_strdup(text ? text : "");
  clang_disposeString(string);
  return copy;
}

bool kind_is_class(enum CXCursorKind kind) {
  return kind == CXCursor_StructDecl || kind == CXCursor_ClassDecl || kind == CXCursor_UnionDecl ||
         kind == CXCursor_ClassTemplate || kind == CXCursor_ClassTemplatePartialSpecialization;
}

bool kind_is_function(enum CXCursorKind kind) {
  return kind == CXCursor_FunctionDecl || kind == CXCursor_FunctionTemplate ||
         kind == CXCursor_CXXMethod || kind == CXCursor_Constructor ||
         kind == CXCursor_Destructor || kind == CXCursor_ConversionFunction;
}

static enum CXChildVisitResult add_child(CXCursor child, CXCursor parent G_GNUC_UNUSED, void *all) {
  g_array_append_val(all, child);
  return CXChildVisit_Continue;
}

GArray *cursor_children(CXCursor cursor) {
  GArray *children = g_array_new(FALSE, FALSE, sizeof(CXCursor));
  clang_visitChildren(cursor, add_child, children);
  return children;
}

CXCursor cursor_first_child(CXCursor cursor) {
  g_autoptr(GArray) children = cursor_children(cursor);
  return children->len ? g_array_index(children, CXCursor, 0) : clang_getNullCursor();
}

CXCursor cursor_last_child(CXCursor cursor) {
  g_autoptr(GArray) children = cursor_children(cursor);
  return children->len ? g_array_index(children, CXCursor, children->len - 1)
                       : clang_getNullCursor();
}

bool cursor_has_child(CXCursor cursor, enum CXCursorKind kind) {
  g_autoptr(GArray) children = cursor_children(cursor);
  for (guint i = 0; i < children->len; i++)
    if (clang_getCursorKind(g_array_index(children, CXCursor, i)) == kind) return true;
  return false;
}

bool cursor_is_in_function(CXCursor declaration) {
  for (CXCursor scope = clang_getCursorSemanticParent(declaration);
       clang_isDeclaration(clang_getCursorKind(scope));
       scope = clang_getCursorSemanticParent(scope))
    if (kind_is_function(clang_getCursorKind(scope))) return true;
  return false;
}

CXCursor cursor_without_parentheses(CXCursor expression) {
  while (clang_getCursorKind(expression) == CXCursor_ParenExpr)
    expression = cursor_first_child(expression);
  return expression;
}

CXCursor cursor_without_conversions(CXCursor expression) {
  for (;;) {
    expression = cursor_without_parentheses(expression);
    if (clang_getCursorKind(expression) != CXCursor_UnexposedExpr) return expression;
    g_autoptr(GArray) children = cursor_children(expression);
    if (children->len != 1) return expression;
    expression = g_array_index(children, CXCursor, 0);
  }
}

GArray *cursor_callees(CXCursor call) {
  GArray *callees = g_array_new(FALSE, FALSE, sizeof(CXCursor));
  CXCursor callee = clang_getCursorReferenced(call);
  if (kind_is_function(clang_getCursorKind(callee))) return g_array_append_val(callees, callee);

  CXCursor name = cursor_without_conversions(cursor_first_child(call));
  if (clang_getCursorKind(name) != CXCursor_DeclRefExpr &&
      clang_getCursorKind(name) != CXCursor_MemberRefExpr)
    return callees;
  callee = clang_getCursorReferenced(name);
  if (kind_is_function(clang_getCursorKind(callee))) return g_array_append_val(callees, callee);
  for (unsigned i = 0; i < clang_getNumOverloadedDecls(callee); i++) {
    CXCursor candidate = clang_getOverloadedDecl(callee, i);
    g_array_append_val(callees, candidate);
  }
  return callees;
}

CXType cursor_parameter_type(CXCursor function, unsigned index) {
  return clang_getArgType(clang_getCanonicalType(clang_getCursorType(function)), index);
}

guint64 cursor_identity(CXCursor function) {
  for (CXCursor pattern;
       !clang_Cursor_isNull(pattern = clang_getSpecializedCursorTemplate(function));)
    function = pattern;
  g_autofree char *symbol = take_string(clang_getCursorUSR(function));
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, symbol, -1);
  return g_ascii_strtoull(digest + strlen(digest) / 2, NULL, 16);
}
