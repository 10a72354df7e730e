// Each check returns the address that its access then uses.
#include "compiler/check/check.h"

#include "compiler/device/device.h"

#define ACCESS_CHECK "accCpuCheckAccess"
#define RANGE_CHECK "accCpuCheckRange"

// A GPU has no wider access.
enum { WIDEST_ALIGNMENT = 16 };

bool is_access_check(LLVMValueRef value) {
  return ir_calls(value, ACCESS_CHECK) || ir_calls(value, RANGE_CHECK);
}

static bool needs_no_check(LLVMValueRef address) {
  LLVMValueRef base = ir_base(address);
  return is_access_check(base) || (LLVMIsAGlobalVariable(base) && stand_in_index(base) >= 0);
}

// ---- Copies and fills ----

// The alignment is that of the type, as for `float4 v = data[i]`.
static gsize alignment_of_argument(LLVMValueRef call, unsigned index) {
  LLVMAttributeRef aligned =
      LLVMGetCallSiteEnumAttribute(call, index + 1, ir_attribute_kind("align"));
  return aligned ? MIN(LLVMGetEnumAttributeValue(aligned), WIDEST_ALIGNMENT) : 1;
}

static void check_range(const Unit *unit, LLVMValueRef call, unsigned index, LLVMValueRef count,
                        unsigned flags, LLVMValueRef source) {
  LLVMValueRef address = LLVMGetOperand(call, index);
  if (needs_no_check(address)) return;
  g_auto(LLVMBuilderRef) builder = ir_builder_before(call);
  LLVMValueRef bytes = LLVMBuildZExtOrBitCast(builder, count, ir_int_type(64), "");
  if (address_is_local(address)) {
    LLVMSetOperand(call, index, build_local_check(unit, call, address, bytes, flags));
    return;
  }
  gsize alignment = alignment_of_argument(call, index);
  // A part of an object needs no more than its own size.
  if (LLVMIsAConstantInt(bytes))
    alignment = 1ULL << __builtin_ctzll(LLVMConstIntGetZExtValue(bytes) | alignment);
  LLVMValueRef arguments[] = {
      site_add(unit, call, 0, alignment, flags | (source ? accCpuSiteStoresOperand : 0)), address,
      ir_base(address), bytes, source ? source : LLVMConstNull(ir_pointer_type())};
  LLVMSetOperand(
      call, index,
      ir_build_call(builder, RANGE_CHECK, ir_pointer_type(), arguments, G_N_ELEMENTS(arguments)));
}

// The C library's functions that give a result through a pointer.
static void check_results(const Unit *unit, LLVMValueRef call) {
  static const struct {
    const char *name;
    unsigned argument, bytes;
  } results[] = {{"sincosf", 1, 4}, {"sincosf", 2, 4}, {"sincos", 1, 8}, {"sincos", 2, 8},
                 {"modff", 1, 4},   {"modf", 1, 8},    {"frexpf", 1, 4}, {"frexp", 1, 4},
                 {"remquof", 2, 4}, {"remquo", 2, 4}};
  for (gsize i = 0; i < G_N_ELEMENTS(results); i++)
    if (g_str_equal(ir_name(ir_callee(call)), results[i].name))
      check_range(unit, call, results[i].argument, ir_int64(results[i].bytes), accCpuSiteWrites,
                  NULL);
}

void check_ranges(const Unit *unit, LLVMValueRef function) {
  enum { TO, FROM, BYTES };
  EACH_INSTRUCTION (call, function) {
    if (ir_callee(call) && LLVMIsDeclaration(ir_callee(call))) check_results(unit, call);
    if (!LLVMIsAMemIntrinsic(call)) continue;
    LLVMValueRef bytes = LLVMGetOperand(call, BYTES);
    bool is_copy = !LLVMIsAMemSetInst(call);
    if (is_copy) check_range(unit, call, FROM, bytes, accCpuSiteReads, NULL);
    check_range(unit, call, TO, bytes, accCpuSiteWrites,
                is_copy ? LLVMGetOperand(call, FROM) : NULL);
  }
}

void drop_local_ranges(const Unit *unit, LLVMValueRef function) {
  enum { SITE, ADDRESS, BASE, BYTES };
  enum { FLAGS_FIELD = 5 };
  EACH_INSTRUCTION (call, function) {
    if (!ir_calls(call, RANGE_CHECK)) continue;
    LLVMValueRef address = LLVMGetOperand(call, ADDRESS);
    LLVMValueRef site = LLVMGetInitializer(LLVMGetOperand(call, SITE));
    unsigned flags = (unsigned)LLVMConstIntGetZExtValue(LLVMGetOperand(site, FLAGS_FIELD));
    if (needs_no_check(address))
      ir_replace(call, address);
    else if (address_is_local(address))
      ir_replace(call, build_local_check(unit, call, address, LLVMGetOperand(call, BYTES), flags));
    else
      LLVMSetOperand(call, BASE, ir_base(address));
  }
}

// ---- Loads, stores and atomic operations ----

static bool decides_branch(LLVMValueRef load) {
  enum { MOST_VALUES = 64 };
  g_autoptr(GPtrArray) values = g_ptr_array_new();
  g_ptr_array_add(values, load);
  EACH_OF (LLVMValueRef, value, values)
    EACH_USE (use, value) {
      LLVMValueRef user = LLVMGetUser(use);
      if (ir_is(user, LLVMBr) || ir_is(user, LLVMSwitch)) return true;
      if (values->len < MOST_VALUES && !g_ptr_array_find(values, user, NULL))
        g_ptr_array_add(values, user);
    }
  return false;
}

