// A reservation is pages with no access, and a mapping replaces some of them with a file's. The
// devices share the process's pages, so a page allows what any of them may do.
#include "mapping.h"

#include "context.h"
#include "physical.h"

#include <pthread.h>
#include <sys/mman.h>

// A reservation, or with `memory` a mapping.
typedef struct Range {
  ACCDRVdeviceptr start, end;
  ACCDRVmemGenericAllocationHandle memory;
  ACCDRVdevice device;
  unsigned char access[MOST_DEVICES], any_access; // Of ACCDRVmemAccess_flags.
  struct Range *next;
} Range;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Range *reservations, *mappings; // Each in the order of addresses.

// Makes a call with the lock held.
#define LOCKED(call) (pthread_mutex_lock(&lock), unlock(call))
static ACCDRVresult unlock(ACCDRVresult result) {
  pthread_mutex_unlock(&lock);
  return result;
}

// The link to the first range that ends after `address`.
static Range **seek(Range **link, ACCDRVdeviceptr address) {
  while (*link && (*link)->end <= address) link = &(*link)->next;
  return link;
}

// If the list covers [start, end) without a gap, and each of those ranges allows `access`, returns
// the last of them. Otherwise NULL.
static const Range *cover(Range *list, ACCDRVdeviceptr start, ACCDRVdeviceptr end,
                          unsigned access) {
  for (const Range *range = *seek(&list, start); range; range = range->next) {
    if (range->start > start || (range->any_access & access) != access) return NULL;
    if (range->end >= end) return range;
    start = range->end;
  }
  return NULL;
}

static bool has_mapping_within(ACCDRVdeviceptr start, ACCDRVdeviceptr end) {
  const Range *first = *seek(&mappings, start);
  return first && first->start < end;
}

static bool is_whole_mappings(ACCDRVdeviceptr start, ACCDRVdeviceptr end) {
  const Range *first = *seek(&mappings, start), *last = cover(mappings, start, end, 0);
  return first && last && first->start == start && last->end == end;
}

static bool is_range(ACCDRVdeviceptr address, size_t bytes) {
  return bytes && bytes % GRANULARITY == 0 && address % GRANULARITY == 0 &&
         address + bytes > address;
}

static void insert(Range **list, Range *range) {
  Range **link = seek(list, range->start);
  range->next = *link;
  *link = range;
}

static void remove_at(Range **link) {
  Range *range = *link;
  *link = range->next;
  free(range);
}

bool mapping_is_reserved(ACCDRVdeviceptr address) {
  pthread_mutex_lock(&lock);
  bool is_reserved = cover(reservations, address, address + 1, 0);
  pthread_mutex_unlock(&lock);
  return is_reserved;
}

bool mapping_allows(ACCDRVdeviceptr address, size_t bytes, bool writes) {
  unsigned access =
      writes ? ACCDRV_MEM_ACCESS_FLAGS_PROT_READWRITE : ACCDRV_MEM_ACCESS_FLAGS_PROT_READ;
  pthread_mutex_lock(&lock);
  bool allows = cover(mappings, address, address + bytes, access);
  pthread_mutex_unlock(&lock);
  return allows;
}

// A copy may cross from one mapping to the next, so the runtime takes each run of usable ones for
// one allocation.
static ACCDRVresult tell_runtime(void) {
  for (const Range *range = mappings; range; range = range->next)
    accCpuDisownMemory(pointer_to(range->start));
  for (const Range *first = mappings, *last; first; first = last->next) {
    last = first;
    if (!first->any_access) continue;
    while (last->next && last->next->start == last->end && last->next->any_access)
      last = last->next;
    REQUIRE(accCpuAdoptMemory(pointer_to(first->start), last->end - first->start, first->device),
            ACCDRV_ERROR_OUT_OF_MEMORY);
  }
  return ACCDRV_SUCCESS;
}

// ---- Reservations ----

static void *map_nothing(ACCDRVdeviceptr address, size_t bytes, int flags) {
  return mmap(pointer_to(address), bytes, PROT_NONE,
              MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | flags, -1, 0);
}

