// The observer's events for the end of a wait: a warp call, a tile's barrier, the block's barrier
// or the grid's. Each records in this_block that the threads which waited are now ordered after one
// another.
#pragma once

#include <stdbool.h>

void waits_pass_meeting(unsigned index, unsigned lanes, bool has_all_live_lanes);
void waits_pass_range(unsigned first_rank, unsigned end_rank);
void waits_pass_barrier(void);
void waits_pass_grid_barrier(void);
