#include "scan/parse/libclang/accesses.h"

#include "scan/parse/libclang/names.h"

#include <string.h>

typedef struct {
  FactKind kind; // FACT_WRITE or FACT_ADDRESS.
  CXCursor target;
} Change;

static bool is_mutable_reference(CXType type) {
  type = clang_getCanonicalType(type);
  return type.kind == CXType_LValueReference &&
         !clang_isConstQualifiedType(clang_getPointeeType(type));
}

bool accesses_is_write(CXCursor cursor) {
  enum CXCursorKind kind = clang_getCursorKind(cursor);
  if (kind == CXCursor_BinaryOperator)
    return clang_getCursorBinaryOperatorKind(cursor) == CXBinaryOperator_Assign;
  enum CXUnaryOperatorKind sign = clang_getCursorUnaryOperatorKind(cursor);
  return kind == CXCursor_CompoundAssignOperator || sign == CXUnaryOperator_PreInc ||
         sign == CXUnaryOperator_PreDec || sign == CXUnaryOperator_PostInc ||
         sign == CXUnaryOperator_PostDec;
}

// Whether the call is really an assignment, increment or decrement. Clang shows an operator as a
// call where it is overloaded, and also in a template where some overload is visible. In that
// second case the operator's name is the second child, after the first operand.
static bool is_writing_operator_call(CXCursor call) {
  g_autoptr(GArray) children = cursor_children(call);
  for (guint i = 0; i < MIN(children->len, 2); i++) {
    CXCursor name = cursor_without_conversions(g_array_index(children, CXCursor, i));
    if (clang_getCursorKind(name) != CXCursor_DeclRefExpr) continue;
    g_autofree char *word = take_string(clang_getCursorSpelling(clang_getCursorReferenced(name)));
    static const char *const signs[] = {
        "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", "++", "--", NULL};
    if (g_str_has_prefix(word, "operator"))
      return g_strv_contains(signs, word + strlen("operator"));
  }
  return false;
}

static void add_change(GArray *changes, FactKind kind, CXCursor target) {
  Change change = {kind, cursor_without_parentheses(target)};
  g_array_append_val(changes, change);
}

static void add_changed_arguments(GArray *changes, CXCursor call) {
  int count = clang_Cursor_getNumArguments(call);
  if (count <= 0) return;
  if (is_writing_operator_call(call)) {
    add_change(changes, FACT_WRITE, clang_Cursor_getArgument(call, 0));
    return;
  }
  g_autoptr(GArray) callees = cursor_callees(call);
  for (unsigned index = 0; index < (unsigned)count && callees->len; index++) {
    bool bound = true;
    for (guint i = 0; i < callees->len; i++)
      bound &=
          is_mutable_reference(cursor_parameter_type(g_array_index(callees, CXCursor, i), index));
    if (bound) add_change(changes, FACT_ADDRESS, clang_Cursor_getArgument(call, index));
  }
}

// The operands that `cursor` changes, or lets other code change.
static GArray *changes_by(CXCursor cursor) {
  GArray *changes = g_array_new(FALSE, FALSE, sizeof(Change));
  enum CXCursorKind kind = clang_getCursorKind(cursor);
  if (accesses_is_write(cursor))
    add_change(changes, FACT_WRITE, cursor_first_child(cursor));
  else if (clang_getCursorUnaryOperatorKind(cursor) == CXUnaryOperator_AddrOf ||
           (kind == CXCursor_VarDecl && is_mutable_reference(clang_getCursorType(cursor))))
    add_change(changes, FACT_ADDRESS, cursor_last_child(cursor));
  else if (kind == CXCursor_CallExpr)
    add_changed_arguments(changes, cursor);
  return changes;
}

// Fields

typedef struct {
  Place place;
  char *word;     // NULL if the expression is no field.
  CXCursor owner; // The class that lacks it, or a null cursor.
} Field;

// What `->` leads to from an object of `type`. libclang does not list the members of a template's
// instance, but smart pointers and iterators take the type as their first argument.
static CXType type_behind_arrow(CXType type) {
  if (type.kind == CXType_ConstantArray) return clang_getArrayElementType(type);
  if (type.kind == CXType_Record) {
    g_autoptr(GArray) members = cursor_children(clang_getTypeDeclaration(type));
    type = clang_Type_getTemplateArgumentAsType(type, 0);
    for (guint i = 0; i < members->len; i++) {
      g_autofree char *name =
          take_string(clang_getCursorSpelling(g_array_index(members, CXCursor, i)));
      if (strcmp(name, "operator->") == 0)
        type = clang_getCursorResultType(g_array_index(members, CXCursor, i));
    }
    type = clang_getCanonicalType(type);
  }
  return type.kind == CXType_Pointer ? clang_getPointeeType(type) : type;
}

