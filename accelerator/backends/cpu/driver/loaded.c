#include "loaded.h"

#include <dlfcn.h>
#include <pthread.h>

typedef struct ACCDRVmod_st {
  Image image;
  ACCDRVcontext context;
  struct ACCDRVmod_st *next;
} Module;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Module *modules;

ACCDRVresult loaded_add(Image image, ACCDRVcontext context, ACCDRVmodule *module) {
  Module *added = malloc(sizeof *added);
  if (!added) image_close(image);
  REQUIRE(added, ACCDRV_ERROR_OUT_OF_MEMORY);
  pthread_mutex_lock(&lock);
  *added = (Module){image, context, modules};
  *module = modules = added;
  pthread_mutex_unlock(&lock);
  return ACCDRV_SUCCESS;
}

// Unloads `module`, or else one of the context's. Fails if there is none.
static bool remove_one(ACCDRVmodule module, ACCDRVcontext context) {
  pthread_mutex_lock(&lock);
  Module **link = &modules;
  while (*link && *link != module && (*link)->context != context) link = &(*link)->next;
  Module *found = *link;
  if (found) *link = found->next;
  pthread_mutex_unlock(&lock);
  if (!found) return false;
  image_close(found->image);
  free(found);
  return true;
}

ACCDRVresult loaded_remove(ACCDRVmodule module) {
  return remove_one(module, NULL) ? ACCDRV_SUCCESS : ACCDRV_ERROR_INVALID_HANDLE;
}

void loaded_remove_all(ACCDRVcontext context) {
  while (remove_one(NULL, context)) continue;
}

ACCDRVresult loaded_find_symbol(ACCDRVmodule module, const char *name, void **address) {
  REQUIRE(name, ACCDRV_ERROR_INVALID_VALUE);
  pthread_mutex_lock(&lock);
  const Module *found = modules;
  while (found && found != module) found = found->next;
  *address = found ? dlsym(found->image.library, name) : NULL;
  pthread_mutex_unlock(&lock);
  REQUIRE(found, ACCDRV_ERROR_INVALID_HANDLE);
  return *address ? ACCDRV_SUCCESS : ACCDRV_ERROR_NOT_FOUND;
}
