// What a file's name says to the gate. Compilers know fewer names than this: a build can give them
// any file with -x, or make one from a template.
#pragma once

#include <stdbool.h>

typedef enum {
  FILE_KIND_OTHER,
  FILE_KIND_C_FAMILY, // C, C++ or CUDA, in any letter case, or a template for one of them.
  FILE_KIND_FOREIGN,  // In a language that can call CUDA, but that the rules do not fit.
} FileKind;

FileKind file_kind(const char *path);

// Whether the name is that of a CUDA source or header, or of a template for one.
bool path_is_cuda_file(const char *path);
