#include "scan/parse/libclang/visitor.h"

#include "scan/parse/libclang/launch_arguments.h"

#include <string.h>

typedef struct {
  Collector *collector;
  LaunchArguments *launches;
  bool in_system_header;
} Visitor;

static bool is_class(enum CXCursorKind kind) {
  return kind == CXCursor_StructDecl || kind == CXCursor_ClassDecl || kind == CXCursor_UnionDecl ||
         kind == CXCursor_ClassTemplate || kind == CXCursor_ClassTemplatePartialSpecialization;
}

static bool is_function(enum CXCursorKind kind) {
  return kind == CXCursor_FunctionDecl || kind == CXCursor_FunctionTemplate ||
         kind == CXCursor_CXXMethod || kind == CXCursor_Constructor ||
         kind == CXCursor_Destructor || kind == CXCursor_ConversionFunction;
}

// Leaves out the scopes that a user does not spell: inline and unnamed namespaces, plain enums.
static char *qualified_name(CXCursor declaration, const char *word, bool *is_member) {
  GString *name = g_string_new(word);
  enum CXCursorKind own = clang_getCursorKind(declaration);
  if (own == CXCursor_ParmDecl || own == CXCursor_TemplateTypeParameter ||
      own == CXCursor_NonTypeTemplateParameter || own == CXCursor_LabelStmt)
    return g_string_free(g_string_prepend(name, "()::"), FALSE);

  const char *separator = own == CXCursor_FieldDecl ? "." : "::";
  for (CXCursor scope = clang_getCursorSemanticParent(declaration);
       clang_isDeclaration(clang_getCursorKind(scope));
       scope = clang_getCursorSemanticParent(scope)) {
    enum CXCursorKind kind = clang_getCursorKind(scope);
    bool named_namespace = kind == CXCursor_Namespace && !clang_Cursor_isInlineNamespace(scope) &&
                           !clang_Cursor_isAnonymous(scope);
    bool member = is_class(kind) || (kind == CXCursor_EnumDecl && clang_EnumDecl_isScoped(scope));
    if (!named_namespace && !member && !is_function(kind)) continue;
    *is_member |= member;
    g_autofree char *scope_name =
        is_function(kind) ? g_strdup("()") : take_string(clang_getCursorSpelling(scope));
    g_string_prepend(g_string_prepend(name, separator), scope_name);
    separator = "::";
  }
  return g_string_free(name, FALSE);
}

// The toolkit and clang declare the standard library's functions again, for the device.
static bool restates_standard_library(const char *path, const char *name) {
  if (g_str_has_prefix(name, "__")) return false;
  return g_str_has_prefix(name, "std::") || strcmp(name, "std") == 0 ||
         strstr(path, "/__clang_cuda_") || strstr(path, "/math_functions.h") ||
         strstr(path, "/common_functions.h");
}

// A project may declare a toolkit function again: the first declaration says whose it is.
static const ParsedFile *home_of(Collector *collector, CXCursor declaration) {
  CXCursor first = clang_getCanonicalCursor(declaration);
  return collector_used_at(collector, clang_getCursorLocation(first)).file;
}

// C declares a function at its first call if nothing else has. That does not make it the project's.
static bool is_implicit_declaration(CXCursor target) {
  if (clang_getCursorKind(target) != CXCursor_FunctionDecl) return false;
  CXSourceRange extent = clang_getCursorExtent(target);
  return clang_Range_isNull(extent) ||
         clang_equalLocations(clang_getRangeStart(extent), clang_getCursorLocation(target));
}

static void record_name(Collector *collector, CXSourceLocation location, CXCursor target,
                        bool declares) {
  Place place = collector_spelled_at(collector, location);
  if (place.file && !place_in_project(place)) return;
  if (is_implicit_declaration(target)) return;
  const ParsedFile *home = home_of(collector, target);
  g_autofree char *word = take_string(clang_getCursorSpelling(target));
  // What is in no file is the compiler's own, or a macro from the project's command line.
  Origin origin = home ? home->origin : *word == '_' ? ORIGIN_OTHER : ORIGIN_PROJECT;
  bool suspect = vocabulary_suspects(collector->vocabulary, word);
  bool reserved = declares && vocabulary_reserves(collector->vocabulary, word);
  if (!*word || (origin != ORIGIN_TOOLKIT && !suspect && !reserved)) return;

  bool is_member = false;
  g_autofree char *name = qualified_name(target, word, &is_member);
  if (origin == ORIGIN_TOOLKIT && (is_member || restates_standard_library(home->path, name)))
    origin = ORIGIN_OTHER;
  if (origin == ORIGIN_OTHER && !suspect) return;
  // Namespaces are open: the project's own `acc` is no clash, and its `cuda` may extend CUDA's.
  if (declares && clang_getCursorKind(target) == CXCursor_Namespace && !suspect) return;

  FactKind kind = origin == ORIGIN_TOOLKIT ? FACT_TOOLKIT_NAME : FACT_OTHER_NAME;
  if (origin == ORIGIN_PROJECT) kind = declares ? FACT_DECLARATION : FACT_OWN_NAME;
  if (declares && origin == ORIGIN_TOOLKIT)
    collector_add(collector, FACT_REDECLARATION, place, 0, name);
  if (place.file)
    collector_add(collector, kind, place, 0, name);
  else if (kind == FACT_TOOLKIT_NAME)
    collector_add(collector, FACT_PASTED_NAME, collector_used_at(collector, location), 0, name);
}

