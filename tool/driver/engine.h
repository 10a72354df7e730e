// How kernels are built for the CPU: --engine, --cpu-arch, --check and --lockstep, or their
// variables.
#pragma once

#include "locate/switches.h"

#define ENGINE_VARIABLE "ACC_CPU_ENGINE"
#define ARCH_VARIABLE "ACC_CPU_ARCH"

typedef enum { ENGINE_AUTO, ENGINE_COMPILED, ENGINE_FIBERS } Engine;

typedef struct {
  Engine engine;
  guint arch; // As in 80, or 0 if none was chosen.
  bool checks, keeps_lockstep;
} EngineChoice;

// The options are passed on as the variables, so that they reach a build under --exec.
bool engine_read_choice(EngineChoice *choice, GError **error);
