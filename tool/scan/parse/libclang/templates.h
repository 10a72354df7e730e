// Facts about template syntax that nvcc accepts and C++ does not.
#pragma once

#include "scan/parse/libclang/collector.h"

// Records `cursor` if it names a member of a dependent type, and a `<` follows as an operator.
void templates_record_member(Collector *collector, CXCursor cursor);

// Records each function template that clang refused for the arguments after its name.
void templates_record_refused(Collector *collector);
