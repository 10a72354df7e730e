// CBLAS multiplies only float and double, so narrower operands are widened first: to float, or for
// integers to double, which sums them exactly. D is made a panel of columns at a time, which bounds
// the scratch space, and is rounded to its type once, after the epilogue.
#include "matmul.h"

#include "work.h"

#include <stdlib.h>

enum { PANEL = 1024, CHUNK = 512 };

bool matmul_precision(accblasComputeType_t compute, accDataType *precision) {
  switch ((int)compute) {
  case ACC_R_16F:
  case ACCBLAS_COMPUTE_16F:
  case ACCBLAS_COMPUTE_16F_PEDANTIC: *precision = ACC_R_16F; return true;
  case ACC_R_32F:
  case ACC_C_32F:
  case ACCBLAS_COMPUTE_32F:
  case ACCBLAS_COMPUTE_32F_PEDANTIC:
  case ACCBLAS_COMPUTE_32F_FAST_16F:
  case ACCBLAS_COMPUTE_32F_FAST_16BF:
  case ACCBLAS_COMPUTE_32F_FAST_TF32: *precision = ACC_R_32F; return true;
  case ACC_R_64F:
  case ACC_C_64F:
  case ACCBLAS_COMPUTE_64F:
  case ACCBLAS_COMPUTE_64F_PEDANTIC: *precision = ACC_R_64F; return true;
  case ACC_R_32I:
  case ACCBLAS_COMPUTE_32I:
  case ACCBLAS_COMPUTE_32I_PEDANTIC: *precision = ACC_R_32I; return true;
  default: return false;
  }
}

bool matmul_has_types(accDataType precision, accDataType a, accDataType b, accDataType c) {
  static const accDataType supported[][3] = {
      {ACC_R_16F, ACC_R_16F, ACC_R_16F},   {ACC_R_32I, ACC_R_8I, ACC_R_32I},
      {ACC_R_32F, ACC_R_16F, ACC_R_16F},   {ACC_R_32F, ACC_R_16F, ACC_R_32F},
      {ACC_R_32F, ACC_R_16BF, ACC_R_16BF}, {ACC_R_32F, ACC_R_16BF, ACC_R_32F},
      {ACC_R_32F, ACC_R_8I, ACC_R_32F},    {ACC_R_32F, ACC_R_32F, ACC_R_32F},
      {ACC_R_32F, ACC_C_32F, ACC_C_32F},   {ACC_R_64F, ACC_R_64F, ACC_R_64F},
      {ACC_R_64F, ACC_C_64F, ACC_C_64F},
  };
  for (size_t i = 0; i < sizeof supported / sizeof *supported; i++)
    if (supported[i][0] == precision && supported[i][1] == a && a == b && supported[i][2] == c)
      return true;
  return false;
}

static int smaller(int64_t a, int b) { return a < b ? (int)a : b; }

static void convert(Vector from, Vector to, int count) {
  double values[CHUNK];
  for (int64_t i = 0; i < count; i += CHUNK) {
    int length = smaller(count - i, CHUNK);
    elements_load((Vector){from.type, element_at(from.type, from.data, i), 1}, length, values);
    elements_store((Vector){to.type, element_at(to.type, to.data, i), 1}, length, values);
  }
}

// The matrix itself if it has the type, or else a copy in `room` that is stored the same way round.
static Matrix widen(Matrix matrix, int rows, int columns, accDataType type, void *room) {
  if (matrix.type == type) return matrix;
  int lines = matrix.by_rows ? rows : columns, length = matrix.by_rows ? columns : rows;
  Matrix from = {matrix.type, matrix.data, matrix.ld, false}, to = {type, room, length, false};
  for (int i = 0; i < lines; i++) convert(matrix_column(from, i), matrix_column(to, i), length);
  to.by_rows = matrix.by_rows;
  return to;
}

