// Level 3 routines with a symmetric or Hermitian matrix.
#include "nan.h"

// ---- Products ----

typedef __typeof__(CBLAS(symm)) ProductRoutine;

typedef struct {
  ProductRoutine *routine;
  accblasSideMode_t side;
  accblasFillMode_t uplo;
  int m, n;
  Factor alpha, beta;
  const Scalar *A, *B;
  Scalar *C;
  int lda, ldb, ldc;
} Product;

static accError_t run_product(const void *record) {
  const Product *call = record;
  if (is_nan(number_in(&call->alpha)) || is_nan(number_in(&call->beta)))
    set_matrix_nan(call->m, call->n, call->C, call->ldc);
  else
    call->routine(CblasColMajor, to_side(call->side), to_uplo(call->uplo), call->m, call->n,
                  PASS(scalar_in(&call->alpha)), call->A, call->lda, call->B, call->ldb,
                  PASS(scalar_in(&call->beta)), call->C, call->ldc);
  return accSuccess;
}

static accblasStatus_t multiply(ProductRoutine *routine, accblasHandle_t handle,
                                accblasSideMode_t side, accblasFillMode_t uplo, int m, int n,
                                const Scalar *alpha, const Scalar *A, int lda, const Scalar *B,
                                int ldb, const Scalar *beta, Scalar *C, int ldc) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_side(side) && is_triangle(uplo) && m >= 0 && n >= 0);
  REQUIRE(is_ld(lda, side == ACCBLAS_SIDE_LEFT ? m : n) && is_ld(ldb, m) && is_ld(ldc, m));
  DONE_IF(m == 0 || n == 0);
  REQUIRE(alpha && A && B && beta && C);
  Product call = {routine, side, uplo, m,   n,  FACTOR(handle, alpha), FACTOR(handle, beta), A,
                  B,       C,    lda,  ldb, ldc};
  return SUBMIT(handle, run_product, call);
}

accblasStatus_t API(symm)(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                          int m, int n, const Scalar *alpha, const Scalar *A, int lda,
                          const Scalar *B, int ldb, const Scalar *beta, Scalar *C, int ldc) {
  return multiply(CBLAS(symm), handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

#if IS_COMPLEX
accblasStatus_t API(hemm)(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                          int m, int n, const Scalar *alpha, const Scalar *A, int lda,
                          const Scalar *B, int ldb, const Scalar *beta, Scalar *C, int ldc) {
  return multiply(CBLAS(hemm), handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}
#endif

// ---- Updates of rank k and 2k ----

typedef enum { SYRK, SYR2K, HERK, HER2K } Routine;

typedef struct {
  Routine routine;
  accblasFillMode_t uplo;
  accblasOperation_t trans;
  int n, k;
  Factor alpha, beta;
  const Scalar *A, *B;
  Scalar *C;
  int lda, ldb, ldc;
} Update;

static bool is_hermitian(Routine routine) { return routine == HERK || routine == HER2K; }

static bool has_nan_factor(const Update *call) {
  Number alpha = call->routine == HERK ? real_in(&call->alpha) : number_in(&call->alpha);
  Number beta = is_hermitian(call->routine) ? real_in(&call->beta) : number_in(&call->beta);
  return (call->k > 0 && is_nan(alpha)) || is_nan(beta);
}

static accError_t run_update(const void *record) {
  const Update *call = record;
  if (has_nan_factor(call)) {
    set_triangle_nan(call->uplo, is_hermitian(call->routine), call->n, call->C, call->ldc);
    return accSuccess;
  }
  const Scalar *alpha = scalar_in(&call->alpha), *beta = scalar_in(&call->beta);
  const Scalar *A = call->A, *B = call->B;
  enum CBLAS_UPLO uplo = to_uplo(call->uplo);
  enum CBLAS_TRANSPOSE trans = to_transpose(call->trans);
  int n = call->n, k = call->k, lda = call->lda, ldb = call->ldb, ldc = call->ldc;
  if (call->routine == SYRK)
    CBLAS(syrk)(CblasColMajor, uplo, trans, n, k, PASS(alpha), A, lda, PASS(beta), call->C, ldc);
  if (call->routine == SYR2K)
    CBLAS(syr2k)(CblasColMajor, uplo, trans, n, k, PASS(alpha), A, lda, B, ldb, PASS(beta), call->C,
                 ldc);
#if IS_COMPLEX
  if (call->routine == HERK)
    CBLAS(herk)(CblasColMajor, uplo, trans, n, k, real_in(&call->alpha), A, lda,
                real_in(&call->beta), call->C, ldc);
  if (call->routine == HER2K)
    CBLAS(her2k)(CblasColMajor, uplo, trans, n, k, alpha, A, lda, B, ldb, real_in(&call->beta),
                 call->C, ldc);
#endif
  return accSuccess;
}

static accblasStatus_t update(Routine routine, accblasHandle_t handle, accblasFillMode_t uplo,
                              accblasOperation_t trans, int n, int k, const void *alpha,
                              const Scalar *A, int lda, const Scalar *B, int ldb, const void *beta,
                              Scalar *C, int ldc) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_triangle(uplo) && is_operation(trans));
  // With complex elements, each kind of update lacks one of the two transposes.
  REQUIRE(!IS_COMPLEX || trans != (is_hermitian(routine) ? ACCBLAS_OP_T : ACCBLAS_OP_C));
  int rows = trans == ACCBLAS_OP_N ? n : k;
  REQUIRE(n >= 0 && k >= 0 && is_ld(lda, rows) && is_ld(ldb, rows) && is_ld(ldc, n));
  DONE_IF(n == 0);
  REQUIRE(alpha && beta && C && (k == 0 || (A && B)));
  bool on_host = has_host_scalars(handle);
  Factor first = factor_make(on_host, alpha, routine == HERK ? sizeof(Real) : sizeof(Scalar));
  Factor second = factor_make(on_host, beta, is_hermitian(routine) ? sizeof(Real) : sizeof(Scalar));
  Update call = {routine, uplo, trans, n, k, first, second, A, B, C, lda, ldb, ldc};
  return SUBMIT(handle, run_update, call);
}

accblasStatus_t API(syrk)(accblasHandle_t handle, accblasFillMode_t uplo, accblasOperation_t trans,
                          int n, int k, const Scalar *alpha, const Scalar *A, int lda,
                          const Scalar *beta, Scalar *C, int ldc) {
  return update(SYRK, handle, uplo, trans, n, k, alpha, A, lda, A, lda, beta, C, ldc);
}

accblasStatus_t API(syr2k)(accblasHandle_t handle, accblasFillMode_t uplo, accblasOperation_t trans,
                           int n, int k, const Scalar *alpha, const Scalar *A, int lda,
                           const Scalar *B, int ldb, const Scalar *beta, Scalar *C, int ldc) {
  return update(SYR2K, handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

#if IS_COMPLEX

accblasStatus_t API(herk)(accblasHandle_t handle, accblasFillMode_t uplo, accblasOperation_t trans,
                          int n, int k, const Real *alpha, const Scalar *A, int lda,
                          const Real *beta, Scalar *C, int ldc) {
  return update(HERK, handle, uplo, trans, n, k, alpha, A, lda, A, lda, beta, C, ldc);
}

accblasStatus_t API(her2k)(accblasHandle_t handle, accblasFillMode_t uplo, accblasOperation_t trans,
                           int n, int k, const Scalar *alpha, const Scalar *A, int lda,
                           const Scalar *B, int ldb, const Real *beta, Scalar *C, int ldc) {
  return update(HER2K, handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

#endif
