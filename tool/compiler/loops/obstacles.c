// One atomic operation, library call or inner loop keeps a whole region from being vectorised.
// Where much other work lies beside it, a cut gives that work a loop of its own.
#include "compiler/loops/body.h"

// Less does not repay the slots and the call.
enum { LEAST_WORK = 50 };

// Instructions in the flow's order, between two obstacles or waits.
typedef struct {
  GPtrArray *instructions;
  guint work;
  bool follows_obstacle;
} Stretch;

static bool is_in_plain_loop(const Block *block) {
  return block->loop && !loop_has_wait(block->loop);
}

// Notes the places at its ends, if it has work enough. `obstacle` is the block of one that ends it.
static void end_stretch(const Body *body, Stretch *stretch, const Block *obstacle,
                        GPtrArray *places) {
  GPtrArray *all = stretch->instructions;
  const Block *last = all->len ? flow_block_of(body->flow, all->pdata[all->len - 1]) : NULL;
  LLVMValueRef start = NULL, end = NULL;
  for (guint i = 0; stretch->work >= LEAST_WORK && i < all->len; i++) {
    const Block *block = flow_block_of(body->flow, all->pdata[i]);
    if (!start && block_dominates(block, last)) start = all->pdata[i];
    if (obstacle && block_dominates(block, obstacle)) end = all->pdata[i];
  }
  if (start && stretch->follows_obstacle) g_ptr_array_add(places, start);
  if (end) g_ptr_array_add(places, LLVMIsATerminatorInst(end) ? end : LLVMGetNextInstruction(end));
  g_ptr_array_set_size(all, 0);
  *stretch = (Stretch){all, 0, obstacle != NULL};
}

GPtrArray *places_beside_obstacles(const Body *body) {
  GPtrArray *places = g_ptr_array_new();
  g_autoptr(GPtrArray) instructions = g_ptr_array_new();
  Stretch stretch = {.instructions = instructions};
  EACH_OF (Block *, block, body->flow->blocks) {
    if (is_in_plain_loop(block)) {
      end_stretch(body, &stretch, block, places);
      continue;
    }
    EACH_IN_BLOCK (instruction, block->ref) {
      if (instruction == block_wait(block)) {
        end_stretch(body, &stretch, NULL, places);
        break;
      }
      if (!can_be_vectorised(body, instruction)) {
        end_stretch(body, &stretch, block, places);
      } else if (!ir_is(instruction, LLVMPHI) && !ir_is(instruction, LLVMAlloca)) {
        g_ptr_array_add(instructions, instruction);
        stretch.work += body_varies(body, instruction) && !is_repeatable(body, instruction);
      }
    }
  }
  end_stretch(body, &stretch, NULL, places);
  return places;
}
