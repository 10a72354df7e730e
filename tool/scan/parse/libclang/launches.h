// Records how far each launch reaches, and the arguments that have no type of their own: 0, NULL
// and braces. The CPU backend stores those of an overloaded or deduced kernel by their own types.
#pragma once

#include "scan/parse/libclang/collector.h"

// Ignores a call that is no launch.
void launches_record(Collector *collector, CXCursor call);
