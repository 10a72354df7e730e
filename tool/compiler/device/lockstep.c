// Older kernels have a warp's lanes exchange values through volatile shared memory, with no
// __syncwarp. In lockstep, all lanes make one access before any makes the next. So the lanes come
// together before and after each store, and before the loads. Where lanes wait at several such
// places, those at the earliest go on, as at the end of a branch on a GPU. With --lockstep, the
// memory need not be volatile.
#include "compiler/device/device.h"
#include "compiler/ir/spin.h"
#include "compiler/ir/waits.h"

static bool may_point_to_shared(const Unit *unit, LLVMValueRef pointer, GHashTable *seen) {
  LLVMValueRef base = ir_base(pointer);
  if (!g_hash_table_add(seen, base) || ir_is(base, LLVMAlloca)) return false;
  if (LLVMIsAConstant(base)) return stand_in_is_shared(unit, base);
  // A launch cannot pass an address in shared memory.
  LLVMValueRef source = ir_is(base, LLVMLoad) ? ir_base(ir_address(base)) : NULL;
  if (source && LLVMIsAArgument(source) &&
      g_str_has_prefix(ir_name(LLVMGetParamParent(source)), SHARED_NAME))
    return false;
  if (!ir_is(base, LLVMPHI) && !ir_is(base, LLVMSelect)) return true;
  for (int i = ir_is(base, LLVMSelect); i < LLVMGetNumOperands(base); i++)
    if (may_point_to_shared(unit, LLVMGetOperand(base, i), seen)) return true;
  return false;
}

static bool may_be_shared(const Unit *unit, LLVMValueRef pointer) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  return may_point_to_shared(unit, pointer, seen);
}

static bool is_atomic(LLVMValueRef instruction) {
  return ir_is(instruction, LLVMAtomicRMW) || ir_is(instruction, LLVMAtomicCmpXchg);
}

static bool needs_lockstep(const Unit *unit, LLVMValueRef instruction) {
  bool is_access = ir_is(instruction, LLVMLoad) || ir_is(instruction, LLVMStore);
  bool is_wanted = unit->options.lockstep ? is_access || is_atomic(instruction)
                                          : is_access && LLVMGetVolatile(instruction);
  return is_wanted && may_be_shared(unit, ir_address(instruction));
}

// Clang makes one call of `tile[i + 1] = tile[i]` if the elements are structures. All lanes must
// load before any stores, so the call becomes a load and a store.
static void split_copies(const Unit *unit, LLVMValueRef function) {
  enum { TO, FROM, BYTES };
  enum { MOST_BYTES = 256 };
  EACH_INSTRUCTION (copy, function) {
    bool is_copy = LLVMIsAMemCpyInst(copy) || LLVMIsAMemMoveInst(copy);
    if (!is_copy || !LLVMIsAConstantInt(LLVMGetOperand(copy, BYTES))) continue;
    LLVMValueRef to = LLVMGetOperand(copy, TO), from = LLVMGetOperand(copy, FROM);
    guint64 bytes = LLVMConstIntGetZExtValue(LLVMGetOperand(copy, BYTES));
    if (!bytes || bytes > MOST_BYTES || !(may_be_shared(unit, to) || may_be_shared(unit, from)))
      continue;
    g_auto(LLVMBuilderRef) builder = ir_builder_before(copy);
    LLVMValueRef value =
        LLVMBuildLoad2(builder, LLVMVectorType(ir_int_type(8), (unsigned)bytes), from, "");
    LLVMSetAlignment(value, 1);
    LLVMSetAlignment(LLVMBuildStore(builder, value, to), 1);
    LLVMInstructionEraseFromParent(copy);
  }
}

static GHashTable *find_volatile_variables(const Unit *unit, LLVMValueRef function) {
  GHashTable *variables = g_hash_table_new(NULL, NULL);
  EACH_INSTRUCTION (access, function)
    if (needs_lockstep(unit, access)) g_hash_table_add(variables, ir_base(ir_address(access)));
  return variables;
}

// The pass goes through a module's functions, each after those that it calls.
typedef struct {
  Unit *unit;
  GHashTable *heights;     // Of each function that it has reached: how deep its calls can go.
  GHashTable *in_lockstep; // The functions with an access that needs it, in them or in a callee.
} Pass;

// A call of a function in lockstep counts as a store. So does an atomic operation on one of
// `variables`, though a cast has taken `volatile` off.
static bool counts_as_store(const Pass *pass, GHashTable *variables, LLVMValueRef instruction) {
  return is_atomic(instruction)
             ? g_hash_table_contains(variables, ir_base(ir_address(instruction)))
             : ir_is(instruction, LLVMCall) &&
                   g_hash_table_contains(pass->in_lockstep, ir_callee(instruction));
}

