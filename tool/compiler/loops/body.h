// A kernel on its way to loops.
//
// Its code is copied into one function, the "step", which has the thread's indices as parameters.
// The step is then made resumable: it starts at the place that it is given, and returns the next
// one that it reaches. Each place gets a function that calls the step in a loop over threads. With
// the place a constant, inlining leaves only that place's "region" of the code in the loop.
#pragma once

#include "compiler/ir/unit.h"

// The form of branches and loops that the passes here count on.
#define LOOP_FORM_PASSES "break-crit-edges,loop-simplify,lcssa"

enum { MOST_GUARDS = 4 };

typedef enum {
  STEP_PLACE,
  STEP_GUARD, // The value of each of the region's guards.
  STEP_LAST_GUARD = STEP_GUARD + MOST_GUARDS - 1,
  STEP_FRAME,
  STEP_ARGUMENTS,
  STEP_STATIC_SHARED,
  STEP_DYNAMIC_SHARED,
  STEP_SCALARS_IN, // As the region found them.
  STEP_SCALARS_OUT,
  STEP_SLOTS,
  STEP_SLOT_STRIDE,
  STEP_RANK,
  STEP_X, // Then the rest of threadIdx, and blockIdx, blockDim and gridDim.
  STEP_Y,
  STEP_Z,
  STEP_BLOCK_INDEX,
  STEP_PARAMETER_COUNT = STEP_BLOCK_INDEX + 9
} StepParameter;

// What differs between the threads of a block. The arrays have an element for each Block.
typedef struct {
  GHashTable *varying; // The values that may.
  bool *reaches_wait;
  bool *apart;          // Some live threads may be elsewhere, or in another turn of a loop.
  bool *together_after; // Whether all live threads go on together from the block's wait.
  bool has_parted_barrier;
  Block **join; // Where the threads that this block's branch parts meet again, or NULL.
} Uniformity;

// A value that is needed after a wait.
typedef struct {
  LLVMValueRef value;
  LLVMTypeRef type;   // In memory.
  GPtrArray *regions; // Those that start with it.
  bool is_uniform, is_in_loop, has_scalar, has_slot;
  gsize scalar, slot; // Offsets.
} Kept;

typedef struct {
  guint place;
  LLVMValueRef wait; // NULL for the kernel's start.
  accCpuWaitKind kind;
  bool together;
  Block *start;
  GPtrArray *blocks; // In the flow's order.
  bool is_direct;    // Its threads are all the live ones, and all get to one place.
  GPtrArray *guards; // The branches by which to split the loop over threads.
  GPtrArray *kept;   // Of Kept: what it starts with.
} Region;

typedef struct {
  bool whole_warp, narrow, has_result;
} WaitNeeds;

typedef struct {
  Unit *unit;
  Kernel *kernel;
  LLVMValueRef step;
  Flow *flow;
  Uniformity uniformity;
  GHashTable *ordered;    // Accesses that the threads must make one after another.
  GHashTable *unsteady;   // Loads that may give each thread another value, whatever their address.
  GHashTable *wait_needs; // By wait.
  bool reads_offers;      // Whether any code reads what other lanes brought to a meeting.
  GPtrArray *regions;     // By place.
  Region **region_at;     // By the index of the block where it starts.
  GPtrArray *kept;
} Body;

LLVMValueRef body_parameter(const Body *body, StepParameter parameter);

// ---- step.c ----

// Adds the step. It only calls the kernel's thread, until that is inlined.
void step_add(Body *body);
// Why the kernel cannot run as loops, or NULL.
const char *step_find_obstacle(Body *body);
// Has the step use its parameters, in place of the stand-ins and of libacc_cpu.
void step_bind(Body *body);
// The thread's element of one of the frame's arrays of `unsigned`, given by its offset.
LLVMValueRef frame_element(LLVMBuilderRef builder, LLVMValueRef frame, gsize array,
                           LLVMValueRef rank);

// ---- halves.c ----

// Replaces the calls that convert between half and float.
void use_half_instructions(Body *body);

// ---- atomics.c ----

// Makes atomic operations on shared memory into plain ones.
void relax_shared_accesses(Body *body);

// ---- exchanges.c ----

// Has each wait leave its operands in the frame, and take its result from there.
void exchange_through_frame(Body *body);
// Completes the region's wait, once it is known who comes to it, and describes it for libacc_cpu.
Place exchange_finish(const Body *body, const Region *region);

// ---- uniformity.c ----

