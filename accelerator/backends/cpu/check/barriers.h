// Finds barriers that a block's threads do not all reach. Threads that have simply returned are no
// bug: a GPU does not wait for them.
#pragma once

// The block's live threads are all waiting.
void barriers_pass(void);
