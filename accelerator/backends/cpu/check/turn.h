// All of the checker's state belongs to one host thread at a time: the one whose turn it is. A
// worker keeps its turn while it runs blocks, so that checking an access needs no atomic operation.
#pragma once

#include <stddef.h>

// Turns are given in the order of asking. A thread that has the turn may take it again.
void turn_take(void);
void turn_end(void);

// Ends the program with a message. If the checker went on, it would pass code that it has not
// checked.
_Noreturn void give_up(const char *reason);

// These give up without memory. The first gives zeros.
void *must_allocate(size_t bytes);
void *must_have(void *allocated);
