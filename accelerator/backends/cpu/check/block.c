#include "block.h"

_Thread_local Block *this_block ACC_CPU_TLS;

Distance block_distance_over_runs(const Block *block, Access earlier, unsigned rank) {
  Stamp stamp = access_stamp(earlier);
  const Run *run = timeline_find(stamp);
  if (!run || run->work != block->order->work)
    return order_find_unordered(block->order, stamp) ? OTHER_WORK : ORDERED;
  if (stamp < block->watch->grid_passed) return ORDERED;
  return run->block == block->index ? block_distance_within(block, earlier, rank) : OTHER_BLOCK;
}

void block_resume(void) {
  Block *block = this_block;
  block->sole_since = timeline_start_run(block->order->work, block->index);
  block->resumed = now;
}

void block_start(void) {
  Block *block = this_block;
  uint3 index = accCpuBlockIdx;
  block->index = ((uint64_t)index.z * accCpuGridDim.y + index.y) * accCpuGridDim.x + index.x;
  block_resume();
  block->started = block->barrier = block->synced = now;
  block->grid_rounds = block->join_count = 0;
  block->awaited = NULL;
  for (unsigned rank = 0; block->has_knowledge && rank < DEVICE_MAX_THREADS_PER_BLOCK; rank++)
    block->threads[rank].knowledge = block->threads[rank].last_acquired = NULL;
  block->has_knowledge = false;
}
