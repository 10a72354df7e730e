// acc-cc builds for one backend what was written for nvcc. It plays three parts:
//
//   nvcc           On CUDA it runs the real one. On the other backends it translates the command
//                  line into commands for the host compiler or hipcc.
//   host compiler  It adds the backend's headers and libraries to the command.
//   --exec         It runs a build in which acc-cc plays the other two parts.
//
// Each part makes a list of steps, which main runs.
#pragma once

#include "driver/engine.h"
#include "driver/steps.h"
#include "locate/backend.h"
#include "locate/installation.h"
#include "locate/rocm.h"
#include "locate/toolkit.h"

#define DRIVER_ERROR (driver_error_quark())
GQuark driver_error_quark(void);

typedef struct {
  const BackendRow *backend;
  char *stand_in;   // The folder that takes the toolkit's place on the other backends.
  Toolkit *toolkit; // The real one, or NULL.
  Rocm *rocm;       // Only on HIP.
  EngineChoice choice;
} Driver;

Driver *driver_new(const char *backend_name, GError **error);
void driver_free(Driver *driver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Driver, driver_free)

// The toolkit's nvcc, or NULL with an error.
const char *driver_require_nvcc(const Driver *driver, GError **error);
// If `words` or CPATH lead to a project's copy of the headers, adds an -I that puts the installed
// ones first. The copy may be of another version than the backend's libraries, which share
// structures with the headers. On CUDA there are no such libraries, so a build keeps its copy.
void driver_add_own_headers(const Driver *driver, const char *const *words, GStrvBuilder *command);
// Adds the options that lead to <acc/...> and choose the backend. nvcc and GCC both take them.
void driver_add_compile_options(const Driver *driver, GStrvBuilder *words);
// Adds those that link the backend's libraries, for the program that uses them.
void driver_add_link_options(const Driver *driver, bool for_nvcc, GStrvBuilder *words);
