// A warp's lanes leave a shuffle, a vote or a matrix instruction together, and a GPU keeps them so.
// Code that is written for one warp often relies on that, although CUDA does not promise it:
//
//   mma(sums, a, b);
//   tile[row_of(lane)] = sums[0];
//   if (warps > 1) __syncthreads();   // No __syncwarp() otherwise.
//   out[lane] = tile[lane];
//
// So from such a call to the block's next barrier, the lanes come together between a store to a
// __shared__ variable and a later access that may be to another lane's element. Only accesses in
// one turn of a loop are compared, which spares loops whose lanes each keep to their own elements.
#include "compiler/device/device.h"
#include "compiler/device/ptx_statement.h"
#include "compiler/ir/waits.h"

// The stores to one variable since the lanes last came together.
typedef struct {
  LLVMValueRef variable;
  LLVMValueRef last;
  bool has_one_address;
} Stores;

typedef struct {
  bool follows_exchange;
  GArray *stores; // Of Stores.
} State;

static void state_clear(void *state) { g_array_unref(((State *)state)->stores); }

static Stores *stores_to(const State *state, LLVMValueRef variable) {
  for (guint i = 0; i < state->stores->len; i++) {
    Stores *stores = &g_array_index(state->stores, Stores, i);
    if (stores->variable == variable) return stores;
  }
  return NULL;
}

static void add_stores(State *state, Stores added) {
  Stores *known = stores_to(state, added.variable);
  if (!known) {
    g_array_append_val(state->stores, added);
    return;
  }
  added.has_one_address &=
      known->has_one_address && ir_address(known->last) == ir_address(added.last);
  *known = added;
}

// Whether the lanes hand each other values at `instruction`. __syncwarp brings a constant.
static bool exchanges_values(LLVMValueRef instruction) {
  accCpuWaitKind kind;
  if (!wait_find(instruction, &kind)) return false;
  return kind == accCpuWaitShuffle || kind == accCpuWaitBallot ||
         (kind == accCpuWaitMeet && !LLVMIsAConstant(LLVMGetOperand(instruction, 1)));
}

// A bulky source keeps its matrix instructions as calls.
static bool calls_exchange(LLVMValueRef call) {
  if (!ir_calls(call, PTX_STATEMENT_NAME)) return false;
  EACH_INSTRUCTION (instruction, ir_callee(call))
    if (exchanges_values(instruction)) return true;
  return false;
}

// A store conflicts only if a branch lies between, as when one lane overwrites what all have
// stored.
static bool conflicts(const Flow *flow, const Stores *stores, LLVMValueRef access) {
  if (stores->has_one_address && ir_address(stores->last) == ir_address(access)) return false;
  const Block *earlier = flow_block_of(flow, stores->last), *later = flow_block_of(flow, access);
  return ir_is(access, LLVMLoad) || (earlier != later && block_dominates(earlier, later));
}

// The lanes meet before `access`, or before the loops around it that `store` is not in.
static LLVMValueRef meeting_place(const Flow *flow, LLVMValueRef store, LLVMValueRef access) {
  LLVMValueRef place = access;
  const Block *earlier = flow_block_of(flow, store);
  for (const Loop *loop = flow_block_of(flow, access)->loop; loop && !loop_contains(loop, earlier);
       loop = loop->parent)
    if (loop->header->dominator->index >= earlier->index)
      place = block_terminator(loop->header->dominator);
  return place;
}

static void follow_access(const Unit *unit, const Flow *flow, State *state, LLVMValueRef access) {
  LLVMValueRef variable = ir_base(ir_address(access));
  if (!LLVMIsAConstant(variable) || !stand_in_is_shared(unit, variable)) return;
  const Stores *stores = stores_to(state, variable);
  if (stores && conflicts(flow, stores, access)) {
    wait_add_converge(meeting_place(flow, stores->last, access));
    g_array_set_size(state->stores, 0);
  }
  if (ir_is(access, LLVMStore)) add_stores(state, (Stores){variable, access, true});
}

static void follow_block(const Unit *unit, const Flow *flow, const Block *block, State *state) {
  EACH_IN_BLOCK (instruction, block->ref) {
    accCpuWaitKind kind;
    bool waits = wait_find(instruction, &kind);
    bool exchanges = exchanges_values(instruction) || calls_exchange(instruction);
    if (waits || exchanges) g_array_set_size(state->stores, 0);
    if (waits && (kind == accCpuWaitBarrier || kind == accCpuWaitCount))
      state->follows_exchange = false;
    state->follows_exchange |= exchanges;
    bool is_access = ir_is(instruction, LLVMLoad) || ir_is(instruction, LLVMStore);
    // keep_lockstep sees to the volatile ones.
    if (state->follows_exchange && is_access && !LLVMGetVolatile(instruction))
      follow_access(unit, flow, state, instruction);
  }
}

// What the blocks before `block` have left. `states` has a State for each of those.
static State state_at_start(const GArray *states, const Block *block) {
  State state = {false, g_array_new(false, false, sizeof(Stores))};
  EACH_OF (Block *, predecessor, block->predecessors) {
    if (predecessor->index >= block->index) continue;
    const State *before = &g_array_index(states, State, predecessor->index);
    state.follows_exchange |= before->follows_exchange;
    for (guint i = 0; i < before->stores->len; i++)
      add_stores(&state, g_array_index(before->stores, Stores, i));
  }
  return state;
}

static bool has_exchange(LLVMValueRef function) {
  EACH_INSTRUCTION (instruction, function)
    if (exchanges_values(instruction) || calls_exchange(instruction)) return true;
  return false;
}

void order_warp_stores(Unit *unit) {
  EACH_FUNCTION (function, unit->device) {
    if (!has_exchange(function)) continue;
    g_autoptr(Flow) flow = unit_flow(unit, function);
    g_autoptr(GArray) states = g_array_new(false, false, sizeof(State));
    g_array_set_clear_func(states, state_clear);
    EACH_OF (Block *, block, flow->blocks) {
      State state = state_at_start(states, block);
      follow_block(unit, flow, block, &state);
      g_array_append_val(states, state);
    }
  }
}
