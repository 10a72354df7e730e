// Walks the project's part of the AST, and records whose each interesting name is.
#pragma once

#include "scan/parser/collector.h"

void visitor_run(Collector *collector);
