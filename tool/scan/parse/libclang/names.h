// Records whose each interesting name is.
#pragma once

#include "scan/parse/libclang/collector.h"

// Does nothing unless `cursor` declares a name or refers to one.
void names_record(Collector *collector, CXCursor cursor);
// For a field that the class `owner` does not have, such as one that CUDA has removed.
void names_record_absent_field(Collector *collector, Place place, CXCursor owner,
                               const char *field);

// The file that first declares `declaration`, or NULL if that is the compiler or its command line.
const ParsedFile *names_home(Collector *collector, CXCursor declaration);