static void mark_block(const Pass *pass, GHashTable *variables, LLVMBasicBlockRef block) {
  // What other lanes may have yet to do of this block, or of those before it.
  bool has_loaded = true, has_stored = true;
  EACH_IN_BLOCK (instruction, block) {
    bool is_like_store = counts_as_store(pass, variables, instruction);
    bool is_store = is_like_store || ir_is(instruction, LLVMStore) || is_atomic(instruction);
    bool is_marked = is_like_store || needs_lockstep(pass->unit, instruction);
    if (is_marked) g_hash_table_add(pass->in_lockstep, LLVMGetBasicBlockParent(block));
    if (is_marked && (has_stored || (is_store && has_loaded))) {
      wait_add_converge(instruction);
      has_loaded = has_stored = false;
    }
    has_loaded |= ir_is(instruction, LLVMLoad);
    has_stored |= is_store || ir_is(instruction, LLVMCall);
    if (is_marked && is_store) {
      wait_add_converge(LLVMGetNextInstruction(instruction));
      has_loaded = has_stored = false;
    }
  }
}

static bool converges_at(LLVMValueRef instruction) {
  accCpuWaitKind kind;
  return wait_find(instruction, &kind) && kind == accCpuWaitConverge;
}

static bool converges_in(LLVMBasicBlockRef block) {
  EACH_IN_BLOCK (instruction, block)
    if (converges_at(instruction)) return true;
  return false;
}

// A lane that skips a branch must not get to it again, a turn ahead of the others. But lanes that
// spin may be waiting for one that has left the loop, so they yield, which in time lets it go on.
static void mark_loop(const Flow *flow, const Loop *loop) {
  bool is_needed = false;
  EACH_OF (Block *, block, loop->blocks) is_needed |= converges_in(block->ref);
  bool spins = is_needed && loop_may_spin(flow, loop);
  EACH_OF (Block *, latch, loop->header->predecessors) {
    if (!is_needed || !loop_contains(loop, latch)) continue;
    LLVMValueRef end = block_terminator(latch), last = LLVMGetPreviousInstruction(end);
    if (!last || !converges_at(last)) wait_add_converge(end);
    g_auto(LLVMBuilderRef) builder = ir_builder_before(end);
    if (spins) ir_build_call(builder, "accCpuYield", ir_void_type(), NULL, 0);
  }
}

// The fibers tell places apart, and order them, by a file and a line. A call that has been inlined
// twice is two places. One that has not been inlined passes on its caller's place. A callee's
// places come before its caller's, so lanes that have returned wait for those that have not.
static void number_places(const Unit *unit, const Flow *flow, LLVMValueRef function, int height) {
  enum { PLACES_A_HEIGHT = 1 << 20, MOST_HEIGHT = 2000 };
  LLVMValueRef file = ir_string(unit->device, ir_name(function));
  int line = MIN(height, MOST_HEIGHT) * PLACES_A_HEIGHT;
  EACH_OF (Block *, block, flow->blocks)
    EACH_IN_BLOCK (call, block->ref) {
      if (!converges_at(call) || !LLVMIsAConstant(LLVMGetOperand(call, 1))) continue;
      LLVMSetOperand(call, 0, file);
      LLVMSetOperand(call, 1, ir_int32(++line));
    }
}

static void mark_function(const Pass *pass, LLVMValueRef function, int height) {
  Unit *unit = pass->unit;
  if (unit->options.lockstep) split_copies(unit, function);
  bool converges = false;
  g_autoptr(GHashTable) variables = find_volatile_variables(unit, function);
  EACH_BLOCK (block, function) {
    mark_block(pass, variables, block);
    converges |= converges_in(block);
  }
  if (!converges) return;
  unit_run_on_function(unit, function, "unreachableblockelim,loop-simplify");
  g_autoptr(Flow) flow = unit_flow(unit, function);
  EACH_OF (Loop *, loop, flow->loops) mark_loop(flow, loop);
  number_places(unit, flow, function, height);
}

// Marks a function, once, after all that it calls. Returns its height: 0 if it calls only the
// libraries. A call through a pointer or to another source may go to any depth.
static int mark_with_callees(const Pass *pass, LLVMValueRef function) {
  enum { LIBRARY_HEIGHT = -1, UNKNOWN_HEIGHT = 100 };
  if (!function) return UNKNOWN_HEIGHT;
  void *known;
  if (g_hash_table_lookup_extended(pass->heights, function, NULL, &known))
    return GPOINTER_TO_INT(known);
  int height = 0;
  if (LLVMIsDeclaration(function)) {
    height = function_is_from_library(function) ? LIBRARY_HEIGHT : UNKNOWN_HEIGHT;
  } else {
    g_hash_table_insert(pass->heights, function, GINT_TO_POINTER(height)); // For recursion.
    EACH_INSTRUCTION (call, function) {
      if (!ir_callee(call) && !ir_is(call, LLVMCall)) continue;
      int below = mark_with_callees(pass, ir_callee(call));
      height = MAX(height, below + 1);
    }
    mark_function(pass, function, height);
  }
  g_hash_table_insert(pass->heights, function, GINT_TO_POINTER(height));
  return height;
}

void keep_lockstep(Unit *unit) {
  g_autoptr(GHashTable) heights = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) in_lockstep = g_hash_table_new(NULL, NULL);
  Pass pass = {unit, heights, in_lockstep};
  EACH_FUNCTION (function, unit->device) mark_with_callees(&pass, function);
}

void keep_lockstep_early(Unit *unit) {
  // Until this has run, a pointer to shared memory looks like any other.
  unit_run_passes(unit, unit->device,
                  unit->options.debug
                      ? "always-inline"
                      : "function(sroa),always-inline,globaldce,function(sroa,instsimplify,adce)");
  keep_lockstep(unit);
}
