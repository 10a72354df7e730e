#include "elements.h"

#include "float16.h"

#include <math.h>

static int8_t to_int8(double value) { return (int8_t)rint(fmax(INT8_MIN, fmin(INT8_MAX, value))); }
static int32_t to_int32(double value) { return (int32_t)(int64_t)fmod(value, 0x1p32); }

int element_size(accDataType type) {
  switch (type) {
  case ACC_R_8I: return 1;
  case ACC_R_16F:
  case ACC_R_16BF: return 2;
  case ACC_R_32I:
  case ACC_R_32F: return 4;
  case ACC_R_64F:
  case ACC_C_32F: return 8;
  case ACC_C_64F: return 16;
  default: return 0;
  }
}

void *element_at(accDataType type, const void *array, int64_t index) {
  return array ? (char *)array + index * element_size(type) : NULL;
}

void elements_load(Vector from, int64_t count, double *values) {
#define LOAD(Type, convert)                                                                        \
  for (int64_t i = 0; i < count; i++) values[i] = convert(((const Type *)from.data)[i * from.step])
  switch (from.type) {
  case ACC_R_8I: LOAD(int8_t, (double)); break;
  case ACC_R_32I: LOAD(int32_t, (double)); break;
  case ACC_R_16F: LOAD(uint16_t, from_half); break;
  case ACC_R_16BF: LOAD(uint16_t, from_bfloat16); break;
  case ACC_R_32F: LOAD(float, (double)); break;
  default: LOAD(double, +); break;
  }
}

void elements_store(Vector to, int64_t count, const double *values) {
#define STORE(Type, converted)                                                                     \
  for (int64_t i = 0; i < count; i++) ((Type *)to.data)[i * to.step] = (converted)
  switch (to.type) {
  case ACC_R_8I: STORE(int8_t, to_int8(values[i])); break;
  case ACC_R_32I: STORE(int32_t, to_int32(values[i])); break;
  case ACC_R_16F: STORE(uint16_t, to_half((float)values[i])); break;
  case ACC_R_16BF: STORE(uint16_t, to_bfloat16((float)values[i])); break;
  case ACC_R_32F: STORE(float, (float)values[i]); break;
  default: STORE(double, values[i]); break;
  }
}

double element_load(accDataType type, const void *element) {
  double value;
  elements_load((Vector){type, (void *)element, 1}, 1, &value);
  return value;
}
