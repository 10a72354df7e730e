// Records what a unit includes, and what it looked for: a cached result depends on both.
#pragma once

#include "scan/parse/libclang/collector.h"

// `directive` is at `place`, in any file.
void includes_record(Collector *collector, CXCursor directive, Place place);
// Adds what __has_include asks for, which libclang does not tell. Call it after the walk.
void includes_record_probes(Collector *collector);
