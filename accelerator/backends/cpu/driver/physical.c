// The file ends with the memory's properties, so that they go with it to another process.
#include "physical.h"

#include "context.h"

#include <fcntl.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/queue.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SEALS = F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL };

typedef struct Entry {
  ACCDRVmemGenericAllocationHandle handle;
  Physical physical;
  size_t references, mappings;
  LIST_ENTRY(Entry) link;
} Entry;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static LIST_HEAD(, Entry) entries;
static ACCDRVmemGenericAllocationHandle last_handle;

typedef enum { LOOK, RETAIN, RELEASE, HOLD, LET_GO } Use;

// Fails if the program has no such handle. `physical` may be NULL.
static bool use(ACCDRVmemGenericAllocationHandle handle, Use how, Physical *physical) {
  pthread_mutex_lock(&lock);
  Entry *entry = LIST_FIRST(&entries);
  while (entry && entry->handle != handle) entry = LIST_NEXT(entry, link);
  bool is_known = entry && (entry->references || how == RETAIN || how == LET_GO);
  if (is_known) {
    if (physical) *physical = entry->physical;
    entry->references += (how == RETAIN) - (how == RELEASE);
    entry->mappings += (how == HOLD) - (how == LET_GO);
  }
  if (is_known && !entry->references && !entry->mappings) {
    LIST_REMOVE(entry, link);
    close(entry->physical.file);
    free(entry);
  }
  pthread_mutex_unlock(&lock);
  return is_known;
}

bool physical_hold(ACCDRVmemGenericAllocationHandle handle, Physical *physical) {
  return use(handle, HOLD, physical);
}
void physical_let_go(ACCDRVmemGenericAllocationHandle handle) { use(handle, LET_GO, NULL); }
void physical_retain(ACCDRVmemGenericAllocationHandle handle) { use(handle, RETAIN, NULL); }

// Takes the file, even if it fails.
static ACCDRVresult add(Physical physical, ACCDRVmemGenericAllocationHandle *handle) {
  REQUIRE(physical.file >= 0, ACCDRV_ERROR_OUT_OF_MEMORY);
  Entry *entry = malloc(sizeof *entry);
  if (!entry) close(physical.file);
  REQUIRE(entry, ACCDRV_ERROR_OUT_OF_MEMORY);
  pthread_mutex_lock(&lock);
  *handle = ++last_handle;
  *entry = (Entry){.handle = *handle, .physical = physical, .references = 1};
  LIST_INSERT_HEAD(&entries, entry, link);
  pthread_mutex_unlock(&lock);
  return ACCDRV_SUCCESS;
}

static ACCDRVresult check_properties(const ACCDRVmemAllocationProp *properties) {
  TRY(driver_check_started());
  REQUIRE(properties && properties->type == ACCDRV_MEM_ALLOCATION_TYPE_PINNED,
          ACCDRV_ERROR_INVALID_VALUE);
  ACCDRVmemLocationType place = properties->location.type;
  REQUIRE(place != ACCDRV_MEM_LOCATION_TYPE_HOST && place != ACCDRV_MEM_LOCATION_TYPE_HOST_NUMA,
          ACCDRV_ERROR_NOT_SUPPORTED);
  REQUIRE(place == ACCDRV_MEM_LOCATION_TYPE_DEVICE, ACCDRV_ERROR_INVALID_VALUE);
  return driver_check_device(properties->location.id);
}

ACCDRVresult accdrvMemGetAllocationGranularity(size_t *bytes,
                                               const ACCDRVmemAllocationProp *properties,
                                               ACCDRVmemAllocationGranularity_flags option) {
  TRY(check_properties(properties));
  REQUIRE(bytes && (unsigned)option <= ACCDRV_MEM_ALLOC_GRANULARITY_RECOMMENDED,
          ACCDRV_ERROR_INVALID_VALUE);
  *bytes = GRANULARITY;
  return ACCDRV_SUCCESS;
}

