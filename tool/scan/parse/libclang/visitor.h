// Walks the project's part of the AST, and records its facts.
#pragma once

#include "scan/parse/libclang/collector.h"

// Returns whether a function of the project's lies in a system header.
bool visitor_run(Collector *collector);
