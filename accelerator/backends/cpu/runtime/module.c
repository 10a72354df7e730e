// Device 0's copy of a variable is the one in the program's image. Another device's copies are
// made for a whole module at a time, when it first needs one.
#include "module.h"

#include "settings.h"

#include <acc/cpu/compiled/library.h>

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SHARED_ALIGNMENT = 1024, VARIABLE_ALIGNMENT = 256 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static accCpuModule *modules; // Newest first, so the first has the highest sharedOffset.
static _Atomic size_t shared_bytes;

static void update_shared_bytes(void) {
  size_t end = modules ? modules->sharedOffset + modules->sharedBytes : 0;
  shared_bytes = (end + SHARED_ALIGNMENT - 1) / SHARED_ALIGNMENT * SHARED_ALIGNMENT;
}

size_t module_shared_bytes(void) { return shared_bytes; }

void accCpuRegister(accCpuModule *module) {
  if (module->version != accCpuModuleVersion) {
    fputs("acc: a kernel source was compiled for a newer libacc_cpu than this one; update the "
          "library, or build the program again\n",
          stderr);
    abort();
  }
  pthread_mutex_lock(&lock);
  module->sharedOffset = shared_bytes;
  module->next = modules;
  modules = module;
  update_shared_bytes();
  pthread_mutex_unlock(&lock);
}

void accCpuUnregister(accCpuModule *module) {
  pthread_mutex_lock(&lock);
  accCpuModule **link = &modules;
  while (*link != module) link = &(*link)->next;
  *link = module->next;
  update_shared_bytes();
  for (size_t i = 0; module->copies && i < MAX_DEVICES * module->variableCount; i++)
    free(module->copies[i]);
  free((void *)module->copies);
  module->copies = NULL;
  pthread_mutex_unlock(&lock);
}

// ---- Kernels ----

const void *module_resolve_kernel(const void *kernel) {
  pthread_mutex_lock(&lock);
  for (const accCpuModule *module = modules; module; module = module->next)
    for (size_t i = 0; i < module->importCount; i++)
      if (module->imports[i].address == kernel) kernel = module->imports[i].target;
  pthread_mutex_unlock(&lock);
  return kernel;
}

const accCpuKernel *module_find_kernel(const void *kernel) {
  const accCpuKernel *found = NULL;
  pthread_mutex_lock(&lock);
  for (const accCpuModule *module = modules; module && !found; module = module->next)
    for (size_t i = 0; i < module->kernelCount && !found; i++)
      if (module->kernels[i].address == kernel) found = &module->kernels[i];
  pthread_mutex_unlock(&lock);
  return found;
}

// ---- Variables. The static functions are called with the lock held. ----

size_t module_constant_bytes(const accCpuModule *module) {
  size_t bytes = 0;
  for (size_t i = 0; i < module->variableCount; i++)
    if (module->variables[i].space == accCpuSpaceConstant) bytes += module->variables[i].bytes;
  return bytes;
}

static bool has_copies(const accCpuVariable *variable) {
  return variable->space != accCpuSpaceManaged;
}

// NULL if it has not been made.
static char *copy_of(const accCpuModule *module, size_t index, int device) {
  if (device == 0 || !has_copies(&module->variables[index]))
    return module->variables[index].address;
  return module->copies ? module->copies[device * module->variableCount + index] : NULL;
}

static bool holds(const char *start, const accCpuVariable *variable, const void *address) {
  return start && (uintptr_t)address - (uintptr_t)start < variable->bytes;
}

// Points the addresses in a fresh copy at the same device's variables.
static void relocate(const accCpuModule *module, int device, char *copy, size_t bytes) {
  for (size_t offset = 0; offset + sizeof(char *) <= bytes; offset += sizeof(char *)) {
    char *word;
    memcpy((void *)&word, copy + offset, sizeof word);
    for (size_t i = 0; i < module->variableCount; i++) {
      const accCpuVariable *target = &module->variables[i];
      if (!holds(target->address, target, word)) continue;
      char *moved = copy_of(module, i, device) + (word - (char *)target->address);
      memcpy(copy + offset, (void *)&moved, sizeof moved);
    }
  }
}

static void initialize(const accCpuModule *module, int device) {
  for (size_t i = 0; i < module->variableCount; i++) {
    const accCpuVariable *variable = &module->variables[i];
    char *copy = copy_of(module, i, device);
    if (!copy || !has_copies(variable)) continue;
    if (variable->initial)
      memcpy(copy, variable->initial, variable->bytes);
    else
      memset(copy, 0, variable->bytes);
    if (variable->holdsAddresses) relocate(module, device, copy, variable->bytes);
  }
}

// Makes all of the device's copies, or none.
static void make_copies(accCpuModule *module, int device) {
  size_t count = module->variableCount;
  if (!module->copies) module->copies = (char **)calloc(MAX_DEVICES * count, sizeof(char *));
  if (!module->copies) return;
  char **copies = module->copies + device * count;
  bool made = true;
  for (size_t i = 0; i < count && made; i++) {
    const accCpuVariable *variable = &module->variables[i];
    size_t alignment =
        variable->alignment > VARIABLE_ALIGNMENT ? variable->alignment : VARIABLE_ALIGNMENT;
    if (has_copies(variable))
      made = posix_memalign((void **)&copies[i], alignment, variable->bytes) == 0;
  }
  if (made) initialize(module, device);
  for (size_t i = 0; i < count && !made; i++) {
    free(copies[i]);
    copies[i] = NULL;
  }
}

void *module_locate_variable(const void *address, int device) {
  char *copy = (char *)address;
  if (device == 0) return copy;
  pthread_mutex_lock(&lock);
  for (accCpuModule *module = modules; module; module = module->next)
    for (size_t i = 0; i < module->variableCount; i++) {
      if (module->variables[i].address != address) continue;
      if (!copy_of(module, i, device)) make_copies(module, device);
      copy = copy_of(module, i, device);
    }
  pthread_mutex_unlock(&lock);
  return copy;
}

static bool find_in_module(const accCpuModule *module, const void *address, VariableCopy *found) {
  for (int device = 0; device < (module->copies ? settings_device_count() : 1); device++)
    for (size_t i = 0; i < module->variableCount; i++) {
      *found = (VariableCopy){&module->variables[i], device, copy_of(module, i, device)};
      if (holds(found->start, found->variable, address)) return true;
    }
  return false;
}

bool module_find_variable(const void *address, VariableCopy *found) {
  pthread_mutex_lock(&lock);
  const accCpuModule *module = modules;
  while (module && !find_in_module(module, address, found)) module = module->next;
  pthread_mutex_unlock(&lock);
  return module != NULL;
}

void module_restore(int device) {
  pthread_mutex_lock(&lock);
  for (const accCpuModule *module = modules; module; module = module->next)
    initialize(module, device);
  pthread_mutex_unlock(&lock);
}
