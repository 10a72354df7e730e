// Memory pools. malloc already keeps and reuses freed memory, so a pool here holds
// none of its own: it keeps the accounts, settings and limit that a program can observe.
#include "pool.h"

#include "allocation.h"
#include "device.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

enum { ATTRIBUTE_COUNT = accMemPoolAttrUsedMemHigh + 1 };

struct accMemPoolObject {
  int device;
  size_t limit;   // 0 for none.
  bool destroyed; // It lasts until its memory has been freed.
  uint64_t attributes[ATTRIBUTE_COUNT];
  enum accMemAccessFlags access[MAX_DEVICES];
  LIST_ENTRY(accMemPoolObject) link;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; // Guards all below, and every pool.
static LIST_HEAD(, accMemPoolObject) pools;
static accMemPool_t default_pools[MAX_DEVICES];
static accMemPool_t current_pools[MAX_DEVICES]; // NULL for the default one.

// Ends a function that holds the lock.
static accError_t unlock(bool succeeded, accError_t error) {
  pthread_mutex_unlock(&lock);
  REQUIRE(succeeded, error);
  return accSuccess;
}

// Takes the lock if `pool` is live.
static accError_t lock_pool(accMemPool_t pool) {
  TRY(device_check_current());
  pthread_mutex_lock(&lock);
  for (accMemPool_t known = LIST_FIRST(&pools); known; known = LIST_NEXT(known, link))
    if (known == pool && !known->destroyed) return accSuccess;
  return unlock(false, accErrorInvalidValue);
}

static accMemPool_t new_pool(int device, size_t limit) {
  accMemPool_t pool = calloc(1, sizeof *pool);
  if (!pool) return NULL;
  pool->device = device;
  pool->limit = limit;
  pool->attributes[accMemPoolReuseFollowEventDependencies] = 1;
  pool->attributes[accMemPoolReuseAllowOpportunistic] = 1;
  pool->attributes[accMemPoolReuseAllowInternalDependencies] = 1;
  pool->access[device] = accMemAccessFlagsProtReadWrite;
  LIST_INSERT_HEAD(&pools, pool, link);
  return pool;
}

static void set_used(accMemPool_t pool, uint64_t used) {
  uint64_t *figures = pool->attributes;
  figures[accMemPoolAttrUsedMemCurrent] = figures[accMemPoolAttrReservedMemCurrent] = used;
  if (used > figures[accMemPoolAttrUsedMemHigh]) figures[accMemPoolAttrUsedMemHigh] = used;
  if (used > figures[accMemPoolAttrReservedMemHigh]) figures[accMemPoolAttrReservedMemHigh] = used;
}

static uint64_t used_bytes(accMemPool_t pool) {
  return pool->attributes[accMemPoolAttrUsedMemCurrent];
}

static void free_if_finished(accMemPool_t pool) {
  if (!pool->destroyed || used_bytes(pool) > 0) return;
  LIST_REMOVE(pool, link);
  free(pool);
}

void pool_release(const Resource *resource) {
  accMemPool_t pool = resource->pool;
  if (!pool) return;
  pthread_mutex_lock(&lock);
  set_used(pool, used_bytes(pool) - resource->size);
  free_if_finished(pool);
  pthread_mutex_unlock(&lock);
}

// ---- Lifetime ----

static accError_t check_location(struct accMemLocation location) {
  return location.type == accMemLocationTypeDevice ? device_check(location.id)
                                                   : accErrorInvalidValue;
}

accError_t accMemPoolCreate(accMemPool_t *pool, const struct accMemPoolProps *properties) {
  TRY(device_check_current());
  REQUIRE(pool && properties && properties->allocType != accMemAllocationTypeInvalid,
          accErrorInvalidValue);
  REQUIRE(properties->allocType == accMemAllocationTypePinned &&
              properties->handleTypes == accMemHandleTypeNone &&
              properties->location.type <= accMemLocationTypeDevice,
          accErrorNotSupported);
  TRY(check_location(properties->location));
  pthread_mutex_lock(&lock);
  *pool = new_pool(properties->location.id, properties->maxSize);
  return unlock(*pool, accErrorMemoryAllocation);
}

accError_t accMemPoolDestroy(accMemPool_t pool) {
  TRY(lock_pool(pool));
  bool is_callers = pool != default_pools[pool->device];
  if (is_callers) {
    if (current_pools[pool->device] == pool) current_pools[pool->device] = NULL;
    pool->destroyed = true;
    free_if_finished(pool);
  }
  return unlock(is_callers, accErrorInvalidValue);
}

static accError_t get_pool(accMemPool_t *pool, int device, bool current) {
  REQUIRE(pool, accErrorInvalidValue);
  TRY(device_check(device));
  pthread_mutex_lock(&lock);
  if (!default_pools[device]) default_pools[device] = new_pool(device, 0);
  *pool = current && current_pools[device] ? current_pools[device] : default_pools[device];
  return unlock(*pool, accErrorMemoryAllocation);
}

accError_t accDeviceGetDefaultMemPool(accMemPool_t *pool, int device) {
  return get_pool(pool, device, false);
}

accError_t accDeviceGetMemPool(accMemPool_t *pool, int device) {
  return get_pool(pool, device, true);
}

accError_t accDeviceSetMemPool(int device, accMemPool_t pool) {
  TRY(device_check(device));
  TRY(lock_pool(pool));
  if (pool->device == device) current_pools[device] = pool;
  return unlock(pool->device == device, accErrorInvalidValue);
}

// ---- Allocation ----

accError_t pool_allocate(accMemPool_t pool, size_t bytes, void **pointer) {
  TRY(lock_pool(pool));
  if (pool->limit && bytes > pool->limit - used_bytes(pool))
    return unlock(false, accErrorMemoryAllocation);
  Resource resource = {
      .kind = RESOURCE_POOLED, .size = bytes, .device = pool->device, .pool = pool};
  accError_t error = allocation_create(resource, pointer);
  if (error == accSuccess) set_used(pool, used_bytes(pool) + bytes);
  return unlock(error == accSuccess, error);
}

accError_t accMemPoolTrimTo(accMemPool_t pool, size_t bytesToKeep) {
  (void)bytesToKeep;
  TRY(lock_pool(pool));
  return unlock(true, accSuccess);
}

// ---- Settings ----

static bool is_attribute(enum accMemPoolAttr attribute) {
  return attribute > 0 && (unsigned)attribute < ATTRIBUTE_COUNT;
}

static bool is_switch(enum accMemPoolAttr attribute) {
  return attribute <= accMemPoolReuseAllowInternalDependencies;
}

accError_t accMemPoolSetAttribute(accMemPool_t pool, enum accMemPoolAttr attribute, void *value) {
  REQUIRE(value && is_attribute(attribute), accErrorInvalidValue);
  uint64_t number;
  if (is_switch(attribute))
    number = *(int *)value != 0;
  else
    memcpy(&number, value, sizeof number);
  bool is_high =
      attribute == accMemPoolAttrUsedMemHigh || attribute == accMemPoolAttrReservedMemHigh;
  REQUIRE(is_high ? number == 0 : attribute <= accMemPoolAttrReleaseThreshold,
          accErrorInvalidValue);
  TRY(lock_pool(pool));
  pool->attributes[attribute] = is_high ? used_bytes(pool) : number;
  return unlock(true, accSuccess);
}

accError_t accMemPoolGetAttribute(accMemPool_t pool, enum accMemPoolAttr attribute, void *value) {
  REQUIRE(value && is_attribute(attribute), accErrorInvalidValue);
  TRY(lock_pool(pool));
  if (is_switch(attribute))
    *(int *)value = (int)pool->attributes[attribute];
  else
    memcpy(value, &pool->attributes[attribute], sizeof(uint64_t));
  return unlock(true, accSuccess);
}

accError_t accMemPoolSetAccess(accMemPool_t pool, const struct accMemAccessDesc *list,
                               size_t count) {
  REQUIRE(list || count == 0, accErrorInvalidValue);
  for (size_t i = 0; i < count; ++i) TRY(check_location(list[i].location));
  TRY(lock_pool(pool));
  for (size_t i = 0; i < count; ++i) {
    int device = list[i].location.id;
    if (device == pool->device && list[i].flags != accMemAccessFlagsProtReadWrite)
      return unlock(false, accErrorInvalidDevice);
    pool->access[device] = list[i].flags;
  }
  return unlock(true, accSuccess);
}

accError_t accMemPoolGetAccess(enum accMemAccessFlags *flags, accMemPool_t pool,
                               struct accMemLocation *location) {
  REQUIRE(flags && location, accErrorInvalidValue);
  TRY(check_location(*location));
  TRY(lock_pool(pool));
  *flags = pool->access[location->id];
  return unlock(true, accSuccess);
}
