// The order among a kernel's threads that flags, counters and locks give. A thread "releases" by a
// fence and then an atomic or volatile write. A thread that reads that word in the same way
// "acquires": what the first did before its fence comes before what the second does next.
#pragma once

#include "block.h"

void flags_fence(Block *block, unsigned rank, Scope widest);
void flags_acquire(Block *block, unsigned rank, const void *address);
void flags_release(Block *block, unsigned rank, const void *address);
// Whether a thread has acquired from this word.
bool flags_have(const Block *block, const void *address);

// After a wait, each of these threads knows what any of them has acquired.
void flags_share_among_lanes(Block *block, unsigned warp, unsigned lanes);
void flags_share_among_ranks(Block *block, unsigned first, unsigned end);

// Whether what the thread has acquired puts an access of the same launch before its next one.
// `written` is the access's address if it is a strong write, and otherwise NULL.
bool flags_order(const Block *block, unsigned rank, Access earlier, const void *written);

void flags_free(struct Flags *flags);
