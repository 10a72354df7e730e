// A region is the code that a thread can run from one place without a wait.
#include "compiler/ir/waits.h"
#include "compiler/loops/body.h"

// Code that several places lead to is compiled once for each.
enum { MOST_GROWTH = 12, FREE_INSTRUCTIONS = 20000 };

// Where the threads go from a block: a region's place, or one of these.
enum { NOWHERE = -1, SEVERAL = -2 };

void region_free(void *data) {
  Region *region = data;
  g_ptr_array_unref(region->blocks);
  g_ptr_array_unref(region->guards);
  g_ptr_array_unref(region->kept);
  g_free(region);
}

static void add_region(Body *body, const Block *waiting) {
  Region *region = g_new(Region, 1);
  *region =
      (Region){.place = body->regions->len,
               .wait = waiting ? block_wait(waiting) : NULL,
               .together = !waiting || body->uniformity.together_after[waiting->index],
               .start = waiting ? waiting->successors->pdata[0] : body->flow->blocks->pdata[0],
               .blocks = g_ptr_array_new(),
               .guards = g_ptr_array_new(),
               .kept = g_ptr_array_new()};
  if (waiting) wait_find(region->wait, &region->kind);
  g_ptr_array_add(body->regions, region);
  body->region_at[region->start->index] = region;
}

const Region *region_after(const Body *body, const Block *block) {
  if (!block_wait(block)) return NULL;
  return body->region_at[((Block *)block->successors->pdata[0])->index];
}

static void find_blocks(const Body *body, Region *region) {
  g_autofree bool *within = g_new0(bool, body->flow->blocks->len);
  g_autoptr(GPtrArray) pending = g_ptr_array_new();
  g_ptr_array_add(pending, region->start);
  EACH_OF (Block *, block, pending) {
    if (!within[block->index] && !block_wait(block))
      g_ptr_array_extend(pending, block->successors, NULL, NULL);
    within[block->index] = true;
  }
  EACH_OF (Block *, block, body->flow->blocks)
    if (within[block->index]) g_ptr_array_add(region->blocks, block);
}

static int either(int a, int b) {
  if (a == NOWHERE || b == NOWHERE) return a == NOWHERE ? b : a;
  return a == b ? a : SEVERAL;
}

static int destination_of(const Body *body, const Block *block, const int *destinations) {
  g_assert(block);
  if (block_wait(block)) return (int)region_after(body, block)->place;
  int destination = ir_is(block_terminator(block), LLVMRet) ? accCpuReturned : NOWHERE;
  EACH_OF (Block *, successor, block->successors)
    destination = either(destination, destinations[successor->index]);
  return destination;
}

static int *find_destinations(const Body *body) {
  GPtrArray *blocks = body->flow->blocks;
  int *destinations = g_new(int, blocks->len);
  for (guint i = 0; i < blocks->len; i++) destinations[i] = NOWHERE;
  for (bool changed = true; changed;) {
    changed = false;
    for (guint i = blocks->len; i > 0; i--) {
      int destination = destination_of(body, blocks->pdata[i - 1], destinations);
      changed |= destination != destinations[i - 1];
      destinations[i - 1] = destination;
    }
  }
  return destinations;
}

// Threads that a branch parts may join again before a uniform one picks their place.
static bool may_send_apart(const Body *body, const Block *block, const int *destinations) {
  if (!body_varies(body, block_terminator(block)) || destinations[block->index] != SEVERAL)
    return false;
  const Block *join = body->uniformity.join[block->index];
  g_autofree bool *seen = g_new0(bool, body->flow->blocks->len);
  g_autoptr(GPtrArray) pending = g_ptr_array_copy(block->successors, NULL, NULL);
  EACH_OF (Block *, next, pending) {
    if (next == join || seen[next->index]) continue;
    if (block_wait(next) || ir_is(block_terminator(next), LLVMRet)) return true;
    seen[next->index] = true;
    g_ptr_array_extend(pending, next->successors, NULL, NULL);
  }
  return false;
}

static bool is_direct(const Body *body, const Region *region, const int *destinations) {
  EACH_OF (Block *, block, region->blocks) {
    const Region *next = region_after(body, block);
    if ((next && !next->together) || may_send_apart(body, block, destinations)) return false;
  }
  return region->together;
}

gsize count_instructions(const GPtrArray *blocks) {
  gsize count = 0;
  EACH_OF (Block *, block, blocks)
    EACH_IN_BLOCK (instruction, block->ref) count++;
  return count;
}

bool find_regions(Body *body) {
  body->region_at = g_new0(Region *, body->flow->blocks->len);
  add_region(body, NULL);
  EACH_OF (Block *, block, body->flow->blocks)
    if (block_wait(block)) add_region(body, block);
  g_autofree int *destinations = find_destinations(body);
  gsize size = 0;
  EACH_OF (Region *, region, body->regions) {
    find_blocks(body, region);
    region->is_direct = is_direct(body, region, destinations);
    size += count_instructions(region->blocks);
  }
  return size <= FREE_INSTRUCTIONS + MOST_GROWTH * count_instructions(body->flow->blocks);
}
