// Routines with a triangular matrix.
#include "nan.h"

#include <string.h>

// Which triangle of a matrix counts, and how it is used.
typedef struct {
  enum CBLAS_UPLO uplo;
  enum CBLAS_TRANSPOSE trans;
  enum CBLAS_DIAG diag;
} Triangle;

static accblasStatus_t describe(accblasHandle_t handle, accblasFillMode_t uplo,
                                accblasOperation_t trans, accblasDiagType_t diag,
                                Triangle *triangle) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_triangle(uplo) && is_operation(trans) && is_diagonal(diag));
  *triangle = (Triangle){to_uplo(uplo), to_transpose(trans), to_diag(diag)};
  return ACCBLAS_STATUS_SUCCESS;
}

// ---- With a vector ----

typedef __typeof__(CBLAS(trmv)) VectorRoutine;

typedef struct {
  VectorRoutine *routine;
  Triangle triangle;
  int n;
  const Scalar *A;
  Scalar *x;
  int lda, incx;
} WithVector;

static accError_t run_with_vector(const void *record) {
  const WithVector *call = record;
  const Triangle *triangle = &call->triangle;
  call->routine(CblasColMajor, triangle->uplo, triangle->trans, triangle->diag, call->n, call->A,
                call->lda, call->x, call->incx);
  return accSuccess;
}

static accblasStatus_t apply_to_vector(VectorRoutine *routine, accblasHandle_t handle,
                                       accblasFillMode_t uplo, accblasOperation_t trans,
                                       accblasDiagType_t diag, int n, const Scalar *A, int lda,
                                       Scalar *x, int incx) {
  Triangle triangle;
  TRY(describe(handle, uplo, trans, diag, &triangle));
  REQUIRE(n >= 0 && is_ld(lda, n) && incx != 0);
  DONE_IF(n == 0);
  REQUIRE(A && x);
  WithVector call = {routine, triangle, n, A, x, lda, incx};
  return SUBMIT(handle, run_with_vector, call);
}

accblasStatus_t API(trmv)(accblasHandle_t handle, accblasFillMode_t uplo, accblasOperation_t trans,
                          accblasDiagType_t diag, int n, const Scalar *A, int lda, Scalar *x,
                          int incx) {
  return apply_to_vector(CBLAS(trmv), handle, uplo, trans, diag, n, A, lda, x, incx);
}

accblasStatus_t API(trsv)(accblasHandle_t handle, accblasFillMode_t uplo, accblasOperation_t trans,
                          accblasDiagType_t diag, int n, const Scalar *A, int lda, Scalar *x,
                          int incx) {
  return apply_to_vector(CBLAS(trsv), handle, uplo, trans, diag, n, A, lda, x, incx);
}

// ---- With a matrix ----

typedef __typeof__(CBLAS(trmm)) MatrixRoutine;

// A call of trmm or trsm. In BLAS both overwrite B, whereas this interface's trmm writes to a third
// matrix C. For trsm, C is B.
typedef struct {
  MatrixRoutine *routine;
  enum CBLAS_SIDE side;
  Triangle triangle;
  int m, n;
  Factor alpha;
  Batch A, B, C;
  int lda, ldb, ldc, count;
} WithMatrix;

static accError_t run_with_matrix(const void *record) {
  const WithMatrix *call = record;
  const Triangle *triangle = &call->triangle;
  for (int i = 0; i < call->count; i++) {
    Scalar *A = batch_at(&call->A, i), *B = batch_at(&call->B, i), *C = batch_at(&call->C, i);
    EXPECT(C);
    // Then neither A nor B is read.
    if (number_in(&call->alpha) == 0) {
      for (int j = 0; j < call->n; j++)
        memset(column_of(C, call->ldc, j), 0, (size_t)call->m * sizeof *C);
      continue;
    }
    EXPECT(A && B);
    if (is_nan(number_in(&call->alpha))) {
      set_matrix_nan(call->m, call->n, C, call->ldc);
      continue;
    }
    for (int j = 0; j < call->n && B != C; j++)
      memmove(column_of(C, call->ldc, j), column_of(B, call->ldb, j), (size_t)call->m * sizeof *C);
    call->routine(CblasColMajor, call->side, triangle->uplo, triangle->trans, triangle->diag,
                  call->m, call->n, PASS(scalar_in(&call->alpha)), A, call->lda, C, call->ldc);
  }
  return accSuccess;
}

static accblasStatus_t apply_to_matrices(MatrixRoutine *routine, accblasHandle_t handle,
                                         accblasSideMode_t side, accblasFillMode_t uplo,
                                         accblasOperation_t trans, accblasDiagType_t diag, int m,
                                         int n, const Scalar *alpha, Batch A, int lda, Batch B,
                                         int ldb, Batch C, int ldc, int count) {
  Triangle triangle;
  TRY(describe(handle, uplo, trans, diag, &triangle));
  REQUIRE(is_side(side) && m >= 0 && n >= 0 && count >= 0);
  REQUIRE(is_ld(lda, side == ACCBLAS_SIDE_LEFT ? m : n) && is_ld(ldb, m) && is_ld(ldc, m));
  DONE_IF(m == 0 || n == 0 || count == 0);
  REQUIRE(alpha && C.data && (B.data != C.data || ldb == ldc));
  REQUIRE((A.data && B.data) || !has_host_scalars(handle) || value_of(alpha) == 0);
  WithMatrix call = {routine, to_side(side), triangle, m,   n,    FACTOR(handle, alpha), A, B,
                     C,       lda,           ldb,      ldc, count};
  return SUBMIT(handle, run_with_matrix, call);
}

accblasStatus_t API(trmm)(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                          accblasOperation_t trans, accblasDiagType_t diag, int m, int n,
                          const Scalar *alpha, const Scalar *A, int lda, const Scalar *B, int ldb,
                          Scalar *C, int ldc) {
  return apply_to_matrices(CBLAS(trmm), handle, side, uplo, trans, diag, m, n, alpha,
                           batch_of_one(A), lda, batch_of_one(B), ldb, batch_of_one(C), ldc, 1);
}

accblasStatus_t API(trsm)(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                          accblasOperation_t trans, accblasDiagType_t diag, int m, int n,
                          const Scalar *alpha, const Scalar *A, int lda, Scalar *B, int ldb) {
  Batch sides = batch_of_one(B);
  return apply_to_matrices(CBLAS(trsm), handle, side, uplo, trans, diag, m, n, alpha,
                           batch_of_one(A), lda, sides, ldb, sides, ldb, 1);
}

accblasStatus_t API(trsmBatched)(accblasHandle_t handle, accblasSideMode_t side,
                                 accblasFillMode_t uplo, accblasOperation_t trans,
                                 accblasDiagType_t diag, int m, int n, const Scalar *alpha,
                                 const Scalar *const A[], int lda, Scalar *const B[], int ldb,
                                 int batchCount) {
  Batch sides = batch_of_pointers(B);
  return apply_to_matrices(CBLAS(trsm), handle, side, uplo, trans, diag, m, n, alpha,
                           batch_of_pointers(A), lda, sides, ldb, sides, ldb, batchCount);
}
