// Element types: their names in a safetensors header, and their sizes.
#pragma once

#include <acc/params.h>

bool tensor_type_is_valid(accTensorType type);
bool tensor_type_from_name(const char *name, accTensorType *type);
const char *tensor_type_name(accTensorType type);
size_t tensor_type_bits(accTensorType type);
// False if the size overflows or is not a whole number of bytes.
bool tensor_bytes(accTensorType type, size_t rank, const size_t *shape, size_t *bytes);
