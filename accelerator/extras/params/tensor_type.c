#include "tensor_type.h"

#include <stdint.h>
#include <string.h>

static const struct {
  const char *name;
  size_t bits;
} types[] = {
    [accTensorBool] = {"BOOL", 8},
    [accTensorU8] = {"U8", 8},
    [accTensorI8] = {"I8", 8},
    [accTensorU16] = {"U16", 16},
    [accTensorI16] = {"I16", 16},
    [accTensorU32] = {"U32", 32},
    [accTensorI32] = {"I32", 32},
    [accTensorU64] = {"U64", 64},
    [accTensorI64] = {"I64", 64},
    [accTensorF16] = {"F16", 16},
    [accTensorBF16] = {"BF16", 16},
    [accTensorF32] = {"F32", 32},
    [accTensorF64] = {"F64", 64},
    [accTensorC64] = {"C64", 64},
    [accTensorF8E5M2] = {"F8_E5M2", 8},
    [accTensorF8E4M3] = {"F8_E4M3", 8},
    [accTensorF8E8M0] = {"F8_E8M0", 8},
    [accTensorF8E5M2FNUZ] = {"F8_E5M2FNUZ", 8},
    [accTensorF8E4M3FNUZ] = {"F8_E4M3FNUZ", 8},
    [accTensorF6E2M3] = {"F6_E2M3", 6},
    [accTensorF6E3M2] = {"F6_E3M2", 6},
    [accTensorF4] = {"F4", 4},
};

bool tensor_type_is_valid(accTensorType type) {
  return (size_t)type < sizeof types / sizeof *types;
}

bool tensor_type_from_name(const char *name, accTensorType *type) {
  for (*type = 0; tensor_type_is_valid(*type); ++*type)
    if (strcmp(types[*type].name, name) == 0) return true;
  return false;
}

const char *tensor_type_name(accTensorType type) { return types[type].name; }
size_t tensor_type_bits(accTensorType type) { return types[type].bits; }

bool tensor_bytes(accTensorType type, size_t rank, const size_t *shape, size_t *bytes) {
  size_t bits = types[type].bits;
  for (size_t i = 0; i < rank; i++)
    if (shape[i] > INT64_MAX || __builtin_mul_overflow(bits, shape[i], &bits)) return false;
  *bytes = bits / 8;
  return bits % 8 == 0;
}
