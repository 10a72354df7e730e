// A program, and its compilation by the tool's compile-program.
#pragma once

#include <acc/rtc.h>

typedef struct {
  char *name, *text;
} Source;

typedef struct {
  char *text, *lowered;
} Expression;

// It owns all that it points to.
typedef struct accrtcCpuProgram {
  Source *sources; // The program's own, and then its headers.
  Expression *expressions;
  int source_count, expression_count;
  char *log, *image; // NULL until a compilation gives them.
  struct accrtcCpuProgram *next;
} Program;

// Sets the log, and on success the image and the lowered names.
accrtcResult compilation_run(Program *program, int option_count, const char *const *options);
