#include "scan/parse/libclang/launches.h"

#include "scan/parse/libclang/accesses.h"

#include <string.h>

// clang gives `<<<...>>>` as a call of the runtime, after the kernel.
static bool is_configuration(CXCursor cursor) {
  if (clang_getCursorKind(cursor) != CXCursor_CallExpr) return false;
  g_autofree char *callee = take_string(clang_getCursorSpelling(cursor));
  return strcmp(callee, "__cudaPushCallConfiguration") == 0 ||
         strcmp(callee, "cudaConfigureCall") == 0;
}

static enum CXChildVisitResult find_effect(CXCursor cursor, CXCursor parent G_GNUC_UNUSED,
                                           void *found) {
  enum CXCursorKind kind = clang_getCursorKind(cursor);
  *(bool *)found |= kind == CXCursor_CallExpr || accesses_is_write(cursor);
  // Below a name there are only template arguments.
  return kind == CXCursor_DeclRefExpr ? CXChildVisit_Continue : CXChildVisit_Recurse;
}

static void record_extent(Collector *collector, CXCursor kernel, CXCursor configuration) {
  CXSourceRange brackets = clang_getCursorExtent(configuration);
  Place opener = collector_used_at(collector, clang_getRangeStart(brackets));
  Place start = collector_used_at(collector, clang_getRangeStart(clang_getCursorExtent(kernel)));
  Place end = collector_used_at(collector, clang_getRangeEnd(brackets));
  bool effects = false;
  if (find_effect(kernel, kernel, &effects) == CXChildVisit_Recurse)
    clang_visitChildren(kernel, find_effect, &effects);
  if (start.file == opener.file && end.file == opener.file && start.offset < opener.offset)
    collector_add(opener, (Fact){.kind = FACT_LAUNCH,
                                 .traits = effects ? TRAIT_EFFECTS : 0,
                                 .start = start.offset,
                                 .end = end.offset});
}

static void record_argument(Collector *collector, const GArray *kernels, CXCursor argument,
                            unsigned index) {
  argument = cursor_without_conversions(argument);
  Place place = collector_used_at(collector, clang_getRangeStart(clang_getCursorExtent(argument)));
  if (!place_in_project(place)) return;
  gsize length = 0;
  const char *text = collector_text(collector, place.file, &length);
  enum CXCursorKind kind = clang_getCursorKind(argument);
  CXCursor first = g_array_index(kernels, CXCursor, 0);
  if (place.offset < length && text[place.offset] == '{') {
    CXType type = cursor_parameter_type(first, index);
    g_autofree char *name = take_string(clang_getTypeSpelling(type));
    bool known = kernels->len == 1 && type.kind == CXType_Record;
    collector_add(place, (Fact){.kind = FACT_BRACED_ARGUMENT,
                                .identity = cursor_identity(first),
                                .text = known ? name : ""});
  } else if (kind == CXCursor_IntegerLiteral || kind == CXCursor_GNUNullExpr) {
    for (guint i = 0; i < kernels->len; i++)
      if (cursor_parameter_type(g_array_index(kernels, CXCursor, i), index).kind != CXType_Pointer)
        return;
    collector_add(place, (Fact){.kind = FACT_NULL_ARGUMENT, .identity = cursor_identity(first)});
  }
}

void launches_record(Collector *collector, CXCursor call) {
  g_autoptr(GArray) children = cursor_children(call);
  if (children->len < 2 || !is_configuration(g_array_index(children, CXCursor, 1))) return;
  record_extent(collector, g_array_index(children, CXCursor, 0),
                g_array_index(children, CXCursor, 1));
  g_autoptr(GArray) kernels = cursor_callees(call);
  for (int index = 0; kernels->len && index < clang_Cursor_getNumArguments(call); index++)
    record_argument(collector, kernels, clang_Cursor_getArgument(call, (unsigned)index),
                    (unsigned)index);
}
