#include "driver/libraries.h"

#include "locate/installation.h"

const Library interface_libraries[] = {
#include "driver/interface_libraries.inc"
    {0},
};

const Library *library_replacing(const char *vendor_library) {
  for (const Library *library = interface_libraries; library->name; library++)
    if (g_strv_contains(library->vendor_libraries, vendor_library)) return library;
  return NULL;
}

char *library_path(const Library *library, const BackendRow *backend) {
  g_autofree char *relative = g_strdup_printf("lib/libacc_%s_%s.so", library->name, backend->name);
  return installation_path(relative);
}
