#include "scan/parse/libclang/functions.h"

#include "scan/parse/libclang/accesses.h"
#include "scan/parse/libclang/names.h"

// A definition inherits its attributes, which the tokens around its body may not show.
static guint32 stated_space(CXCursor function) {
  guint32 traits = 0;
  g_autoptr(GArray) children = cursor_children(function);
  for (guint i = 0; i < children->len; i++) {
    enum CXCursorKind kind = clang_getCursorKind(g_array_index(children, CXCursor, i));
    if (kind == CXCursor_CUDAHostAttr) traits |= TRAIT_HOST;
    if (kind == CXCursor_CUDADeviceAttr) traits |= TRAIT_DEVICE;
    if (kind == CXCursor_CUDAGlobalAttr) traits |= TRAIT_DEVICE | TRAIT_KERNEL;
  }
  return traits;
}

static void record_call(Collector *collector, CXCursor call) {
  g_autoptr(GArray) callees = cursor_callees(call);
  if (callees->len == 0) return;
  // The first child names the callee. For `object.method()`, its location is the method's name.
  CXCursor name = cursor_without_conversions(cursor_first_child(call));
  Place place = collector_used_at(collector, clang_getCursorLocation(name));
  CXCursor named = clang_getCursorReferenced(name);
  // An operator or a constructor is called with no name.
  if (!kind_is_function(clang_getCursorKind(named)) &&
      clang_getCursorKind(named) != CXCursor_OverloadedDeclRef)
    return;
  for (guint i = 0; i < callees->len; i++) {
    CXCursor callee = g_array_index(callees, CXCursor, i);
    const ParsedFile *home = names_home(collector, callee);
    bool own = home && home->origin == ORIGIN_PROJECT;
    g_autofree char *word = take_string(clang_getCursorSpelling(callee));
    collector_add(place, (Fact){.kind = FACT_CALL,
                                .traits = own ? TRAIT_OWN : 0,
                                .identity = own ? cursor_identity(callee) : 0,
                                .text = word});
  }
}

static enum CXChildVisitResult visit_device_code(CXCursor cursor, CXCursor parent G_GNUC_UNUSED,
                                                 void *data) {
  DeviceBody *body = data;
  if (clang_getCursorKind(cursor) == CXCursor_CallExpr) record_call(body->collector, cursor);
  accesses_record_element(body, cursor);
  return CXChildVisit_Recurse;
}

static void record_body(Collector *collector, Place place, Fact function, CXCursor body) {
  enum CXCursorKind kind = clang_getCursorKind(body);
  if (kind != CXCursor_CompoundStmt && kind != CXCursor_CXXTryStmt) return;
  function.kind = FACT_FUNCTION;
  collector_add_with_range(collector, place, function, body);
  if (!(function.traits & TRAIT_DEVICE)) return;
  g_autoptr(GHashTable) variables = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  clang_visitChildren(body, visit_device_code,
                      &(DeviceBody){collector, function.traits & TRAIT_KERNEL, variables});
}

static void record_function(Collector *collector, CXCursor function) {
  Place place = collector_used_at(collector, clang_getCursorLocation(function));
  guint32 traits = stated_space(function);
  if (!(traits & TRAIT_DEVICE) && !clang_isCursorDefinition(function)) return;
  // A declaration can be invalid because the macro for its qualifier is in a missing header. It
  // must not count as a host function then.
  bool is_understood = collector->is_cuda && !clang_isInvalidDeclaration(function);
  if (!traits && is_understood && !cursor_is_in_function(function)) traits = TRAIT_HOST;
  if (clang_getCursorKind(function) == CXCursor_FunctionTemplate) traits |= TRAIT_TEMPLATE;
  g_autofree char *name = take_string(clang_getCursorSpelling(function));
  Fact fact = {.kind = FACT_DEVICE_DECLARATION,
               .traits = traits,
               .identity = cursor_identity(function),
               .text = name};
  if (traits & TRAIT_DEVICE) collector_add(place, fact);
  record_body(collector, place, fact, cursor_last_child(function));
}

// A lambda's attributes are on the call operator of its class.
static void record_lambda(Collector *collector, CXCursor lambda) {
  CXCursor closure = clang_getTypeDeclaration(clang_getCursorType(lambda));
  g_autoptr(GArray) members = cursor_children(closure);
  Fact fact = {.kind = FACT_FUNCTION};
  for (guint i = 0; i < members->len; i++) {
    CXCursor member = g_array_index(members, CXCursor, i);
    if (kind_is_function(clang_getCursorKind(member))) fact.traits |= stated_space(member);
  }
  record_body(collector, collector_used_at(collector, clang_getCursorLocation(lambda)), fact,
              cursor_last_child(lambda));
}

static bool has_other_braces(CXCursor cursor, CXCursor parent) {
  enum CXCursorKind kind = clang_getCursorKind(cursor);
  if (kind == CXCursor_InitListExpr)
    return clang_isDeclaration(clang_getCursorKind(parent)) && !cursor_is_in_function(parent);
  return kind == CXCursor_Namespace ||
         ((kind_is_class(kind) || kind == CXCursor_EnumDecl) && clang_isCursorDefinition(cursor));
}

void functions_record(Collector *collector, CXCursor cursor, CXCursor parent) {
  enum CXCursorKind kind = clang_getCursorKind(cursor);
  if (kind_is_function(kind))
    record_function(collector, cursor);
  else if (kind == CXCursor_LambdaExpr)
    record_lambda(collector, cursor);
  else if (has_other_braces(cursor, parent))
    collector_add_with_range(collector,
                             collector_used_at(collector, clang_getCursorLocation(cursor)),
                             (Fact){.kind = FACT_OTHER_BRACES}, cursor);
}
