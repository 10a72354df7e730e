// Whose file is it? The scan and the parser must agree on that.
#pragma once

#include <stdbool.h>

typedef enum { ORIGIN_OTHER, ORIGIN_PROJECT, ORIGIN_TOOLKIT, ORIGIN_INTERFACE } Origin;

// All paths are real paths. `toolkit_include` may be NULL.
Origin origin_of(const char *path, const char *root, const char *toolkit_include);

// Whether `folder` is the include folder of some CUDA toolkit, or the cccl folder in it.
bool is_toolkit_folder(const char *folder);
