// Who has used each byte, for finding races.
//
// Each word remembers two accesses of each kind. A third thread's access replaces whichever of the
// two is nearer to it (same warp, then same block), so the two that are kept are as far apart as
// any. A barrier or a warp call that orders both before a later access therefore orders the dropped
// ones too.
//
// Accesses by copies, libraries and kernels of other streams are kept as a list of byte ranges, or
// "spans", for each page.
#pragma once

#include "conflict.h"

// Reports the races of an access, and remembers it. It lies within the region.
void history_note_thread(Block *block, Region *region, size_t offset, size_t bytes, const Use *use);

// For a command or the host: finds an earlier access to these bytes that is not ordered before
// `order`, where at least one of the two writes.
bool history_find_conflict(const Order *order, const Region *region, size_t offset, size_t bytes,
                           bool writes, Conflict *conflict);
// Reports the races of a command's access, and remembers it.
void history_note_command(const Order *order, Region *region, size_t offset, size_t bytes,
                          bool writes);

void history_free(Region *region);
