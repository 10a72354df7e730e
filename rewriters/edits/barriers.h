// Tells the calls that order the lanes of a warp: the dialect's own, and the project's functions
// and macros that lead to one.
#pragma once

#include "scan/classify/uses.h"

typedef struct {
  const FileUses *file;
  GHashTable *searched; // The Functions and Macros that hold none, or are being searched.
} BarrierSearch;

BarrierSearch barrier_search_start(const FileUses *file);
void barrier_search_clear(BarrierSearch *search);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BarrierSearch, barrier_search_clear)

// `token` is in the search's file.
bool is_barrier(const BarrierSearch *search, int token);