// Returns 0 if there is no room.
static ACCDRVdeviceptr reserve(size_t bytes, size_t alignment, ACCDRVdeviceptr wanted) {
  char *got = wanted && wanted % alignment == 0 ? map_nothing(wanted, bytes, 0) : MAP_FAILED;
  if (got == pointer_to(wanted)) return wanted;
  if (got != MAP_FAILED) munmap(got, bytes);
  got = bytes + alignment > bytes ? map_nothing(0, bytes + alignment, 0) : MAP_FAILED;
  if (got == MAP_FAILED) return 0;
  size_t before = -(uintptr_t)got % alignment;
  if (before) munmap(got, before);
  munmap(got + before + bytes, alignment - before);
  return (uintptr_t)got + before;
}

ACCDRVresult accdrvMemAddressReserve(ACCDRVdeviceptr *address, size_t bytes, size_t alignment,
                                     ACCDRVdeviceptr wanted, unsigned long long flags) {
  TRY(driver_check_started());
  REQUIRE(address && is_range(wanted, bytes) && !(alignment & (alignment - 1)) && !flags,
          ACCDRV_ERROR_INVALID_VALUE);
  Range *range = malloc(sizeof *range);
  ACCDRVdeviceptr start =
      range ? reserve(bytes, alignment > GRANULARITY ? alignment : GRANULARITY, wanted) : 0;
  if (!start) free(range);
  REQUIRE(start, ACCDRV_ERROR_OUT_OF_MEMORY);
  *range = (Range){.start = start, .end = start + bytes};
  *address = start;
  pthread_mutex_lock(&lock);
  insert(&reservations, range);
  return unlock(ACCDRV_SUCCESS);
}

