#include "barriers.h"

#include "complaints.h"

void accCpuCheckBarrier(accCpuSite *barrier) {
  Block *block = this_block;
  if (!block || block->awaited == barrier) return;
  if (block->awaited) {
    complain_of_barrier(block->awaited, block->awaiting_rank, barrier, running_rank());
    return;
  }
  block->awaited = barrier;
  block->awaiting_rank = running_rank();
}

void accCpuCheckPassed(accCpuSite *barrier) {
  Block *block = this_block;
  if (!block || block->passed_count == MOST_PASSED) return;
  for (unsigned i = 0; i < block->passed_count; i++)
    if (block->passed[i] == barrier) return;
  block->passed[block->passed_count] = barrier;
  block->passing_ranks[block->passed_count++] = running_rank();
}

void barriers_pass(void) {
  Block *block = this_block;
  for (unsigned i = 0; i < block->passed_count; i++)
    if (block->passed[i] == block->awaited)
      complain_of_barrier(block->awaited, block->awaiting_rank, NULL, block->passing_ranks[i]);
  block->awaited = NULL;
  block->passed_count = 0;
  block_pass_barrier();
}
