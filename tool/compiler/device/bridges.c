// Thrust and the device-wide collectives are host code here, and call the program's functors. Those
// calls must reach the device's pass, with its branch of ACC_DEVICE_ARCH and its arithmetic.
//
// The passes hand over small classes differently: the host's in up to two registers, the device's
// in memory. So each call goes through a "bridge", which has the host's signature.
#include "compiler/device/device.h"

#include <string.h>

enum { REGISTER_BYTES = 8, ROOM_ALIGNMENT = 16 };

static LLVMTypeRef class_in_memory(LLVMValueRef function, unsigned parameter) {
  LLVMAttributeRef by_value = ir_find_attribute(function, parameter + 1, "byval");
  return by_value ? LLVMGetTypeAttributeValue(by_value) : NULL;
}

static bool returns_in_memory(LLVMValueRef function) {
  return LLVMCountParams(function) && ir_find_attribute(function, 1, "sret");
}

// The host does not pass an empty class at all. In IR it looks like one that has only bytes.
static bool may_be_empty(LLVMTypeRef type) {
  if (LLVMGetTypeKind(type) == LLVMArrayTypeKind) return may_be_empty(LLVMGetElementType(type));
  if (LLVMGetTypeKind(type) != LLVMStructTypeKind) return type == ir_int_type(8);
  for (unsigned i = 0; i < LLVMCountStructElementTypes(type); i++)
    if (!may_be_empty(LLVMStructGetTypeAtIndex(type, i))) return false;
  return true;
}

// Whether it has part of a class in a register. If not, it may have the class's address.
static bool is_piece(LLVMValueRef host, unsigned parameter) {
  return strstr(ir_name(LLVMGetParam(host, parameter)), ".coerce");
}

// Fills in how many of the host's parameters make up each of the device's. Returns whether they
// come out even.
static bool count_pieces(const Unit *unit, LLVMValueRef host, LLVMValueRef device, bool drops_empty,
                         unsigned *pieces) {
  unsigned next = returns_in_memory(host) && !returns_in_memory(device);
  for (unsigned i = 0; i < LLVMCountParams(device); next += pieces[i++]) {
    LLVMTypeRef type = class_in_memory(device, i);
    bool has_next = next < LLVMCountParams(host);
    pieces[i] = 1;
    if (!type &&
        (!has_next || LLVMTypeOf(LLVMGetParam(host, next)) != LLVMTypeOf(LLVMGetParam(device, i))))
      return false;
    if (!type) continue;
    gsize size = unit_size_of(unit, type);
    if (drops_empty && size <= 2 * (gsize)REGISTER_BYTES && may_be_empty(type))
      pieces[i] = 0;
    else if (has_next && is_piece(host, next))
      pieces[i] = (size + REGISTER_BYTES - 1) / REGISTER_BYTES;
    else if (!has_next || LLVMTypeOf(LLVMGetParam(host, next)) != ir_pointer_type())
      return false;
  }
  return next == LLVMCountParams(host);
}

static LLVMValueRef build_room(const Unit *unit, LLVMBuilderRef builder, LLVMTypeRef type) {
  gsize size = MAX(unit_size_of(unit, type), 2 * (gsize)REGISTER_BYTES);
  LLVMValueRef room = LLVMBuildAlloca(builder, LLVMArrayType2(ir_int_type(8), size), "");
  LLVMSetAlignment(room, ROOM_ALIGNMENT);
  return room;
}

static void build_return(const Unit *unit, LLVMBuilderRef builder, LLVMValueRef bridge,
                         LLVMValueRef result) {
  LLVMTypeRef type = LLVMGetReturnType(LLVMGlobalGetValueType(bridge));
  if (type != ir_void_type()) {
    LLVMValueRef room = build_room(unit, builder, LLVMTypeOf(result));
    LLVMBuildStore(builder, result, room);
    LLVMBuildRet(builder, LLVMBuildLoad2(builder, type, room, ""));
    return;
  }
  if (returns_in_memory(bridge) && LLVMTypeOf(result) != ir_void_type())
    LLVMSetAlignment(LLVMBuildStore(builder, result, LLVMGetParam(bridge, 0)), 1);
  LLVMBuildRetVoid(builder);
}

static void define_bridge(const Unit *unit, LLVMValueRef bridge, LLVMValueRef host,
                          LLVMValueRef device, const unsigned *pieces) {
  g_auto(LLVMBuilderRef) builder = ir_builder_at_end(ir_add_block(bridge));
  g_autofree LLVMValueRef *arguments = g_new(LLVMValueRef, LLVMCountParams(device));
  unsigned next = returns_in_memory(bridge) && !returns_in_memory(device);
  for (unsigned i = 0; i < LLVMCountParams(device); next += pieces[i++]) {
    if (!class_in_memory(device, i) || (pieces[i] && !is_piece(host, next))) {
      arguments[i] = LLVMGetParam(bridge, next);
      ir_rename(arguments[i], TEMPORARY_NAME);
      continue;
    }
    arguments[i] = build_room(unit, builder, class_in_memory(device, i));
    for (unsigned piece = 0; piece < pieces[i]; piece++)
      LLVMSetAlignment(LLVMBuildStore(builder, LLVMGetParam(bridge, next + piece),
                                      ir_build_offset(builder, arguments[i],
                                                      ir_int64((gint64)piece * REGISTER_BYTES))),
                       REGISTER_BYTES);
  }
  build_return(unit, builder, bridge, ir_build_forwarding_call(builder, device, arguments));
}

