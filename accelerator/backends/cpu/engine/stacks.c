// Stacks are address space until they are touched, so each can be as large as a GPU ever allows.
#include "stacks.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { GUARD_BYTES = 64 * 1024, LINUX_DEFAULT_MAPPINGS = 65530 };

static atomic_uint reserved_sets;

// An odd number of pages, which spreads the stacks over the sets of the processor's TLB.
static size_t stride_of(const Stacks *stacks) {
  size_t page = (size_t)sysconf(_SC_PAGESIZE);
  return (((stacks->size + GUARD_BYTES) / page + 2) | 1) * page;
}

// How many sets of stacks fit in three quarters of the mappings that the process may have. A stack
// and its guard are two mappings.
static unsigned budget_in_sets(void) {
  static atomic_uint budget;
  if (budget) return budget;
  char text[32] = "";
  FILE *file = fopen("/proc/sys/vm/max_map_count", "re");
  long mappings = file && fgets(text, sizeof text, file) ? strtol(text, NULL, 10) : 0;
  if (file) fclose(file);
  if (mappings <= 0) mappings = LINUX_DEFAULT_MAPPINGS;
  return budget = (unsigned)(mappings / 4 * 3 / (2L * STACKS_PER_SET)) + 1;
}

static void set_reserved(Stacks *stacks, unsigned sets) {
  if (sets != stacks->reserved) reserved_sets += sets - stacks->reserved;
  stacks->reserved = sets;
}

bool stacks_reserve(Stacks *stacks, unsigned sets) {
  if (sets <= stacks->reserved) return true;
  set_reserved(stacks, sets);
  if (reserved_sets <= budget_in_sets()) return true;
  stacks_trim(stacks);
  return false;
}

void stacks_trim(Stacks *stacks) { set_reserved(stacks, stacks->mapped); }

static bool map_set(Stacks *stacks) {
  size_t stride = stride_of(stacks);
  char *start = mmap(NULL, stride * STACKS_PER_SET, PROT_NONE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
  if (start == MAP_FAILED) return false;
  for (size_t lane = 0; lane < STACKS_PER_SET; lane++) {
    Stack *stack = &stacks->stacks[stacks->mapped][lane];
    stack->base = start + lane * stride + GUARD_BYTES;
    if (mprotect(stack->base, stride - GUARD_BYTES, PROT_READ | PROT_WRITE) != 0) {
      munmap(start, stride * STACKS_PER_SET);
      return false;
    }
    // Stagger the tops by three cache lines each. At the same offset in their pages, they would all
    // compete for the same sets of the cache.
    size_t rank = (size_t)stacks->mapped * STACKS_PER_SET + lane;
    stack->size = stride - GUARD_BYTES - rank * 192 % 4096;
  }
  stacks->mapped++;
  if (stacks->reserved < stacks->mapped) stacks_trim(stacks);
  return true;
}

Stack *stacks_set(Stacks *stacks, unsigned index) {
  while (stacks->mapped <= index)
    if (!map_set(stacks)) return NULL;
  return stacks->stacks[index];
}

bool stacks_guard_holds(const Stacks *stacks, const void *address) {
  for (unsigned set = 0; set < stacks->mapped; set++)
    for (unsigned lane = 0; lane < STACKS_PER_SET; lane++) {
      const char *base = stacks->stacks[set][lane].base;
      if ((const char *)address < base && (const char *)address >= base - GUARD_BYTES) return true;
    }
  return false;
}

static void unmap_all(Stacks *stacks) {
  for (unsigned set = 0; set < stacks->mapped; set++)
    munmap(stacks->stacks[set][0].base - GUARD_BYTES, stride_of(stacks) * STACKS_PER_SET);
  stacks->mapped = 0;
}

void stacks_resize(Stacks *stacks, size_t size) {
  if (size == stacks->size) return;
  unmap_all(stacks);
  stacks->size = size;
}

void stacks_free(Stacks *stacks) {
  unmap_all(stacks);
  stacks_trim(stacks);
}
