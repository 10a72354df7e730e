// Arrays in the device's memory, whose types are known at run time.
#pragma once

#include "work.h"

typedef struct {
  accDataType type;
  void *data;
} Values;

static inline Number values_get(Values values, int64_t place) {
  return number_load(values.type, values.data, place);
}
static inline void values_set(Values values, int64_t place, Number value) {
  number_store(values.type, values.data, place, value);
}

// Stores `product` + beta times what is there. With a beta of 0, that is not read.
static inline void values_update(Values values, int64_t place, Number product, Number beta) {
  values_set(values, place, beta == 0 ? product : product + times(beta, values_get(values, place)));
}

// Copies the bits, since converting to a Number and back might change those of a NaN.
static inline void values_copy(Values to, int64_t to_place, Values from, int64_t from_place) {
  memcpy(element_at(to.type, to.data, to_place), element_at(from.type, from.data, from_place),
         (size_t)element_size(to.type));
}

// An array of indices or offsets, stored from `base`. The functions below take and return them
// counted from 0.
typedef struct {
  accsparseIndexType_t type;
  accsparseIndexBase_t base;
  void *data;
} Indices;

static inline Indices indices_of_ints(const int *data, accsparseIndexBase_t base) {
  return (Indices){ACCSPARSE_INDEX_32I, base, (void *)data};
}

static inline bool indices_are_valid(Indices indices) {
  return (indices.type == ACCSPARSE_INDEX_32I || indices.type == ACCSPARSE_INDEX_64I) &&
         is_base(indices.base);
}

static inline int64_t indices_get(Indices indices, int64_t place) {
  int64_t stored = indices.type == ACCSPARSE_INDEX_32I ? ((int32_t *)indices.data)[place]
                                                       : ((int64_t *)indices.data)[place];
  return (int64_t)((uint64_t)stored - indices.base);
}

static inline void indices_set(Indices indices, int64_t place, int64_t index) {
  if (indices.type == ACCSPARSE_INDEX_32I)
    ((int32_t *)indices.data)[place] = (int32_t)(index + indices.base);
  else
    ((int64_t *)indices.data)[place] = index + indices.base;
}

static inline bool indices_are_below(Indices indices, int64_t count, int64_t limit) {
  for (int64_t i = 0; i < count; i++)
    if ((uint64_t)indices_get(indices, i) >= (uint64_t)limit) return false;
  return true;
}

// Whether operands of type `operand`, computed in `compute`, may give a result of type `result`.
static inline bool types_agree(accDataType operand, accDataType result, accDataType compute) {
  if (compute == ACC_R_8I || element_size(operand) > element_size(compute)) return false;
  if (element_is_complex(operand) && operand != compute) return false;
  if (compute == ACC_R_32I) return operand == ACC_R_8I && result == compute;
  return result == compute || (compute == ACC_R_32F && element_is_16_bits(result));
}
