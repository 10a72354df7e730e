// Elements whose type is known only at run time. A double holds any real one exactly.
#pragma once

#include <acc/library_types.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// In bytes; 0 for a type that this library lacks.
int element_size(accDataType type);
static inline bool element_is_complex(accDataType type) {
  return type == ACC_C_32F || type == ACC_C_64F;
}
static inline bool element_is_16_bits(accDataType type) {
  return type == ACC_R_16F || type == ACC_R_16BF;
}

// Elements that are `step` apart.
typedef struct {
  accDataType type;
  void *data;
  int64_t step;
} Vector;

// The address of element `index` of an array, or NULL if there is no array.
void *element_at(accDataType type, const void *array, int64_t index);

// For real types only. Storing rounds to nearest even; int8 saturates and int32 wraps.
void elements_load(Vector from, int64_t count, double *values);
void elements_store(Vector to, int64_t count, const double *values);
double element_load(accDataType type, const void *element);

// Element `index` of an array of any of these types. A real type stores the real part.
static inline double _Complex number_load(accDataType type, const void *array, int64_t index) {
  switch (type) {
  case ACC_R_32F: return ((const float *)array)[index];
  case ACC_R_64F: return ((const double *)array)[index];
  case ACC_C_32F: return ((const float _Complex *)array)[index];
  case ACC_C_64F: return ((const double _Complex *)array)[index];
  default: return element_load(type, element_at(type, array, index));
  }
}

static inline void number_store(accDataType type, void *array, int64_t index,
                                double _Complex value) {
  switch (type) {
  case ACC_R_32F: ((float *)array)[index] = (float)value; break;
  case ACC_R_64F: ((double *)array)[index] = (double)value; break;
  case ACC_C_32F: ((float _Complex *)array)[index] = (float _Complex)value; break;
  case ACC_C_64F: ((double _Complex *)array)[index] = value; break;
  default:
    elements_store((Vector){type, element_at(type, array, index), 1}, 1, &(double){(double)value});
  }
}
