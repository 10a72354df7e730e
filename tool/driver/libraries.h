// The interface's libraries beside the runtime, from the tables in accelerator/api.
#pragma once

#include "locate/backend.h"

typedef struct {
  const char *name;                    // As in libacc_NAME_cpu.so.
  const char *title;                   // Of the vendor's library that it stands in for.
  const char *package;                 // What building it for the CPU needs, or NULL.
  bool is_optional;                    // Whether a command may link it where it was not built.
  const char *const *vendor_libraries; // The link names that it replaces. NULL-terminated.
  const char *const *hip_libraries;    // Those of ROCm's that it forwards to. NULL-terminated.
} Library;

// Ends with a library whose name is NULL.
extern const Library interface_libraries[];

// The library that replaces NVIDIA's of this link name, or NULL.
const Library *library_replacing(const char *vendor_library);
// Where the backend's build of the library is, if it has one. The caller frees the path.
char *library_path(const Library *library, const BackendRow *backend);
