// What the opaque descriptors of <acc/blas_lt.h> hold. A field has its attribute's documented type.
#pragma once

#include <acc/blas_lt.h>

typedef struct {
  uint32_t type;
  int32_t order, batch_count;
  uint64_t rows, columns;
  int64_t ld, batch_stride;
} Layout;

enum { TYPE_OF_D = -1 };

typedef struct {
  int32_t compute_type, scale_type, pointer_mode, transa, transb, transc;
  uint32_t epilogue;
  int32_t bias_type, aux_type; // Or TYPE_OF_D.
  void *bias, *aux;
  int64_t bias_stride, aux_ld, aux_stride;
  int32_t multiprocessors;
  int8_t fast_accumulation;
} Operation;
