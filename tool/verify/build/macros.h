// Whether two commands for one source choose the same branches of the rewritten files, as far as
// their -D and -U options go.
#pragma once

#include "database/database.h"

// Sets of the names in the conditions of the rewritten files.
typedef struct {
  GHashTable *all;
  GHashTable *by_value; // As in `#if GPU`, and not only as in `#ifdef GPU`.
} MacroTests;

// `changes` holds Change.
MacroTests macro_tests_find(const GPtrArray *changes);
void macro_tests_clear(MacroTests *tests);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MacroTests, macro_tests_clear)

// A phrase, such as "without -DGPU", for each tested macro that `built` has otherwise than
// `wanted`.
GPtrArray *macros_compare(const CompileEntry *wanted, const CompileEntry *built,
                          const MacroTests *tests);
