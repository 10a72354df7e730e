#include "scan/parse/libclang/visitor.h"

#include "scan/parse/libclang/accesses.h"
#include "scan/parse/libclang/functions.h"
#include "scan/parse/libclang/includes.h"
#include "scan/parse/libclang/launches.h"
#include "scan/parse/libclang/names.h"
#include "scan/parse/libclang/templates.h"

typedef struct {
  Collector *collector;
  bool in_system_header;
} Visitor;

static enum CXChildVisitResult visit(CXCursor cursor, CXCursor parent, void *data) {
  Visitor *visitor = data;
  Collector *collector = visitor->collector;
  enum CXCursorKind kind = clang_getCursorKind(cursor);
  bool top_level = clang_getCursorKind(parent) == CXCursor_TranslationUnit;
  if (top_level || kind == CXCursor_InclusionDirective || kind_is_function(kind)) {
    Place place = collector_used_at(collector, clang_getCursorLocation(cursor));
    if (kind == CXCursor_InclusionDirective) includes_record(collector, cursor, place);
    if (!place_in_project(place)) return CXChildVisit_Continue;
    if (kind_is_function(kind))
      visitor->in_system_header |= clang_Location_isInSystemHeader(clang_getCursorLocation(cursor));
  }

  names_record(collector, cursor);
  functions_record(collector, cursor, parent);
  accesses_record_field(collector, cursor);
  templates_record_member(collector, cursor);
  if (kind == CXCursor_CallExpr) launches_record(collector, cursor);
  return CXChildVisit_Recurse;
}

bool visitor_run(Collector *collector) {
  Visitor visitor = {collector, false};
  clang_visitChildren(clang_getTranslationUnitCursor(collector->unit), visit, &visitor);
  includes_record_probes(collector);
  templates_record_refused(collector);
  return visitor.in_system_header;
}
