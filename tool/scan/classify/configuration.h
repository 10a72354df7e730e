// Stands for all the builds that compile one branch of a conditional, such as the project's HIP
// builds for `#ifdef USE_HIP`. It assumes only the tests that lead to that branch, and works out
// which other code those builds cannot compile: for example, anything under `#ifndef USE_HIP`.
#pragma once

#include "scan/classify/uses.h"

typedef struct Configuration Configuration;

// `files`, of FileUses, are those whose #define lines count. It keeps a reference to the list.
Configuration *configuration_new(const FileUses *file, int branch, GPtrArray *files);
void configuration_free(Configuration *configuration);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Configuration, configuration_free)

// Whether `token` of `file` is surely not compiled in these builds.
bool configuration_excludes(Configuration *configuration, const FileUses *file, int token);