static void record_reference(Collector *collector, CXCursor cursor) {
  CXCursor target = clang_getCursorReferenced(cursor);
  CXSourceLocation location = clang_getCursorLocation(cursor);
  if (clang_getCursorKind(target) != CXCursor_OverloadedDeclRef) {
    if (!clang_Cursor_isNull(target)) record_name(collector, location, target, false);
    return;
  }
  // The project's overload of a dialect function is taken to be the one that it means.
  unsigned count = clang_getNumOverloadedDecls(target);
  g_autofree char *word = take_string(clang_getCursorSpelling(target));
  for (unsigned i = 0; i < count && !vocabulary_suspects(collector->vocabulary, word); i++) {
    const ParsedFile *home = home_of(collector, clang_getOverloadedDecl(target, i));
    if (home && home->origin == ORIGIN_PROJECT) return;
  }
  for (unsigned i = 0; i < count; i++)
    record_name(collector, location, clang_getOverloadedDecl(target, i), false);
}

static void record_include(Collector *collector, CXCursor cursor, Place place) {
  const ParsedFile *included = collector_file(collector, clang_getIncludedFile(cursor));
  g_autofree char *name = take_string(clang_getCursorSpelling(cursor));
  if (!included)
    collector_add(collector, FACT_MISSING_INCLUDE, place, 0, name);
  else if (included->origin == ORIGIN_TOOLKIT)
    collector_add(collector, FACT_TOOLKIT_INCLUDE, place, 0, name);
}

// A definition inherits its attributes, which the tokens around its body may not show.
static void record_execution_space(Visitor *visitor, CXCursor function, Place place) {
  bool host = false, device = false;
  g_autoptr(GArray) children = cursor_children(function);
  for (guint i = 0; i < children->len; i++) {
    enum CXCursorKind kind = clang_getCursorKind(g_array_index(children, CXCursor, i));
    host |= kind == CXCursor_CUDAHostAttr;
    device |= kind == CXCursor_CUDADeviceAttr || kind == CXCursor_CUDAGlobalAttr;
    if (kind == CXCursor_CUDAGlobalAttr) launch_arguments_add_kernel(visitor->launches, function);
  }
  if (!device || !clang_isCursorDefinition(function)) return;
  Collector *collector = visitor->collector;
  Place end = collector_used_at(collector, clang_getRangeEnd(clang_getCursorExtent(function)));
  if (end.file == place.file)
    collector_add(collector, FACT_DEVICE_FUNCTION, place, end.offset, host ? "host" : "");
}

static bool is_reference(enum CXCursorKind kind) {
  return (clang_isReference(kind) && kind != CXCursor_CXXBaseSpecifier) ||
         kind == CXCursor_DeclRefExpr || kind == CXCursor_MemberRefExpr ||
         kind == CXCursor_MacroExpansion;
}

static bool declares_name(enum CXCursorKind kind) {
  return kind == CXCursor_MacroDefinition ||
         (clang_isDeclaration(kind) && kind != CXCursor_UsingDeclaration &&
          kind != CXCursor_UsingDirective && kind != CXCursor_CXXAccessSpecifier);
}

static enum CXChildVisitResult visit(CXCursor cursor, CXCursor parent, void *data) {
  Visitor *visitor = data;
  Collector *collector = visitor->collector;
  enum CXCursorKind kind = clang_getCursorKind(cursor);
  bool top_level = clang_getCursorKind(parent) == CXCursor_TranslationUnit;
  if (top_level || kind == CXCursor_InclusionDirective || is_function(kind)) {
    Place place = collector_used_at(collector, clang_getCursorLocation(cursor));
    if (kind == CXCursor_InclusionDirective) record_include(collector, cursor, place);
    if (!place_in_project(place)) return CXChildVisit_Continue;
    if (is_function(kind)) {
      record_execution_space(visitor, cursor, place);
      visitor->in_system_header |= clang_Location_isInSystemHeader(clang_getCursorLocation(cursor));
    }
  }

  if (is_reference(kind))
    record_reference(collector, cursor);
  else if (declares_name(kind))
    record_name(collector, clang_getCursorLocation(cursor), cursor, true);
  else if (kind == CXCursor_CallExpr)
    launch_arguments_add_call(visitor->launches, cursor);
  return CXChildVisit_Recurse;
}

bool visitor_run(Collector *collector) {
  Visitor visitor = {collector, launch_arguments_new(), false};
  clang_visitChildren(clang_getTranslationUnitCursor(collector->unit), visit, &visitor);
  launch_arguments_finish(visitor.launches, collector);
  return visitor.in_system_header;
}
