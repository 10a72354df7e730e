// A record of one call of a compiler during a build: a folder with the command, its result, and
// what is kept of its output. The program watch-compiler writes records, and the stages read them.
#pragma once

#include <glib.h>
#include <stdbool.h>

// The environment of watch-compiler. Each may be unset.
#define RECORD_FOLDER_VARIABLE "ACC_RECORD_FOLDER"               // Where records go.
#define RECORD_PTX_VARIABLE "ACC_RECORD_PTX"                     // Set to keep PTX.
#define RECORD_OBJECTS_VARIABLE "ACC_RECORD_OBJECTS"             // Set to keep objects.
#define RECORD_ARCHITECTURES_VARIABLE "ACC_RECORD_ARCHITECTURES" // What --cuda-arch said.

// Files in a record's folder, beside a PTX file for each architecture.
#define RECORD_ERRORS "errors.txt" // What a compiler that failed wrote to stderr.
#define RECORD_OBJECT "host.o"
#define RECORD_MODULE_ID "host.module_id" // The text by which nvcc makes private names unique.

typedef struct {
  char *folder;
  char *directory;
  GStrv command; // The compiler as the build named it, then its words with options files expanded.
  GStrv variables;    // NAME=VALUE, for the variables that change what a compiler does.
  bool is_make_query; // Whether it failed in a $(shell ...) of a Makefile.
  int status;
  gint64 end_time;
} Record;

bool record_write(const Record *record, GError **error);
// The complete records in `parent`, in the order in which their commands ended.
GPtrArray *records_read(const char *parent);

// Deletes nvcc's other intermediate files, which take megabytes, and gives those that stay for
// `source` the names above.
void record_tidy(const char *folder, const char *source);
