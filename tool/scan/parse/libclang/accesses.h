// Records the fields and array elements that rules ask about: how far each expression reaches, and
// whether it is written.
#pragma once

#include "scan/parse/libclang/collector.h"

// Records `cursor` if it is a field that a policy may list, or changes one.
void accesses_record_field(Collector *collector, CXCursor cursor);

typedef struct {
  Collector *collector;
  bool is_kernel;
  GHashTable *variables; // The names of those that have had a FACT_ELEMENT.
} DeviceBody;

// Records `cursor` if it is an element, or changes one.
void accesses_record_element(DeviceBody *body, CXCursor cursor);

// Whether `cursor` is an assignment, an increment or a decrement.
bool accesses_is_write(CXCursor cursor);
