#include "allocations.h"

#include "commands.h"
#include "complaints.h"
#include "history.h"
#include "turn.h"
#include "written.h"

#include <stdlib.h>
#include <sys/mman.h>

// An allocation with pages of its own takes up to three of the process's 65,530 mappings. Beyond
// MOST_MAPPED of them, allocations come from the heap.
enum { MOST_MAPPED = 8192, MOST_FREED = 2048 };
enum { LEAST_GAP = 256 << 10, HEAP_GAP = DEVICE_PITCH_ALIGNMENT, HUGE_PAGE = 2 << 20 };
static const size_t most_freed_bytes = (size_t)64 << 30;

static unsigned mapped_count, freed_count;
static size_t freed_bytes;
static Region *oldest_freed, **end_of_freed = &oldest_freed;

static size_t length_of(Range range) { return (size_t)(range.end - range.start); }

void allocations_drop_region(Region *region) {
  Region gone = *region;
  history_free(region);
  free(region->written);
  regions_remove(region);
  if (gone.source == BYTES_OF_HEAP) free(gone.span.start);
  if (gone.source == BYTES_MAPPED) munmap(gone.span.start, length_of(gone.span));
  mapped_count -= gone.source == BYTES_MAPPED;
}

Region *allocations_add_region(Region region) {
  if (!region.span.start) region.span = (Range){region.start, region.start + region.bytes};
  for (Region *stale; (stale = regions_find_in(region.span));) {
    stale->guarded = (Range){0};
    allocations_drop_region(stale);
  }
  return regions_add(region);
}

// ---- Making ----

static bool map(Region *region) {
  size_t bytes = (size_t)page_from((void *)region->bytes);
  size_t gap = bytes > LEAST_GAP ? bytes : LEAST_GAP;
  char *start = mapped_count < MOST_MAPPED
                    ? mmap(NULL, bytes + 2 * gap, PROT_NONE,
                           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)
                    : MAP_FAILED;
  if (start == MAP_FAILED) return false;
  if (mprotect(start + gap, bytes, PROT_READ | PROT_WRITE) != 0) {
    munmap(start, bytes + 2 * gap);
    return false;
  }
  mapped_count++;
  region->source = BYTES_MAPPED;
  region->start = start + gap;
  region->span = (Range){start, start + bytes + 2 * gap};
  region->guarded = (Range){region->start, region->start + bytes};
  // Huge pages make mprotect quicker. Memory that the host may use needs small ones, by which
  // written.c tells what the host has touched.
  if (!region_is_for_host(region) && bytes >= HUGE_PAGE)
    madvise(region->start, bytes, MADV_HUGEPAGE);
  return true;
}

static bool take_from_heap(Region *region, size_t gap) {
  void *start;
  size_t bytes = region->bytes + 2 * gap;
  if (bytes < region->bytes || posix_memalign(&start, gap, bytes) != 0) return false;
  region->source = BYTES_OF_HEAP;
  region->span = (Range){start, (char *)start + bytes};
  region->start = (char *)memset(start, 0, bytes) + gap;
  return true;
}

static void *add_new(Region described) {
  Region *region = allocations_add_region(described);
  if (region->source == BYTES_MAPPED || !region_is_for_host(region)) written_clear(region);
  return region->start;
}

static Region describe(const Resource *resource) {
  RegionKind kind = resource->kind & RESOURCE_ON_DEVICE  ? REGION_DEVICE
                    : resource->kind == RESOURCE_MANAGED ? REGION_MANAGED
                                                         : REGION_PINNED;
  return (Region){
      .start = resource->base, .bytes = resource->size, .kind = kind, .made = trace_here()};
}

void *allocations_make(const Resource *resource) {
  turn_take();
  Region region = describe(resource);
  bool is_mapped = map(&region);
  if (!is_mapped && mapped_count >= MOST_MAPPED)
    report_unchecked("host code's use of allocations beyond the first %d",
                     MOST_MAPPED - MOST_FREED);
  void *start = is_mapped || take_from_heap(&region, HEAP_GAP) ? add_new(region) : NULL;
  turn_end();
  return start;
}

