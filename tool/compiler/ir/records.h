// Constants in the device's module that libacc_cpu reads as C structures.
#pragma once

#include "compiler/ir/unit.h"

// The fields are listed in the order of the structure `Type`.
#define RECORD(unit, Type, ...)                                                                    \
  record_make(unit, (LLVMValueRef[]){__VA_ARGS__},                                                 \
              sizeof((LLVMValueRef[]){__VA_ARGS__}) / sizeof(LLVMValueRef), sizeof(Type))
LLVMValueRef record_make(const Unit *unit, LLVMValueRef *fields, size_t count, size_t size);

// These two give a global. An empty array is a null pointer.
LLVMValueRef record_add(const Unit *unit, LLVMValueRef value);
LLVMValueRef record_add_array(const Unit *unit, const GPtrArray *records);

// Has two functions of the library called with the record, as the code is loaded and unloaded.
void record_register(const Unit *unit, LLVMValueRef record, const char *on_load,
                     const char *on_unload);
