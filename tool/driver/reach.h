// Keeps CUDA out of the other backends' reach. Code that was not rewritten must fail to build
// there, or passing on the CPU would prove nothing.
#pragma once

#include "driver/driver.h"

typedef enum {
  FOLDER_PLAIN,
  FOLDER_OF_TOOLKIT, // Holds only the toolkit's files: it is dropped.
  FOLDER_SHARED,     // Has them among others, as /usr/include may: the stand-in's go before it.
} FolderKind;

FolderKind reach_folder_kind(const char *folder);
// Whether the compiler finds the toolkit's headers with no option at all.
bool reach_toolkit_is_on_default_path(void);
// Applies the folders' kinds to CPATH, LIBRARY_PATH and their kin.
void reach_filter_environment(const Driver *driver);

// If `word` names one of NVIDIA's libraries, as "-lcublas" or as a file, its plain name: "cublas".
const char *reach_library_name(const char *word);
// Whether a build may find this library of NVIDIA's: the stand-in has one of that name.
bool reach_offers_library(const Driver *driver, const char *name);
// The value for HIDDEN_VARIABLE: how the file names of the libraries that are not offered start,
// and those of their headers.
char *reach_hidden_names(const Driver *driver);