// For `object.field` where the class has no such field, clang keeps only the object and the
// expression's extent. So the field's name is read from the text at the end of that extent.
static Field absent_field(Collector *collector, CXCursor cursor) {
  Field none = {.owner = clang_getNullCursor()};
  if (clang_getCursorType(cursor).kind != CXType_Dependent) return none;
  g_autoptr(GArray) children = cursor_children(cursor);
  if (children->len != 1) return none;
  CXCursor object = g_array_index(children, CXCursor, 0);
  Place from = collector_used_at(collector, clang_getRangeEnd(clang_getCursorExtent(object)));
  Place to = collector_used_at(collector, clang_getRangeEnd(clang_getCursorExtent(cursor)));
  gsize length = 0;
  const char *text = collector_text(collector, to.file, &length);
  if (from.file != to.file || from.offset >= to.offset || to.offset > length) return none;
  guint start = to.offset;
  while (start > from.offset && (g_ascii_isalnum(text[start - 1]) || text[start - 1] == '_'))
    start--;
  if (start == to.offset) return none;

  CXType type = clang_getCanonicalType(clang_getCursorType(object));
  if (g_strstr_len(text + from.offset, start - from.offset, "->")) type = type_behind_arrow(type);
  CXCursor owner = type.kind == CXType_Record ? clang_getTypeDeclaration(type) : none.owner;
  return (Field){{to.file, start}, g_strndup(text + start, to.offset - start), owner};
}

static Field field_of(Collector *collector, CXCursor cursor) {
  enum CXCursorKind kind = clang_getCursorKind(cursor);
  Field field = {.owner = clang_getNullCursor()};
  if (kind == CXCursor_UnexposedExpr) field = absent_field(collector, cursor);
  if (kind == CXCursor_MemberRefExpr) {
    field.place = collector_spelled_at(collector, clang_getCursorLocation(cursor));
    field.word = take_string(clang_getCursorSpelling(cursor));
  }
  if (field.word && !vocabulary_suspects(collector->vocabulary, field.word))
    g_clear_pointer(&field.word, g_free);
  return field;
}

void accesses_record_field(Collector *collector, CXCursor cursor) {
  Field field = field_of(collector, cursor);
  if (field.word) {
    // What the object is in a macro's body depends on the use.
    if (clang_getCursorKind(cursor) != CXCursor_MemberRefExpr ||
        collector_is_in_place(collector, clang_getCursorLocation(cursor)))
      collector_add_with_range(collector, field.place, (Fact){.kind = FACT_FIELD}, cursor);
    if (!clang_Cursor_isNull(field.owner))
      names_record_absent_field(collector, field.place, field.owner, field.word);
    g_free(field.word);
  }
  g_autoptr(GArray) changes = changes_by(cursor);
  for (guint i = 0; i < changes->len; i++) {
    Change change = g_array_index(changes, Change, i);
    Field changed = field_of(collector, change.target);
    if (changed.word) collector_add(changed.place, (Fact){.kind = change.kind});
    g_free(changed.word);
  }
}

// Elements

static bool is_element(CXCursor cursor) {
  return clang_getCursorKind(cursor) == CXCursor_ArraySubscriptExpr ||
         clang_getCursorUnaryOperatorKind(cursor) == CXUnaryOperator_Deref;
}

static bool is_cast(enum CXCursorKind kind) {
  return kind == CXCursor_CStyleCastExpr || kind == CXCursor_CXXStaticCastExpr ||
         kind == CXCursor_CXXReinterpretCastExpr || kind == CXCursor_CXXConstCastExpr;
}

// The reference to the variable or member that the address `cursor` comes from, or a null cursor.
static CXCursor origin_of_address(CXCursor cursor) {
  for (;;) {
    cursor = cursor_without_conversions(cursor);
    enum CXCursorKind kind = clang_getCursorKind(cursor);
    enum CXBinaryOperatorKind sign = clang_getCursorBinaryOperatorKind(cursor);
    if (kind == CXCursor_DeclRefExpr || kind == CXCursor_MemberRefExpr) return cursor;
    if (is_cast(kind) || kind == CXCursor_UnaryOperator)
      cursor = cursor_last_child(cursor);
    else if (kind == CXCursor_ArraySubscriptExpr || sign == CXBinaryOperator_Add ||
             sign == CXBinaryOperator_Sub)
      cursor = cursor_first_child(cursor);
    else
      return clang_getNullCursor();
  }
}