static void multiply(int m, int n, int k, Matrix a, Matrix b, Matrix product) {
  enum CBLAS_TRANSPOSE transa = a.by_rows ? CblasTrans : CblasNoTrans;
  enum CBLAS_TRANSPOSE transb = b.by_rows ? CblasTrans : CblasNoTrans;
  if (product.type == ACC_R_32F)
    cblas_sgemm(CblasColMajor, transa, transb, m, n, k, 1, a.data, (int)a.ld, b.data, (int)b.ld, 0,
                product.data, m);
  else
    cblas_dgemm(CblasColMajor, transa, transb, m, n, k, 1, a.data, (int)a.ld, b.data, (int)b.ld, 0,
                product.data, m);
}

typedef struct {
  accDataType type;
  void *a, *b, *product;
  double *column, *old_column;
  EpilogueState epilogue;
} Scratch;

static void finish_column(const Matmul *matmul, Scratch *scratch, Vector product, int64_t j) {
  double *column = scratch->column;
  elements_load(product, matmul->m, column);
  for (int i = 0; i < matmul->m; i++) column[i] *= matmul->alpha;
  if (matmul->beta != 0) {
    elements_load(matrix_column(matmul->c, j), matmul->m, scratch->old_column);
    for (int i = 0; i < matmul->m; i++) column[i] += matmul->beta * scratch->old_column[i];
  }
  epilogue_apply(&scratch->epilogue, j, column);
  elements_store(matrix_column(matmul->d, j), matmul->m, column);
}

static void run_panels(const Matmul *matmul, Scratch *scratch, int k) {
  Matrix a = k > 0 ? widen(matmul->a, matmul->m, k, scratch->type, scratch->a) : matmul->a;
  Matrix product = {scratch->type, scratch->product, matmul->m, false};
  for (int64_t left = 0; left < matmul->n; left += PANEL) {
    int width = smaller(matmul->n - left, PANEL);
    Matrix b = matmul->b;
    b.data = matrix_column(b, left).data;
    if (k > 0)
      multiply(matmul->m, width, k, a, widen(b, k, width, scratch->type, scratch->b), product);
    for (int j = 0; j < width; j++)
      finish_column(matmul, scratch, matrix_column(product, j), left + j);
  }
}

accError_t matmul_run(const Matmul *matmul) {
  if (matmul->m == 0 || matmul->n == 0) return accSuccess;
  int k = matmul->alpha == 0 ? 0 : matmul->k;
  EXPECT(matmul->d.data && (matmul->c.data || matmul->beta == 0));
  EXPECT(k == 0 || (matmul->a.data && matmul->b.data));

  bool doubles = matmul->compute == ACC_R_64F || matmul->compute == ACC_R_32I;
  Scratch scratch = {.type = doubles ? ACC_R_64F : ACC_R_32F};
  scratch.epilogue = (EpilogueState){.epilogue = matmul->epilogue,
                                     .m = matmul->m,
                                     .n = matmul->n,
                                     .k = matmul->k,
                                     .a = matmul->a,
                                     .b = matmul->b};
  size_t size = (size_t)element_size(scratch.type), m = (size_t)matmul->m;
  size_t width = (size_t)smaller(matmul->n, PANEL);
  size_t widened = matmul->a.type == scratch.type ? 0 : (size_t)k;
  scratch.a = calloc(m * widened + 1, size);
  scratch.b = calloc(widened * width + 1, size);
  scratch.product = calloc(m * width, size);
  scratch.column = calloc(m, sizeof(double));
  scratch.old_column = calloc(m, sizeof(double));
  accError_t error = accErrorMemoryAllocation;
  if (scratch.a && scratch.b && scratch.product && scratch.column && scratch.old_column)
    error = epilogue_begin(&scratch.epilogue);
  if (error == accSuccess) {
    run_panels(matmul, &scratch, k);
    epilogue_end(&scratch.epilogue);
  }
  free(scratch.a);
  free(scratch.b);
  free(scratch.product);
  free(scratch.column);
  free(scratch.old_column);
  return error;
}
