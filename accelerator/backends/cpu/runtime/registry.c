// A search tree of disjoint ranges, in which ranges that overlap compare equal, so one look-up
// finds the owner of any address. A list of the same entries serves to visit them all.
#include "registry.h"

#include "settings.h"

#include <pthread.h>
#include <search.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/queue.h>

typedef struct Entry {
  Resource resource; // First, so that an Entry is a key.
  LIST_ENTRY(Entry) link;
} Entry;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *tree;
static LIST_HEAD(, Entry) entries;
static size_t device_bytes[MAX_DEVICES];

static bool is_before(const Resource *a, const Resource *b) {
  uintptr_t first = (uintptr_t)a->base, second = (uintptr_t)b->base;
  return first < second && second - first >= a->size;
}

static int compare(const void *a, const void *b) { return is_before(b, a) - is_before(a, b); }

static Entry *find_entry(const void *address, size_t size) {
  Resource key = {.base = (char *)address, .size = size};
  Entry **slot = tfind(&key, &tree, compare);
  return slot ? *slot : NULL;
}

static size_t bytes_on_device(const Resource *resource) {
  return resource->kind & (RESOURCE_DEVICE | RESOURCE_POOLED) ? resource->size : 0;
}

static void remove_entry(Entry *entry) {
  device_bytes[entry->resource.device] -= bytes_on_device(&entry->resource);
  tdelete(entry, &tree, compare);
  LIST_REMOVE(entry, link);
  free(entry);
}

static bool add_entry(Resource resource) {
  // When malloc gives us a known range, the program freed it without telling us.
  for (Entry *old; (old = find_entry(resource.base, resource.size));) {
    if (resource.kind == RESOURCE_REGISTERED) return false;
    remove_entry(old);
  }
  Entry *entry = malloc(sizeof *entry);
  if (!entry) return false;
  entry->resource = resource;
  if (!tsearch(entry, &tree, compare)) {
    free(entry);
    return false;
  }
  LIST_INSERT_HEAD(&entries, entry, link);
  device_bytes[resource.device] += bytes_on_device(&resource);
  return true;
}

bool registry_add(Resource resource) {
  pthread_mutex_lock(&lock);
  bool added = add_entry(resource);
  pthread_mutex_unlock(&lock);
  return added;
}

bool registry_find(const void *address, size_t size, unsigned kinds, Resource *found) {
  pthread_mutex_lock(&lock);
  const Entry *entry = find_entry(address, size);
  bool matches = entry && (entry->resource.kind & kinds);
  if (matches) *found = entry->resource;
  pthread_mutex_unlock(&lock);
  return matches;
}

bool registry_find_start(const void *base, unsigned kinds, Resource *found) {
  return registry_find(base, 1, kinds, found) && found->base == base;
}

bool registry_take(const void *base, unsigned kinds, Resource *taken) {
  pthread_mutex_lock(&lock);
  Entry *entry = find_entry(base, 1);
  bool matches = entry && (entry->resource.kind & kinds) && entry->resource.base == base;
  if (matches) {
    *taken = entry->resource;
    remove_entry(entry);
  }
  pthread_mutex_unlock(&lock);
  return matches;
}

bool registry_add_object(void *object, ResourceKind kind) {
  return registry_add((Resource){.base = object, .size = 1, .kind = kind});
}

bool registry_has(const void *object, ResourceKind kind) {
  return registry_find_start(object, kind, &(Resource){0});
}

void registry_forget(const void *object, ResourceKind kind) {
  registry_take(object, kind, &(Resource){0});
}

void registry_clear(int device, unsigned kinds, void (*destroy)(Resource)) {
  pthread_mutex_lock(&lock);
  for (Entry *entry = LIST_FIRST(&entries), *next; entry; entry = next) {
    next = LIST_NEXT(entry, link);
    Resource resource = entry->resource;
    if (resource.device != device || !(resource.kind & kinds)) continue;
    remove_entry(entry);
    destroy(resource);
  }
  pthread_mutex_unlock(&lock);
}

size_t registry_device_bytes(int device) {
  pthread_mutex_lock(&lock);
  size_t bytes = device_bytes[device];
  pthread_mutex_unlock(&lock);
  return bytes;
}
