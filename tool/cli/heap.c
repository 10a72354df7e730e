#include "cli/heap.h"

#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

// Address space, not memory: a page counts once it is touched.
enum { HEAP_STEP = 64 << 20, HUGE_PAGE = 2 << 20 };

void heap_prepare(void) {
#ifdef __GLIBC__
  // Threads would otherwise have heaps of their own, which the advice below does not reach.
  if (!mallopt(M_ARENA_MAX, 1) || !mallopt(M_TOP_PAD, HEAP_STEP) ||
      !mallopt(M_MMAP_THRESHOLD, 2 * HUGE_PAGE) || !mallopt(M_TRIM_THRESHOLD, 2 * HEAP_STEP))
    return;
  uintptr_t start = ((uintptr_t)sbrk(0) + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
  void *volatile first_step = malloc(HUGE_PAGE);
  uintptr_t end = (uintptr_t)sbrk(0);
  if (end > start) madvise((void *)start, end - start, MADV_HUGEPAGE);
  free(first_step);
#endif
}
