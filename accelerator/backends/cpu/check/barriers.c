#include "barriers.h"

#include "complaints.h"
#include "waits.h"

#include <string.h>

void accCpuCheckBarrier(accCpuSite *barrier) {
  Block *block = this_block;
  // A declared barrier is PTX's bar.sync, for which warps may meet at different instructions.
  if (!block || block->awaited == barrier || block->threads[running_rank()].declared) return;
  if (block->awaited) {
    complain_of_barrier(block->awaited, block->awaiting_rank, barrier, running_rank());
    return;
  }
  block->awaited = barrier;
  block->awaiting_rank = running_rank();
}

void accCpuCheckPassed(accCpuSite *barrier) {
  Block *block = this_block;
  if (!block) return;
  Join *join = block->joins;
  while (join < block->joins + block->join_count && join->barrier != barrier) join++;
  if (join == block->joins + MOST_JOINS) return;
  unsigned rank = running_rank();
  if (join == block->joins + block->join_count) {
    block->join_count++;
    join->barrier = barrier;
    join->furthest = rank;
    memset(join->passes, 0, this_worker->grid->block_threads * sizeof *join->passes);
  }
  if (++join->passes[rank] > join->passes[join->furthest]) join->furthest = rank;
}

// A thread has skipped the barrier if it has passed the join more often than one that waits there.
// Having passed it at all is not enough: in a loop, the threads that wait passed it too, after the
// previous round's barrier, and in each round in which all of them skipped it.
void barriers_pass(void) {
  Block *block = this_block;
  for (const Join *join = block->joins; join < block->joins + block->join_count; join++)
    if (join->barrier == block->awaited &&
        join->passes[join->furthest] > join->passes[block->awaiting_rank])
      complain_of_barrier(block->awaited, block->awaiting_rank, NULL, join->furthest);
  block->awaited = NULL;
  block->join_count = 0;
  waits_pass_barrier();
}