static int create_file(size_t bytes, const ACCDRVmemAllocationProp *properties) {
  int file = memfd_create("acc-memory", MFD_CLOEXEC | MFD_ALLOW_SEALING);
  if (file < 0) return -1;
  if (pwrite(file, properties, sizeof *properties, (off_t)bytes) == sizeof *properties &&
      fcntl(file, F_ADD_SEALS, SEALS) == 0)
    return file;
  close(file);
  return -1;
}

ACCDRVresult accdrvMemCreate(ACCDRVmemGenericAllocationHandle *memory, size_t bytes,
                             const ACCDRVmemAllocationProp *properties, unsigned long long flags) {
  TRY(check_properties(properties));
  REQUIRE(memory && bytes && bytes % GRANULARITY == 0 && !flags, ACCDRV_ERROR_INVALID_VALUE);
  REQUIRE((unsigned)properties->requestedHandleTypes <=
              ACCDRV_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR,
          ACCDRV_ERROR_NOT_SUPPORTED);
  size_t total = 0;
  TRY(accdrvDeviceTotalMem(&total, properties->location.id));
  REQUIRE(bytes <= total, ACCDRV_ERROR_OUT_OF_MEMORY);
  return add((Physical){create_file(bytes, properties), bytes, *properties}, memory);
}

ACCDRVresult accdrvMemRelease(ACCDRVmemGenericAllocationHandle memory) {
  TRY(driver_check_started());
  return use(memory, RELEASE, NULL) ? ACCDRV_SUCCESS : ACCDRV_ERROR_INVALID_VALUE;
}

ACCDRVresult accdrvMemGetAllocationPropertiesFromHandle(ACCDRVmemAllocationProp *properties,
                                                        ACCDRVmemGenericAllocationHandle memory) {
  TRY(driver_check_started());
  Physical physical;
  REQUIRE(properties && use(memory, LOOK, &physical), ACCDRV_ERROR_INVALID_VALUE);
  *properties = physical.properties;
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvMemExportToShareableHandle(void *exported,
                                              ACCDRVmemGenericAllocationHandle memory,
                                              ACCDRVmemAllocationHandleType type,
                                              unsigned long long flags) {
  TRY(driver_check_started());
  Physical physical;
  REQUIRE(exported && !flags && use(memory, LOOK, &physical), ACCDRV_ERROR_INVALID_VALUE);
  REQUIRE(type != ACCDRV_MEM_HANDLE_TYPE_NONE && type == physical.properties.requestedHandleTypes,
          ACCDRV_ERROR_INVALID_VALUE);
  int file = fcntl(physical.file, F_DUPFD_CLOEXEC, 0);
  REQUIRE(file >= 0, ACCDRV_ERROR_OPERATING_SYSTEM);
  *(int *)exported = file;
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvMemImportFromShareableHandle(ACCDRVmemGenericAllocationHandle *memory,
                                                void *imported,
                                                ACCDRVmemAllocationHandleType type) {
  TRY(driver_check_started());
  REQUIRE(memory, ACCDRV_ERROR_INVALID_VALUE);
  REQUIRE(type == ACCDRV_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR, ACCDRV_ERROR_NOT_SUPPORTED);
  int file = (int)(intptr_t)imported;
  struct stat status;
  Physical physical;
  const off_t trailer = sizeof physical.properties;
  REQUIRE(fcntl(file, F_GET_SEALS) == SEALS && fstat(file, &status) == 0 &&
              status.st_size % GRANULARITY == trailer &&
              pread(file, &physical.properties, trailer, status.st_size - trailer) == trailer,
          ACCDRV_ERROR_INVALID_VALUE);
  TRY(check_properties(&physical.properties));
  physical.bytes = (size_t)(status.st_size - trailer);
  physical.file = fcntl(file, F_DUPFD_CLOEXEC, 0);
  return add(physical, memory);
}
