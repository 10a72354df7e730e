#include "profile.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// An entry owns its strings, since the kernel's library may be unloaded before the exit.
typedef struct {
  char *name, *engine;
  unsigned long long launches;
  long long nanoseconds;
} Entry;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Entry *entries;
static size_t entry_count;

static Entry *entry_for(const char *name, const char *engine) {
  for (Entry *entry = entries; entry != entries + entry_count; entry++)
    if (strcmp(entry->name, name) == 0 && strcmp(entry->engine, engine) == 0) return entry;
  Entry *grown = realloc(entries, (entry_count + 1) * sizeof *entries);
  if (!grown) return NULL;
  entries = grown;
  Entry *entry = &entries[entry_count];
  *entry = (Entry){.name = strdup(name), .engine = strdup(engine)};
  if (entry->name && entry->engine) return &entries[entry_count++];
  free(entry->name);
  free(entry->engine);
  return NULL;
}

static const char *why_fibers(const Grid *grid) {
  if (!grid->kernel->places) return grid->kernel->whyFibers;
  return grid->block_threads < grid->kernel->leastLoopThreads ? "its blocks are small"
                                                              : "the processor lacks AVX2";
}

void profile_note(const Grid *grid, long long nanoseconds) {
  char engine[256] = "fibers";
  if (grid->in_loops)
    snprintf(engine, sizeof engine, "compiled");
  else if (grid->kernel)
    snprintf(engine, sizeof engine, "compiled, on fibers: %s", why_fibers(grid));
  pthread_mutex_lock(&lock);
  Entry *entry = entry_for(grid->launch->name, engine);
  if (entry) {
    entry->launches++;
    entry->nanoseconds += nanoseconds;
  }
  pthread_mutex_unlock(&lock);
}

static int slowest_first(const void *a, const void *b) {
  long long first = ((const Entry *)a)->nanoseconds, second = ((const Entry *)b)->nanoseconds;
  return (first < second) - (first > second);
}

// The library outlives the program's own destructors, which may launch.
__attribute__((destructor)) static void print_profile(void) {
  if (!entry_count) return;
  pthread_mutex_lock(&lock);
  qsort(entries, entry_count, sizeof *entries, slowest_first);
  fprintf(stderr, "acc: profile: %10s %12s  kernel [engine]\n", "launches", "ms");
  for (const Entry *entry = entries; entry != entries + entry_count; entry++)
    fprintf(stderr, "acc: profile: %10llu %12.3f  %s [%s]\n", entry->launches,
            (double)entry->nanoseconds / 1e6, entry->name, entry->engine);
  pthread_mutex_unlock(&lock);
}