void allocations_adopt(const Resource *resource) {
  turn_take();
  Region region = describe(resource);
  // The pages at its ends hold other things of the program's.
  Range whole_pages = {page_from(region.start), page_of(region.start + region.bytes)};
  if (resource->kind == RESOURCE_REGISTERED && !(resource->flags & accHostRegisterReadOnly) &&
      whole_pages.start < whole_pages.end)
    region.guarded = whole_pages;
  // A variable has its region already.
  const Region *known = regions_find(region.start);
  if (!known || !known->name) allocations_add_region(region);
  turn_end();
}

// ---- Freeing ----

// Keeps a freed region's addresses reserved, so that a later use of them is seen. The oldest are
// given up when there are too many.
static void keep_freed(Region *region, Trace *trace) {
  Range pages = {page_from(region->span.start), page_of(region->span.end)};
  if (region->source == BYTES_MAPPED) mprotect(pages.start, length_of(pages), PROT_NONE);
  if (pages.start < pages.end) madvise(pages.start, length_of(pages), MADV_DONTNEED);
  region_unguard(region);
  history_free(region);
  free(region->written);
  region->written = NULL;
  region->is_freed = true;
  region->freed = trace;
  region->next = NULL;
  *end_of_freed = region;
  end_of_freed = &region->next;
  freed_count++;
  freed_bytes += region->bytes;
  while (oldest_freed != region && (freed_count > MOST_FREED || freed_bytes > most_freed_bytes)) {
    Region *oldest = oldest_freed;
    oldest_freed = oldest->next;
    freed_count--;
    freed_bytes -= oldest->bytes;
    allocations_drop_region(oldest);
  }
}

bool allocations_release(const Resource *resource) {
  turn_take();
  if (resource->kind & (RESOURCE_STREAM | RESOURCE_EVENT | RESOURCE_GRAPH_EXEC))
    commands_forget(resource->base);
  Region *region = regions_find(resource->base);
  if (region && (region->start != resource->base || region->name)) region = NULL;
  bool is_own = region && region->source != BYTES_OF_OTHERS;
  if (is_own)
    keep_freed(region, region->is_freed ? region->freed : trace_here());
  else if (region)
    allocations_drop_region(region);
  turn_end();
  return is_own;
}

void allocations_set_live(const Resource *resource, bool is_live) {
  turn_take();
  Region *region = regions_find(resource->base);
  if (region && region->start == resource->base) {
    if (this_order && this_order->work)
      history_note_command(this_order, region, 0, region->bytes, true);
    if (is_live) written_clear(region);
    region->is_freed = !is_live;
    region->freed = trace_here();
  }
  turn_end();
}

// ---- A kernel's own malloc ----

void *accCpuCheckMalloc(accCpuSite *site, size_t bytes) {
  enum { LEAST_ALIGNMENT = 32 };
  // A type's size is a multiple of its alignment.
  size_t alignment = (size_t)1 << __builtin_ctzll(bytes | PAGE_BYTES);
  turn_take();
  Region region = {.bytes = bytes, .kind = REGION_DEVICE, .made = trace_at(site_place(site))};
  void *start = take_from_heap(&region, alignment > LEAST_ALIGNMENT ? alignment : LEAST_ALIGNMENT)
                    ? add_new(region)
                    : NULL;
  turn_end();
  return start;
}

void accCpuCheckFree(accCpuSite *site, void *pointer) {
  turn_take();
  Region *region = regions_find(pointer);
  if (!region)
    free(pointer); // Code without checks has allocated it.
  else if (!region->is_freed && region->start == pointer && region->source == BYTES_OF_HEAP)
    keep_freed(region, trace_at(site_place(site)));
  else if (this_block)
    complain_of_access(region->is_freed ? USE_AFTER_FREE : OUT_OF_BOUNDS, (Actor){.site = site},
                       region, pointer, 0, true);
  turn_end();
}