static LLVMValueRef declare_like(LLVMModuleRef module, const char *name, LLVMValueRef like) {
  LLVMValueRef function = LLVMAddFunction(module, name, LLVMGlobalGetValueType(like));
  ir_copy_parameter_attributes(function, like);
  return function;
}

// Returns its declaration in the host's module, or NULL.
static LLVMValueRef add_bridge(const Unit *unit, LLVMValueRef host, LLVMValueRef device) {
  g_autofree unsigned *pieces = g_new0(unsigned, LLVMCountParams(device));
  if (LLVMIsFunctionVarArg(LLVMGlobalGetValueType(host)) ||
      (!count_pieces(unit, host, device, false, pieces) &&
       !count_pieces(unit, host, device, true, pieces)))
    return NULL;
  g_autofree char *name = unit_shared_name("bridge", ir_name(host));
  LLVMValueRef bridge = declare_like(unit->device, name, host);
  define_bridge(unit, bridge, host, device, pieces);
  retarget_function(unit, bridge);
  return declare_like(unit->host, name, host);
}

// ---- Choosing the calls ----

static bool is_library_code(LLVMValueRef function) {
  return g_regex_match_simple("^_ZZ?NK?(6thrust|4cuda|3acc|9accDetail)", ir_name(function), 0, 0);
}

// Copying is left out, since a host_vector does that too.
static bool is_programs_operator(LLVMValueRef function) {
  g_autofree char *name = symbol_readable_name(ir_name(function));
  return !is_library_code(function) &&
         g_regex_match_simple("\\boperator(\\(\\)|==|[-+*/%<>!&|^])", name, 0, 0);
}

// A __device__ function has no host form to call. An operator that has both is taken to work for
// the device when a library calls it, since Thrust's two systems are one here.
static GPtrArray *calls_for_device(GHashTable *marks, LLVMValueRef function) {
  GPtrArray *calls = g_ptr_array_new();
  unsigned own = marks_of(marks, function);
  if (!(own & MARK_DEVICE) || ((own & MARK_HOST) && !is_programs_operator(function))) return calls;
  g_autoptr(GPtrArray) users = ir_users(function);
  EACH_OF (LLVMValueRef, call, users) {
    if (ir_callee(call) != function) continue;
    LLVMValueRef caller = ir_function_of(call);
    if (own & MARK_HOST ? is_library_code(caller) : marks_of(marks, caller) != MARK_DEVICE)
      g_ptr_array_add(calls, call);
  }
  return calls;
}

// Sources that were built for fibers call a __device__ function by the host's symbol.
static void forward_to(LLVMValueRef function, LLVMValueRef bridge) {
  g_autofree char *symbol = g_strdup(ir_name(function));
  LLVMValueRef forwarder = declare_like(LLVMGetGlobalParent(function), "", function);
  LLVMSetVisibility(forwarder, LLVMGetVisibility(function));
  LLVMReplaceAllUsesWith(function, forwarder);
  LLVMDeleteFunction(function);
  ir_rename(forwarder, symbol);
  g_auto(LLVMBuilderRef) builder = ir_builder_at_end(ir_add_block(forwarder));
  ir_build_tail(builder, bridge);
}

// A lambda's symbol has a number, which differs between the passes if only one has an earlier
// lambda.
static bool is_same_lambda(GHashTable *marks, LLVMValueRef host, GHashTable *device_marks,
                           LLVMValueRef device) {
  return device && marks_line(marks, host) == marks_line(device_marks, device);
}

static bool refuse(const char *problem, LLVMValueRef function, GError **error) {
  g_autofree char *name = symbol_readable_name(ir_name(function));
  g_set_error(error, COMPILER_ERROR, 0, "%s %s", problem, name);
  return false;
}

bool add_bridges(Unit *unit, GError **error) {
  g_autoptr(GHashTable) marks = marks_read(unit->host);
  g_autoptr(GHashTable) device_marks = marks_read(unit->device);
  // The list would keep each marked function in the object.
  LLVMValueRef list = LLVMGetNamedGlobal(unit->host, ANNOTATIONS);
  if (list) LLVMDeleteGlobal(list);
  g_autoptr(GPtrArray) defined = g_ptr_array_new();
  EACH_FUNCTION (function, unit->host)
    if (!LLVMIsDeclaration(function)) g_ptr_array_add(defined, function);
  EACH_OF (LLVMValueRef, function, defined) {
    g_autoptr(GPtrArray) calls = calls_for_device(marks, function);
    bool is_exported =
        marks_of(marks, function) == MARK_DEVICE && LLVMGetLinkage(function) == LLVMExternalLinkage;
    if (!calls->len && !is_exported) continue;
    LLVMValueRef device = LLVMGetNamedFunction(unit->device, ir_name(function));
    if (g_regex_match_simple("Ul.*E\\d*_cl", ir_name(function), 0, 0) &&
        !is_same_lambda(marks, function, device_marks, device))
      return refuse("only one pass has a lambda that comes before", function, error);
    // Only the host's pass has it, or calls it.
    if (!device || LLVMIsDeclaration(device)) continue;
    LLVMValueRef bridge = add_bridge(unit, function, device);
    if (!bridge) return refuse("host code cannot pass its arguments to", function, error);
    EACH_OF (LLVMValueRef, call, calls) LLVMSetOperand(call, LLVMGetNumOperands(call) - 1, bridge);
    if (is_exported) forward_to(function, bridge);
  }
  return true;
}
