// A library cannot refuse to start, so a bad setting draws one line and the default applies.
#include "settings.h"

#include <acc/runtime.h>

#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_THREADS = 1024, LEAST_ARCH = 50, MOST_ARCH = 129, DEFAULT_ARCH = 80 };

static pthread_once_t once = PTHREAD_ONCE_INIT;
static int device_count;
static int thread_count;
static size_t total_memory;
static bool profile;
static int arch_of_environment;
static _Atomic int arch_of_sources;

static int read_number(const char *name, int least, int most, int fallback) {
  const char *text = getenv(name);
  if (!text || !*text) return fallback;
  char *end;
  long value = strtol(text, &end, 10);
  if (!*end && value >= least && value <= most) return (int)value;
  fprintf(stderr, "acc: %s=%s is ignored: set it to a number from %d to %d (using %d)\n", name,
          text, least, most, fallback);
  return fallback;
}

static int usable_processors(void) {
  cpu_set_t allowed;
  long count = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed)
                                                                   : sysconf(_SC_NPROCESSORS_ONLN);
  if (count < 1) return 1;
  return count > MAX_THREADS ? MAX_THREADS : (int)count;
}

// A container's limit may be far below the machine's memory.
static size_t usable_memory(void) {
  size_t physical = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
  FILE *file = fopen("/sys/fs/cgroup/memory.max", "re");
  if (!file) return physical;
  char line[32];
  unsigned long long limit = fgets(line, sizeof line, file) ? strtoull(line, NULL, 10) : 0;
  fclose(file);
  return limit && limit < physical ? (size_t)limit : physical;
}

static void read_settings(void) {
  device_count = read_number("ACC_CPU_DEVICES", 0, MAX_DEVICES, 1);
  thread_count = read_number("ACC_CPU_THREADS", 1, MAX_THREADS, usable_processors());
  total_memory = usable_memory();
  profile = read_number("ACC_CPU_PROFILE", 0, 1, 0);
  arch_of_environment = read_number("ACC_CPU_ARCH", LEAST_ARCH, MOST_ARCH, 0);
}

int settings_device_count(void) {
  pthread_once(&once, read_settings);
  return device_count;
}

int settings_thread_count(void) {
  pthread_once(&once, read_settings);
  return thread_count;
}

size_t settings_total_memory(void) {
  pthread_once(&once, read_settings);
  return total_memory;
}

bool settings_profile(void) {
  pthread_once(&once, read_settings);
  return profile;
}

// Each source built with --cpu-arch calls this at start-up. The device reports the highest, since a
// GPU runs code for its own architecture and earlier ones.
void accCpuChooseArch(int arch) {
  if (arch / 10 > arch_of_sources) arch_of_sources = arch / 10;
}

int settings_arch(void) {
  pthread_once(&once, read_settings);
  if (arch_of_sources) return arch_of_sources;
  return arch_of_environment ? arch_of_environment : DEFAULT_ARCH;
}
