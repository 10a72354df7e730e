// What a command of nvcc or of a host compiler does, and commands that do a part of it again.
// A command starts with the compiler, and holds no options file.
#pragma once

#include "database/database.h"

typedef enum {
  MAKES_TEXT,        // Preprocessed text, dependencies, assembly, or nothing at all.
  MAKES_DEVICE_CODE, // PTX, a cubin or a fatbin, and no host code.
  MAKES_OBJECTS,
  MAKES_PROGRAM, // Or a library.
} CommandProduct;

typedef struct {
  bool is_nvcc;
  CommandProduct product;
  GStrv inputs;     // As they are spelled.
  GStrv sources;    // Those in C, C++ or CUDA.
  bool has_kernels; // Whether one of them is compiled as CUDA.
  char *language;   // What -x last said, or NULL.
  char *output;     // What -o says, or NULL.
  bool keeps_files; // Whether it has its own use for the compiler's intermediate files.
} CommandParts;

CommandParts command_read(const char *const *command);
void command_parts_clear(CommandParts *parts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CommandParts, command_parts_clear)
Language command_language(const CommandParts *parts, const char *source);

// Adds the options that put each function and variable into a section of its own. The code is the
// same with them, but a function's bytes no longer depend on the sizes of its neighbours.
void command_add_section_options(bool is_nvcc, GStrvBuilder *command);

// These compile `source` alone with the flags of `command`, and write only in `folder`.

// For nvcc. Compiles only the device code, and leaves a PTX file for each architecture.
GStrv command_for_ptx(const char *const *command, const char *source, const char *folder);
// Leaves RECORD_OBJECT, and the PTX of a CUDA source.
GStrv command_for_object(const char *const *command, const char *source, const char *folder);
// Leaves make's rule for the files that it reads in `rule`.
GStrv command_for_dependencies(const char *const *command, const char *source, const char *rule);
// Leaves its host code in `text`, preprocessed.
GStrv command_for_host_text(const char *const *command, const char *source, const char *text,
                            const char *folder);
// Compiles such a text, whose name ends in .i or .ii, to RECORD_OBJECT.
GStrv command_for_object_of_text(const char *const *command, const char *text, const char *folder);