// False for a row of an array, such as the `rows[i]` of `rows[i][j]`.
static bool is_whole_element(CXCursor element) {
  CXType type = clang_getCanonicalType(clang_getCursorType(element));
  return clang_getArrayElementType(type).kind == CXType_Invalid;
}

static bool points_to_volatile(CXType type) {
  type = clang_getCanonicalType(type);
  if (type.kind == CXType_LValueReference) type = clang_getPointeeType(type);
  return clang_isVolatileQualifiedType(type.kind == CXType_Pointer ? clang_getPointeeType(type)
                                                                   : type);
}

// In a template the element may have no type yet, but what it is taken from has.
static bool is_volatile(CXCursor element) {
  for (; is_element(element); element = cursor_without_conversions(cursor_first_child(element))) {
    CXType type = clang_getCanonicalType(clang_getCursorType(element));
    if (type.kind != CXType_Dependent) return clang_isVolatileQualifiedType(type);
  }
  if (clang_getCursorKind(element) == CXCursor_BinaryOperator)
    element = cursor_first_child(element);
  return points_to_volatile(clang_getCursorType(element));
}

// TRAIT_SHARED, TRAIT_GLOBAL, or 0 if it is not known. A pointer is followed to the variable that
// initialises it: one that comes from a kernel's parameter points to global memory.
static guint32 memory_of(const DeviceBody *body, CXCursor variable) {
  enum { LONGEST_CHAIN = 16 }; // `T *p = p` would go on for ever.
  for (int step = 0; step < LONGEST_CHAIN; step++) {
    enum CXCursorKind kind = clang_getCursorKind(variable);
    if (kind == CXCursor_ParmDecl) return body->is_kernel ? TRAIT_GLOBAL : 0;
    if (kind != CXCursor_VarDecl) return 0;
    if (cursor_has_child(variable, CXCursor_CUDASharedAttr)) return step == 0 ? TRAIT_SHARED : 0;
    bool is_array =
        clang_getArrayElementType(clang_getCanonicalType(clang_getCursorType(variable))).kind !=
        CXType_Invalid;
    bool is_on_device = cursor_has_child(variable, CXCursor_CUDADeviceAttr);
    // Clang refuses `extern __shared__` with a size, and drops the attribute.
    bool may_be_shared = !is_on_device && clang_Cursor_hasVarDeclExternalStorage(variable) == 1;
    if (is_array) return may_be_shared ? 0 : TRAIT_GLOBAL;
    if (is_on_device) return TRAIT_GLOBAL;
    CXCursor source = origin_of_address(clang_Cursor_getVarDeclInitializer(variable));
    while (clang_getCursorKind(source) == CXCursor_MemberRefExpr)
      source = origin_of_address(cursor_first_child(source));
    variable = clang_getCursorReferenced(source);
  }
  return 0;
}

// Returns where it recorded `cursor`, or no place.
static Place record_element(DeviceBody *body, CXCursor cursor) {
  Place nowhere = {0};
  if (!is_element(cursor) || !is_whole_element(cursor)) return nowhere;
  CXCursor reference = origin_of_address(cursor), variable = clang_getCursorReferenced(reference);
  if (clang_Cursor_isNull(variable)) return nowhere;
  g_autofree char *name = take_string(clang_getCursorSpelling(variable));
  guint32 traits = memory_of(body, variable) | (is_volatile(cursor) ? TRAIT_VOLATILE : 0);
  bool matters = traits & (TRAIT_VOLATILE | TRAIT_SHARED);
  if (!g_hash_table_add(body->variables, g_strdup(name)) && !matters) return nowhere;
  Place place = collector_used_at(body->collector, clang_getCursorLocation(reference));
  collector_add_with_range(body->collector, place,
                           (Fact){.kind = FACT_ELEMENT, .traits = traits, .text = name}, cursor);
  return place;
}

void accesses_record_element(DeviceBody *body, CXCursor cursor) {
  record_element(body, cursor);
  g_autoptr(GArray) changes = changes_by(cursor);
  for (guint i = 0; i < changes->len; i++) {
    Change change = g_array_index(changes, Change, i);
    // `s[i].x = 0` changes the element.
    while (clang_getCursorKind(change.target) == CXCursor_MemberRefExpr)
      change.target = cursor_without_parentheses(cursor_first_child(change.target));
    collector_add(record_element(body, change.target), (Fact){.kind = change.kind});
  }
}
