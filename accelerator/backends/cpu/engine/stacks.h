// The stacks that fibers run on, each above a guard that turns an overflow into a fault.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { STACKS_PER_SET = 32, MAX_STACK_SETS = 32 };

typedef struct {
  char *base;
  size_t size;
  void *sanitizer_state;
} Stack;

// One host thread's stacks, in sets that each serve a warp. Zeroed, it is empty.
typedef struct {
  Stack stacks[MAX_STACK_SETS][STACKS_PER_SET];
  size_t size;       // Of each stack, at least.
  unsigned mapped;   // How many sets exist.
  unsigned reserved; // How many are counted against the process's budget.
} Stacks;

// Has later stacks hold `size` bytes. None may be in use.
void stacks_resize(Stacks *stacks, size_t size);

// The stacks of set `index`, mapped if need be; NULL when the system refuses.
Stack *stacks_set(Stacks *stacks, unsigned index);

// The system limits a process's mappings, and each guard costs two. This claims room for `sets`,
// or fails if that would leave too little for the program. stacks_trim gives back what went unused.
bool stacks_reserve(Stacks *stacks, unsigned sets);
void stacks_trim(Stacks *stacks);

// Whether `address` is in one of the guards, which means that a stack has overflowed.
bool stacks_guard_holds(const Stacks *stacks, const void *address);
void stacks_free(Stacks *stacks);
