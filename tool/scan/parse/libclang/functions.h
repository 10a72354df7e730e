// Records where each function lies and where it runs, and what device code calls.
#pragma once

#include "scan/parse/libclang/collector.h"

// Does nothing unless `cursor` is a function or a lambda, or has braces that could be taken for
// one.
void functions_record(Collector *collector, CXCursor cursor, CXCursor parent);
