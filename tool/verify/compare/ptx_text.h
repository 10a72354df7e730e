// Compares two PTX modules, function by function and variable by variable.
//
// Two things are set aside, and nothing else: the hashes in the names of anonymous namespaces and
// static symbols, which differ from one run of nvcc to the next; and debug information (.loc, .file
// and .section), which holds the columns of names and is not code.
#pragma once

#include <glib.h>

typedef enum { PTX_CHANGED, PTX_REMOVED, PTX_ADDED } PtxChange;

typedef enum { PTX_KERNEL, PTX_FUNCTION, PTX_VARIABLE, PTX_DIRECTIVE } PtxItemKind;

// "kernel" and so on, for reports.
const char *ptx_item_kind_name(PtxItemKind kind);

typedef struct {
  PtxChange change;
  PtxItemKind kind;
  char *symbol;         // Mangled.
  char *before, *after; // For PTX_CHANGED: the first line that differs.
} PtxDifference;

// An array of PtxDifference, kernels first. Adds the number of kernels in `before` to `*kernels`.
GArray *ptx_compare(const char *before, const char *after, guint *kernels);
