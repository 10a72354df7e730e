// A record of one nvcc command of the CUDA build: a folder with the command, and with the PTX that
// it made. The program record-nvcc writes them, and the PTX stage reads them.
#pragma once

#include <glib.h>
#include <stdbool.h>

// The environment of record-nvcc: where records go, and what --cuda-arch said.
#define RECORD_FOLDER_VARIABLE "ACC_RECORD_FOLDER"
#define RECORD_ARCHITECTURES_VARIABLE "ACC_RECORD_ARCHITECTURES"

// Returns the new record's folder, which lies in `parent`, or NULL.
char *record_write(const char *parent, const char *directory, const char *const *words);
// The directory of the command, then its words. NULL if the record is incomplete.
GStrv record_read(const char *folder);
// Deletes nvcc's other intermediate files, which take megabytes; or all of them.
void record_prune(const char *folder, bool keep_ptx);