// A store to a bit-field first loads its neighbours. Clang names the step that clears the field.
static bool only_keeps_other_bits(LLVMValueRef load) {
  g_autoptr(GPtrArray) users = ir_users(load);
  if (users->len != 1) return false;
  LLVMValueRef user = users->pdata[0];
  if (!g_str_has_prefix(ir_name(user), "bf.clear")) return false;
  g_autoptr(GPtrArray) next = ir_users(user);
  return next->len == 1 &&
         (g_str_has_prefix(ir_name(next->pdata[0]), "bf.set") || ir_is(next->pdata[0], LLVMStore));
}

static unsigned flags_of_update(LLVMValueRef update) {
  switch (LLVMGetAtomicRMWBinOp(update)) {
  case LLVMAtomicRMWBinOpXchg: return accCpuSiteStoresOperand | accCpuSiteMayBeUnset;
  case LLVMAtomicRMWBinOpAdd:
  case LLVMAtomicRMWBinOpSub:
  case LLVMAtomicRMWBinOpOr:
  case LLVMAtomicRMWBinOpXor: return accCpuSiteAddsOperand;
  default: return 0;
  }
}

static unsigned flags_of(LLVMValueRef access) {
  bool compares = ir_is(access, LLVMAtomicCmpXchg);
  LLVMAtomicOrdering order =
      compares ? LLVMGetCmpXchgSuccessOrdering(access) : LLVMGetOrdering(access);
  unsigned flags = order >= LLVMAtomicOrderingRelease ? accCpuSiteReleases : 0;
  if (order != LLVMAtomicOrderingNotAtomic)
    flags |= accCpuSiteAtomic;
  else if (LLVMGetVolatile(access))
    flags |= accCpuSiteVolatile;
  if (ir_is(access, LLVMStore)) return flags | accCpuSiteWrites | accCpuSiteStoresOperand;
  if (!ir_is(access, LLVMLoad))
    return flags | accCpuSiteReads | accCpuSiteWrites |
           (compares ? accCpuSiteComparesOperand : flags_of_update(access));
  if (flags & accCpuSiteVolatile && decides_branch(access)) flags |= accCpuSitePolls;
  return flags | accCpuSiteReads | (only_keeps_other_bits(access) ? accCpuSiteMayBeUnset : 0);
}

// NULL if the value does not fit.
static LLVMValueRef build_bits(const Unit *unit, LLVMBuilderRef builder, LLVMValueRef value) {
  LLVMTypeRef type = LLVMTypeOf(value), bits = ir_int_type(64);
  LLVMTypeKind kind = LLVMGetTypeKind(type);
  gsize bytes = unit_size_of(unit, type);
  if (kind == LLVMPointerTypeKind) return LLVMBuildPtrToInt(builder, value, bits, "");
  if (bytes > sizeof(guint64) || kind == LLVMStructTypeKind || kind == LLVMArrayTypeKind ||
      kind == LLVMVectorTypeKind)
    return NULL;
  if (kind != LLVMIntegerTypeKind)
    value = LLVMBuildBitCast(builder, value, ir_int_type(8 * (unsigned)bytes), "");
  return LLVMBuildZExtOrBitCast(builder, LLVMBuildFreeze(builder, value, ""), bits, "");
}

static void check_access(const Unit *unit, LLVMValueRef access) {
  bool is_store = ir_is(access, LLVMStore);
  LLVMValueRef address = ir_address(access);
  LLVMValueRef operand = ir_is(access, LLVMLoad) ? NULL : LLVMGetOperand(access, !is_store);
  gsize bytes = LLVMStoreSizeOfType(LLVMGetModuleDataLayout(unit->device),
                                    LLVMTypeOf(operand ? operand : access));
  unsigned flags = flags_of(access);
  if (!bytes) return;
  if (address_is_local(address)) {
    if (!(flags & accCpuSiteAtomic)) LLVMSetAlignment(access, 1);
    LLVMSetOperand(access, is_store,
                   build_local_check(unit, access, address, ir_int64((gint64)bytes), flags));
    return;
  }
  g_auto(LLVMBuilderRef) builder = ir_builder_before(access);
  LLVMValueRef bits = operand ? build_bits(unit, builder, operand) : NULL;
  if (!bits)
    flags &= ~(accCpuSiteStoresOperand | accCpuSiteComparesOperand | accCpuSiteAddsOperand);
  gsize alignment = 1ULL << __builtin_ctzll(bytes | LLVMGetAlignment(access) | WIDEST_ALIGNMENT);
  LLVMValueRef arguments[] = {site_add(unit, access, bytes, alignment, flags), address,
                              ir_base(address), bits ? bits : ir_int64(0)};
  LLVMSetOperand(
      access, is_store,
      ir_build_call(builder, ACCESS_CHECK, ir_pointer_type(), arguments, G_N_ELEMENTS(arguments)));
  LLVMSetAlignment(access, (unsigned)alignment);
}

// A GPU mostly keeps a local variable in registers, where a misaligned access does no harm. So it
// is not reported, and must not fault in an aligned vector instruction here.
static void forget_alignment(LLVMValueRef copy) {
  for (unsigned index = 1; index <= 2; index++)
    LLVMRemoveCallSiteEnumAttribute(copy, index, ir_attribute_kind("align"));
}

// `inbounds` would let LLVM assume that there is nothing to find.
void check_accesses(const Unit *unit, LLVMValueRef function) {
  EACH_INSTRUCTION (instruction, function)
    if (ir_is(instruction, LLVMGetElementPtr))
      LLVMGEPSetNoWrapFlags(instruction, 0);
    else if (LLVMIsAMemIntrinsic(instruction))
      forget_alignment(instruction);
    else if (ir_address(instruction) && !needs_no_check(ir_address(instruction)))
      check_access(unit, instruction);
}
