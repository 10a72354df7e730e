// What a file's name says to the gate. Compilers know fewer names than this: a build can give them
// any file with -x, or make one from a template.
#pragma once

typedef enum {
  FILE_KIND_OTHER,
  FILE_KIND_C_FAMILY, // A C, C++ or CUDA source or header, in any letter case, or a template of
                      // one.
  FILE_KIND_FOREIGN,  // In a language that can call CUDA, but that the rules do not fit.
} FileKind;

FileKind file_kind(const char *path);