static ACCDRVresult free_reservation(ACCDRVdeviceptr start, ACCDRVdeviceptr end) {
  Range **link = seek(&reservations, start);
  REQUIRE(*link && (*link)->start == start && (*link)->end == end &&
              !has_mapping_within(start, end),
          ACCDRV_ERROR_INVALID_VALUE);
  munmap(pointer_to(start), end - start);
  remove_at(link);
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvMemAddressFree(ACCDRVdeviceptr address, size_t bytes) {
  TRY(driver_check_started());
  return LOCKED(free_reservation(address, address + bytes));
}

// ---- Mappings ----

static ACCDRVresult map(ACCDRVdeviceptr start, size_t bytes,
                        ACCDRVmemGenericAllocationHandle memory, const Physical *physical) {
  REQUIRE(bytes <= physical->bytes && cover(reservations, start, start + bytes, 0) &&
              !has_mapping_within(start, start + bytes),
          ACCDRV_ERROR_INVALID_VALUE);
  Range *range = malloc(sizeof *range);
  if (!range || mmap(pointer_to(start), bytes, PROT_NONE, MAP_SHARED | MAP_FIXED, physical->file,
                     0) == MAP_FAILED) {
    free(range);
    return ACCDRV_ERROR_OUT_OF_MEMORY;
  }
  *range = (Range){.start = start,
                   .end = start + bytes,
                   .memory = memory,
                   .device = physical->properties.location.id};
  insert(&mappings, range);
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvMemMap(ACCDRVdeviceptr address, size_t bytes, size_t offset,
                          ACCDRVmemGenericAllocationHandle memory, unsigned long long flags) {
  TRY(driver_check_started());
  REQUIRE(is_range(address, bytes) && !flags, ACCDRV_ERROR_INVALID_VALUE);
  REQUIRE(!offset, ACCDRV_ERROR_NOT_SUPPORTED);
  Physical physical;
  REQUIRE(physical_hold(memory, &physical), ACCDRV_ERROR_INVALID_VALUE);
  ACCDRVresult result = LOCKED(map(address, bytes, memory, &physical));
  if (result != ACCDRV_SUCCESS) physical_let_go(memory);
  return result;
}

static ACCDRVresult unmap(ACCDRVdeviceptr start, ACCDRVdeviceptr end) {
  REQUIRE(is_whole_mappings(start, end), ACCDRV_ERROR_INVALID_VALUE);
  REQUIRE(map_nothing(start, end - start, MAP_FIXED) != MAP_FAILED, ACCDRV_ERROR_OUT_OF_MEMORY);
  for (Range **link = seek(&mappings, start); *link && (*link)->start < end; remove_at(link)) {
    accCpuDisownMemory(pointer_to((*link)->start));
    physical_let_go((*link)->memory);
  }
  return tell_runtime();
}

ACCDRVresult accdrvMemUnmap(ACCDRVdeviceptr address, size_t bytes) {
  TRY(driver_check_started());
  return LOCKED(unmap(address, address + bytes));
}

static ACCDRVresult set_access(ACCDRVdeviceptr start, ACCDRVdeviceptr end,
                               const ACCDRVmemAccessDesc *list, size_t count) {
  REQUIRE(is_whole_mappings(start, end), ACCDRV_ERROR_INVALID_VALUE);
  for (Range *range = *seek(&mappings, start); range && range->start < end; range = range->next) {
    for (size_t i = 0; i < count; i++) range->access[list[i].location.id] = list[i].flags;
    range->any_access = 0;
    for (int device = 0; device < MOST_DEVICES; device++)
      range->any_access |= range->access[device];
    int protection = range->any_access ? PROT_READ : PROT_NONE;
    if (range->any_access == ACCDRV_MEM_ACCESS_FLAGS_PROT_READWRITE) protection |= PROT_WRITE;
    REQUIRE(mprotect(pointer_to(range->start), range->end - range->start, protection) == 0,
            ACCDRV_ERROR_OUT_OF_MEMORY);
  }
  return tell_runtime();
}

static ACCDRVresult check_location(const ACCDRVmemLocation *location) {
  TRY(driver_check_started());
  REQUIRE(location && location->type == ACCDRV_MEM_LOCATION_TYPE_DEVICE,
          ACCDRV_ERROR_INVALID_VALUE);
  return driver_check_device(location->id);
}

ACCDRVresult accdrvMemSetAccess(ACCDRVdeviceptr address, size_t bytes,
                                const ACCDRVmemAccessDesc *list, size_t count) {
  REQUIRE(list && count, ACCDRV_ERROR_INVALID_VALUE);
  for (size_t i = 0; i < count; i++) {
    TRY(check_location(&list[i].location));
    REQUIRE((unsigned)list[i].flags <= ACCDRV_MEM_ACCESS_FLAGS_PROT_READ ||
                list[i].flags == ACCDRV_MEM_ACCESS_FLAGS_PROT_READWRITE,
            ACCDRV_ERROR_INVALID_VALUE);
  }
  return LOCKED(set_access(address, address + bytes, list, count));
}

ACCDRVresult accdrvMemGetAccess(unsigned long long *flags, const ACCDRVmemLocation *location,
                                ACCDRVdeviceptr address) {
  TRY(check_location(location));
  REQUIRE(flags, ACCDRV_ERROR_INVALID_VALUE);
  pthread_mutex_lock(&lock);
  const Range *range = cover(mappings, address, address + 1, 0);
  if (range) *flags = range->access[location->id];
  return unlock(range ? ACCDRV_SUCCESS : ACCDRV_ERROR_INVALID_VALUE);
}

ACCDRVresult accdrvMemRetainAllocationHandle(ACCDRVmemGenericAllocationHandle *memory,
                                             void *pointer) {
  TRY(driver_check_started());
  REQUIRE(memory, ACCDRV_ERROR_INVALID_VALUE);
  pthread_mutex_lock(&lock);
  const Range *range = cover(mappings, (uintptr_t)pointer, (uintptr_t)pointer + 1, 0);
  if (range) physical_retain(*memory = range->memory);
  return unlock(range ? ACCDRV_SUCCESS : ACCDRV_ERROR_INVALID_VALUE);
}