// Computes `flow` and `uniformity` anew. It splits blocks so that each wait ends one.
void body_analyse(Body *body);
void body_forget_analysis(Body *body);
bool body_varies(const Body *body, LLVMValueRef value);
// The wait that ends the block, or NULL.
LLVMValueRef block_wait(const Block *block);

// ---- races.c ----

// Adds to `unsteady` the uniform loads that other threads' stores may overtake.
void allow_for_races(Body *body);

// ---- repeatable.c ----

// Whether an instruction is cheap, and gives the same value whenever its operands do.
bool is_repeatable(const Body *body, LLVMValueRef value);

// ---- recompute.c ----

// Has later regions compute addresses and indices again, so that the vectoriser sees their form.
void recompute_after_waits(Body *body);

// ---- stride.c ----

#define STRIDE_UNKNOWN G_MININT64
// By how much a value grows from one thread to the next in x. For a pointer, that is in bytes.
gint64 stride_of(const Body *body, LLVMValueRef value);
// Whether it is a sum, in either of the forms that LLVM has for that.
bool adds_operands(LLVMValueRef value);

// A phi that is `start` at first, and then `next`, which adds a uniform `increment` to it.
typedef struct {
  LLVMValueRef start, increment, next;
  unsigned back; // Which incoming value `next` is.
} Counting;
bool counting_of(const Body *body, LLVMValueRef phi, Counting *counting);
// The phi's value, when its increments so far add up to `done`.
LLVMValueRef counting_build(LLVMBuilderRef builder, const Counting *counting, LLVMValueRef done);
// Whether neighbouring threads take neighbouring elements in each turn, as in a grid-stride loop.
bool loop_is_shared_out(const Body *body, const Loop *loop);
bool loop_has_wait(const Loop *loop);
// Makes each varying counter of a loop that has a wait the sum of its start and a uniform one.
void split_counters(Body *body);

// ---- turns.c ----

// Has all threads stay in a loop that they share out, until the last has ended it.
void take_turns_together(Body *body);

// ---- obstacles.c ----

// The instructions before which a cut would part much work from what cannot be vectorised.
GPtrArray *places_beside_obstacles(const Body *body);

// ---- cuts.c ----

// Adds places that no wait asks for, where they give simpler loops.
void add_cuts(Body *body);

// ---- regions.c ----

// Fills `regions`. Returns false if they would have too much code.
bool find_regions(Body *body);
void region_free(void *data);
// The region that starts after the block's wait, or NULL if it has none.
const Region *region_after(const Body *body, const Block *block);
gsize count_instructions(const GPtrArray *blocks);

// ---- storage.c ----

// Gives each thread its own copy of the step's local variables, in the slots.
void move_locals_to_slots(Body *body);
// The regions that start with `value` needed. The caller frees the array.
GPtrArray *regions_needing(const Body *body, LLVMValueRef value);
// Fills `kept`, and each region's.
void plan_storage(Body *body);
void kept_free(void *data);
bool kept_is_scalar_in(const Kept *kept, const Region *region);
LLVMValueRef kept_load_scalar(LLVMBuilderRef builder, const Kept *kept, LLVMValueRef scalars);
// Makes the step resumable. The analysis no longer holds after that.
void make_resumable(Body *body);

// ---- guard.c ----

void guards_choose(const Body *body, Region *region);
// Whether the points at which their values change are the same in every row.
bool guards_split_rows_alike(const Body *body, const Region *region);
// Evaluates them for the thread that `arguments` give the step, and adds their values to those.
// Lowers `*count` to a number of threads from that one on for which the values are the same.
void guards_build(const Body *body, const Region *region, LLVMBuilderRef builder,
                  LLVMValueRef *arguments, LLVMValueRef *count);
// Has the step take each guard's value from its parameter.
void guards_apply(const Body *body);

// ---- vectors.c ----

// Whether the region knows a thread only by its rank, so that the whole block can be one row.
bool region_is_flat(const Body *body, const Region *region);
// Whether its rows may be short, and it is sure to gain from vectors.
bool region_wants_short_vectors(const Body *body, const Region *region);
bool can_be_vectorised(const Body *body, LLVMValueRef instruction);
// Whether it has no inner loop, and all its instructions can be vectorised.
bool loop_suits_vectors(const Body *body, const Loop *loop);
// Whether neighbouring threads load or store neighbouring values.
bool is_consecutive(const Body *body, LLVMValueRef access);

// ---- extremes.c ----

void make_extremes_reducible(LLVMValueRef function);

// ---- division.c ----

void divide_in_doubles(LLVMValueRef step);

// ---- thread_loop.c ----

// Adds the function of the region's place.
LLVMValueRef thread_loop_add(const Body *body, const Region *region);
