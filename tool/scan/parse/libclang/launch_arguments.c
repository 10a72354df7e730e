#include "scan/parse/libclang/launch_arguments.h"

#include <string.h>

struct LaunchArguments {
  GHashTable *signatures; // A kernel's name to its type, or to "" once it is overloaded.
  GArray *calls;
};

LaunchArguments *launch_arguments_new(void) {
  LaunchArguments *launches = g_new0(LaunchArguments, 1);
  launches->signatures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  launches->calls = g_array_new(FALSE, FALSE, sizeof(CXCursor));
  return launches;
}

void launch_arguments_add_kernel(LaunchArguments *launches, CXCursor kernel) {
  char *name = take_string(clang_getCursorSpelling(kernel));
  CXType type = clang_getCanonicalType(clang_getCursorType(kernel));
  g_autofree char *signature = take_string(clang_getTypeSpelling(type));
  const char *known = g_hash_table_lookup(launches->signatures, name);
  bool single = clang_getCursorKind(kernel) != CXCursor_FunctionTemplate &&
                (!known || strcmp(known, signature) == 0);
  g_hash_table_replace(launches->signatures, name, g_strdup(single ? signature : ""));
}

static enum CXChildVisitResult find_configuration(CXCursor child, CXCursor parent G_GNUC_UNUSED,
                                                  void *found) {
  if (clang_getCursorKind(child) != CXCursor_CallExpr) return CXChildVisit_Continue;
  g_autofree char *callee = take_string(clang_getCursorSpelling(child));
  *(bool *)found |= strcmp(callee, "__cudaPushCallConfiguration") == 0 ||
                    strcmp(callee, "cudaConfigureCall") == 0;
  return CXChildVisit_Continue;
}

void launch_arguments_add_call(LaunchArguments *launches, CXCursor call) {
  bool is_launch = false;
  clang_visitChildren(call, find_configuration, &is_launch);
  if (is_launch) g_array_append_val(launches->calls, call);
}

static enum CXChildVisitResult find_candidates(CXCursor child, CXCursor parent G_GNUC_UNUSED,
                                               void *candidates) {
  if (clang_getCursorKind(child) != CXCursor_OverloadedDeclRef) return CXChildVisit_Recurse;
  for (unsigned i = 0; i < clang_getNumOverloadedDecls(child); i++) {
    CXCursor candidate = clang_getOverloadedDecl(child, i);
    g_array_append_val(candidates, candidate);
  }
  return CXChildVisit_Break;
}

// The kernel that is launched or, in a template, all that it may turn out to be.
static GArray *candidates_of(CXCursor call) {
  GArray *candidates = g_array_new(FALSE, FALSE, sizeof(CXCursor));
  CXCursor callee = clang_getCursorReferenced(call);
  g_autoptr(GArray) children = cursor_children(call);
  if (clang_getCursorKind(callee) == CXCursor_FunctionDecl)
    g_array_append_val(candidates, callee);
  else
    clang_visitChildren(g_array_index(children, CXCursor, 0), find_candidates, candidates);
  return candidates;
}

static CXType parameter_type(const GArray *candidates, guint candidate, unsigned index) {
  CXType function = clang_getCursorType(g_array_index(candidates, CXCursor, candidate));
  return clang_getArgType(clang_getCanonicalType(function), index);
}

static CXCursor without_conversions(CXCursor expression) {
  for (;;) {
    enum CXCursorKind kind = clang_getCursorKind(expression);
    g_autoptr(GArray) children = cursor_children(expression);
    if ((kind != CXCursor_UnexposedExpr && kind != CXCursor_ParenExpr) || children->len != 1)
      return expression;
    expression = g_array_index(children, CXCursor, 0);
  }
}

static char first_character(Collector *collector, CXSourceLocation location) {
  CXFile file = NULL;
  unsigned offset = 0;
  size_t length = 0;
  clang_getFileLocation(location, &file, NULL, NULL, &offset);
  const char *text = file ? clang_getFileContents(collector->unit, file, &length) : "";
  return text && offset < length ? text[offset] : (char)0;
}

static void record_argument(Collector *collector, const GArray *candidates, CXCursor argument,
                            unsigned index) {
  argument = without_conversions(argument);
  CXSourceLocation start = clang_getRangeStart(clang_getCursorExtent(argument));
  Place place = collector_used_at(collector, start);
  enum CXCursorKind kind = clang_getCursorKind(argument);
  if (first_character(collector, start) == '{') {
    CXType type = parameter_type(candidates, 0, index);
    g_autofree char *name = take_string(clang_getTypeSpelling(type));
    bool known = candidates->len == 1 && type.kind == CXType_Record;
    collector_add(collector, FACT_BRACED_ARGUMENT, place, 0, known ? name : "");
  } else if (kind == CXCursor_IntegerLiteral || kind == CXCursor_GNUNullExpr) {
    for (guint i = 0; i < candidates->len; i++)
      if (parameter_type(candidates, i, index).kind != CXType_Pointer) return;
    collector_add(collector, FACT_NULL_ARGUMENT, place, 0, "");
  }
}

void launch_arguments_finish(LaunchArguments *launches, Collector *collector) {
  for (guint i = 0; i < launches->calls->len; i++) {
    CXCursor call = g_array_index(launches->calls, CXCursor, i);
    g_autoptr(GArray) candidates = candidates_of(call);
    if (candidates->len == 0) continue;
    g_autofree char *name =
        take_string(clang_getCursorSpelling(g_array_index(candidates, CXCursor, 0)));
    const char *signature = g_hash_table_lookup(launches->signatures, name);
    if (signature && *signature) continue;
    for (int index = 0; index < clang_Cursor_getNumArguments(call); index++)
      record_argument(collector, candidates, clang_Cursor_getArgument(call, (unsigned)index),
                      (unsigned)index);
  }
  g_hash_table_unref(launches->signatures);
  g_array_unref(launches->calls);
  g_free(launches);
}
