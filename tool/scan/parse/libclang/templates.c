#include "scan/parse/libclang/templates.h"

#include <string.h>

void templates_record_member(Collector *collector, CXCursor cursor) {
  enum CXCursorKind kind = clang_getCursorKind(cursor);
  if (!collector->is_cuda || (kind != CXCursor_MemberRefExpr && kind != CXCursor_DeclRefExpr) ||
      !clang_Cursor_isNull(clang_getCursorReferenced(cursor)))
    return;
  // Had clang read template arguments, the extent would end after them.
  Place place = collector_used_at(collector, clang_getRangeEnd(clang_getCursorExtent(cursor)));
  gsize length = 0;
  const char *text = collector_text(collector, place.file, &length);
  while (place.offset < length && g_ascii_isspace(text[place.offset])) place.offset++;
  if (place.offset < length && text[place.offset] == '<')
    collector_add(place, (Fact){.kind = FACT_LESS_AFTER_MEMBER});
}

void templates_record_refused(Collector *collector) {
  CXDiagnosticSet all = clang_getDiagnosticSetFromTU(collector->unit);
  for (unsigned i = 0; collector->is_cuda && i < clang_getNumDiagnosticsInSet(all); i++) {
    CXDiagnostic diagnostic = clang_getDiagnosticInSet(all, i);
    g_autofree char *text = take_string(clang_getDiagnosticSpelling(diagnostic));
    if (strstr(text, "function template partial specialization"))
      collector_add(collector_spelled_at(collector, clang_getDiagnosticLocation(diagnostic)),
                    (Fact){.kind = FACT_PARTIAL_FUNCTION});
  }
}
