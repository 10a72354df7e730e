// The rules for Python. Private to this folder.
#pragma once

#include "rewriters/python/module.h"

extern const Rule torch_import_rule, torch_cuda_rule, torch_vendor_rule, tensor_cuda_rule,
    tensor_is_cuda_rule, device_string_rule;

// The index after the import statement that starts at `index`, or `index` if none does.
int imports_skip(const Tokens *tokens, int index);
// Reads and reports the import statement that starts at `index`.
void imports_check(Module *module, int index);

// Whether the token makes an attribute `is_cuda` of the program's own.
bool tensor_defines_is_cuda(const Module *module, int index);

// Reports the tokens from `first` to `last` if the dotted `path` that they import is a vendor's.
// For a path that ends in `.*`, binds the vendor's names in that package.
void torch_vendor_check_import(Module *module, const char *path, int first, int last);

// Each looks at one token.
void torch_cuda_check(const Module *module, int index);
void torch_vendor_check(const Module *module, int index);
void tensor_check(const Module *module, int index);
void device_string_check(const Module *module, int index);
