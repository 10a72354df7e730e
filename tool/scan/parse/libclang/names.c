#include "scan/parse/libclang/names.h"

#include <string.h>

typedef struct {
  char *text;
  guint32 traits;
  bool is_member;
} QualifiedName;

static bool is_local(CXCursor declaration) {
  enum CXCursorKind kind = clang_getCursorKind(declaration);
  if (kind == CXCursor_ParmDecl || kind == CXCursor_TemplateTypeParameter ||
      kind == CXCursor_NonTypeTemplateParameter || kind == CXCursor_LabelStmt)
    return true;
  return cursor_is_in_function(declaration);
}

// Leaves out the scopes that a user does not spell: inline and unnamed namespaces, plain enums.
static QualifiedName qualified_name(CXCursor declaration, const char *word) {
  if (is_local(declaration)) return (QualifiedName){g_strdup(word), TRAIT_LOCAL, false};
  enum CXCursorKind own = clang_getCursorKind(declaration);
  QualifiedName name = {0};
  GString *text = g_string_new(word);
  const char *separator = own == CXCursor_FieldDecl ? "." : "::";
  for (CXCursor scope = clang_getCursorSemanticParent(declaration);
       clang_isDeclaration(clang_getCursorKind(scope));
       scope = clang_getCursorSemanticParent(scope)) {
    enum CXCursorKind kind = clang_getCursorKind(scope);
    bool named_namespace = kind == CXCursor_Namespace && !clang_Cursor_isInlineNamespace(scope) &&
                           !clang_Cursor_isAnonymous(scope);
    bool member =
        kind_is_class(kind) || (kind == CXCursor_EnumDecl && clang_EnumDecl_isScoped(scope));
    if (!named_namespace && !member) continue;
    name.is_member |= member;
    name.traits |= TRAIT_SCOPED;
    g_autofree char *scope_name = take_string(clang_getCursorSpelling(scope));
    g_string_prepend(text, separator);
    g_string_prepend(text, scope_name);
    separator = "::";
  }
  name.text = g_string_free(text, FALSE);
  return name;
}

// The toolkit and clang declare the standard library's functions again, for the device.
static bool restates_standard_library(const char *path, const char *name) {
  if (g_str_has_prefix(name, "__")) return false;
  return g_str_has_prefix(name, "std::") || strcmp(name, "std") == 0 ||
         strstr(path, "/__clang_cuda_") || strstr(path, "/math_functions.h") ||
         strstr(path, "/common_functions.h");
}

// A project may declare a toolkit function again: the first declaration says whose it is.
const ParsedFile *names_home(Collector *collector, CXCursor declaration) {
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
  const ParsedFile *home = names_home(collector, target);
  g_autofree char *word = take_string(clang_getCursorSpelling(target));
  // What is in no file is the compiler's own, or a macro from the project's command line.
  Origin origin = home ? home->origin : *word == '_' ? ORIGIN_OTHER : ORIGIN_PROJECT;
  bool suspect = vocabulary_suspects(collector->vocabulary, word);
  // The prelude stands in for the interface's headers too.
  if (origin == ORIGIN_TOOLKIT && !suspect && vocabulary_reserves(collector->vocabulary, word))
    return;
  bool reserved = declares && vocabulary_reserves(collector->vocabulary, word);
  if (!*word || (origin != ORIGIN_TOOLKIT && !suspect && !reserved)) return;

  QualifiedName qualified = qualified_name(target, word);
  g_autofree char *name = qualified.text;
  if (origin == ORIGIN_TOOLKIT &&
      (qualified.is_member || restates_standard_library(home->path, name)))
    origin = ORIGIN_OTHER;
  if (origin == ORIGIN_OTHER && !suspect) return;
  // Namespaces are open: the project's own `acc` is no clash, and its `cuda` may extend CUDA's.
  if (declares && clang_getCursorKind(target) == CXCursor_Namespace && !suspect) return;

  FactKind kind = origin == ORIGIN_TOOLKIT ? FACT_TOOLKIT_NAME : FACT_OTHER_NAME;
  if (origin == ORIGIN_PROJECT) kind = declares ? FACT_DECLARATION : FACT_OWN_NAME;
  if (declares && origin == ORIGIN_TOOLKIT)
    collector_add(place, (Fact){.kind = FACT_REDECLARATION, .text = name});
  if (place.file)
    collector_add(place, (Fact){.kind = kind, .traits = qualified.traits, .text = name});
  else if (kind == FACT_TOOLKIT_NAME)
    collector_add(collector_used_at(collector, location),
                  (Fact){.kind = FACT_PASTED_NAME, .text = name});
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
    const ParsedFile *home = names_home(collector, clang_getOverloadedDecl(target, i));
    if (home && home->origin == ORIGIN_PROJECT) return;
  }
  for (unsigned i = 0; i < count; i++)
    record_name(collector, location, clang_getOverloadedDecl(target, i), false);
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

void names_record(Collector *collector, CXCursor cursor) {
  enum CXCursorKind kind = clang_getCursorKind(cursor);
  if (is_reference(kind))
    record_reference(collector, cursor);
  else if (declares_name(kind))
    record_name(collector, clang_getCursorLocation(cursor), cursor, true);
}

void names_record_absent_field(Collector *collector, Place place, CXCursor owner,
                               const char *field) {
  const ParsedFile *home = names_home(collector, owner);
  // The project's class may have the field in another configuration, or inherit it.
  if (!home || home->origin != ORIGIN_TOOLKIT) return;
  g_autofree char *word = take_string(clang_getCursorSpelling(owner));
  QualifiedName type = qualified_name(owner, word);
  g_autofree char *name = g_strconcat(type.text, ".", field, NULL);
  collector_add(place, (Fact){.kind = FACT_OTHER_NAME, .traits = TRAIT_SCOPED, .text = name});
  g_free(type.text);
}
