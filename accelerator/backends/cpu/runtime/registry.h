// Everything that the API has handed out, by address: memory, and the objects behind handles. It is
// how a bad pointer or a stale handle becomes an error code and not a crash. Safe from any thread.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Bits, so that a query can name several.
typedef enum {
  RESOURCE_NONE = 0,
  RESOURCE_DEVICE = 1,
  RESOURCE_MANAGED = 2,
  RESOURCE_PINNED = 4,
  RESOURCE_POOLED = 8,
  RESOURCE_REGISTERED = 16, // The program's own bytes.
  RESOURCE_STREAM = 32,
  RESOURCE_EVENT = 64,
  RESOURCE_ARRAY = 128,
  RESOURCE_MIPMAPPED_ARRAY = 256,
  RESOURCE_MAPPED = 512, // A range of addresses that the driver library has reserved.
  RESOURCE_GRAPH_MEMORY = 1024,
  RESOURCE_GRAPH = 2048,
  RESOURCE_GRAPH_NODE = 4096,
  RESOURCE_GRAPH_EXEC = 8192,
  RESOURCE_CONDITION = 16384,
  RESOURCE_FREEABLE = RESOURCE_DEVICE | RESOURCE_MANAGED | RESOURCE_POOLED, // By accFree.
  RESOURCE_ON_DEVICE = RESOURCE_DEVICE | RESOURCE_POOLED | RESOURCE_MAPPED | RESOURCE_GRAPH_MEMORY,
  RESOURCE_ALLOCATED = RESOURCE_ON_DEVICE | RESOURCE_MANAGED | RESOURCE_PINNED,
} ResourceKind;

typedef struct {
  char *base;
  size_t size; // Not 0.
  ResourceKind kind;
  int device;
  unsigned flags;                   // As given at creation.
  struct accMemPoolObject *pool;    // For RESOURCE_POOLED.
  struct GraphMemory *graph_memory; // For RESOURCE_GRAPH_MEMORY.
} Resource;

// Fails if memory runs out, or if a RESOURCE_REGISTERED range overlaps a known one.
bool registry_add(Resource resource);

// Finds a resource of one of `kinds` that overlaps the `size` bytes at `address`.
bool registry_find(const void *address, size_t size, unsigned kinds, Resource *found);

// Finds the resource of one of `kinds` that starts at `base`.
bool registry_find_start(const void *base, unsigned kinds, Resource *found);

// The same, and forgets it. Its bytes are then the caller's to free.
bool registry_take(const void *base, unsigned kinds, Resource *taken);

// Short forms for an object whose bytes its maker frees.
bool registry_add_object(void *object, ResourceKind kind);
bool registry_has(const void *object, ResourceKind kind);
void registry_forget(const void *object, ResourceKind kind);

// Forgets the device's resources of `kinds`, and hands each to `destroy`.
void registry_clear(int device, unsigned kinds, void (*destroy)(Resource));

// How much of the device's own memory is in use.
size_t registry_device_bytes(int device);
