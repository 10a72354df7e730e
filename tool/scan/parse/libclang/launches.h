// Records how far each launch reaches, and which of its arguments are 0, NULL or braces. Those take
// their type from the kernel's parameter. The fiber engine cannot see the parameters of an
// overloaded or deduced kernel, so the rule `launch` has to spell such types out.
#pragma once

#include "scan/parse/libclang/collector.h"

// Ignores a call that is no launch.
void launches_record(Collector *collector, CXCursor call);
