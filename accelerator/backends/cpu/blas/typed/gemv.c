// y = alpha op(A) x + beta y. Where the real routine is symmetric, the complex one is Hermitian.
#include "nan.h"

typedef enum { GENERAL, BANDED, SYMMETRIC } Storage;

typedef struct {
  Storage storage;
  accblasOperation_t trans;
  accblasFillMode_t uplo; // If it is symmetric.
  int kl, ku;             // If it is banded.
  int m, n;
  Factor alpha, beta;
  Batch A, x, y;
  int lda, incx, incy, count;
} Product;

// Some CBLAS multiply y by a beta of zero, which would keep the NaN of uninitialised memory.
static void clear_if_unread(const Scalar *beta, int n, Scalar *y, int incy) {
  if (value_of(beta) != 0) return;
  for (int64_t i = 0; i < n; i++) ((Number *)y)[first_index(n, incy) + i * incy] = 0;
}

static void multiply(const Product *call, const Scalar *A, const Scalar *x, Scalar *y) {
  const Scalar *alpha = scalar_in(&call->alpha), *beta = scalar_in(&call->beta);
  int m = call->m, n = call->n, lda = call->lda, incx = call->incx, incy = call->incy;
  int length = call->trans == ACCBLAS_OP_N ? m : n;
  if (is_nan(value_of(alpha)) || is_nan(value_of(beta))) {
    set_vector_nan(length, y, incy);
    return;
  }
  clear_if_unread(beta, length, y, incy);
  switch (call->storage) {
  case GENERAL:
    CBLAS(gemv)(CblasColMajor, to_transpose(call->trans), m, n, PASS(alpha), A, lda, x, incx,
                PASS(beta), y, incy);
    break;
  case BANDED:
    CBLAS(gbmv)(CblasColMajor, to_transpose(call->trans), m, n, call->kl, call->ku, PASS(alpha), A,
                lda, x, incx, PASS(beta), y, incy);
    break;
  case SYMMETRIC:
    BY_FIELD(CBLAS(symv), CBLAS(hemv))(CblasColMajor, to_uplo(call->uplo), n, PASS(alpha), A, lda,
                                       x, incx, PASS(beta), y, incy);
    break;
  }
}

static accError_t run_product(const void *record) {
  const Product *call = record;
  for (int i = 0; i < call->count; i++) {
    Scalar *A = batch_at(&call->A, i), *x = batch_at(&call->x, i), *y = batch_at(&call->y, i);
    EXPECT(A && x && y);
    multiply(call, A, x, y);
  }
  return accSuccess;
}

static bool has_shape(const Product *call) {
  if (call->m < 0 || call->n < 0 || call->incx == 0 || call->incy == 0 || call->count < 0)
    return false;
  if (!is_operation(call->trans) || !is_triangle(call->uplo)) return false;
  if (call->storage != BANDED) return is_ld(call->lda, call->m);
  return call->kl >= 0 && call->ku >= 0 && call->lda > (int64_t)call->kl + call->ku;
}

// `call` has its shape, and this adds the operands.
static accblasStatus_t submit_product(accblasHandle_t handle, Product call, const Scalar *alpha,
                                      Batch A, int lda, Batch x, int incx, const Scalar *beta,
                                      Batch y, int incy) {
  REQUIRE_HANDLE(handle);
  call.A = A, call.lda = lda;
  call.x = x, call.incx = incx;
  call.y = y, call.incy = incy;
  REQUIRE(has_shape(&call));
  DONE_IF(call.m == 0 || call.n == 0 || call.count == 0);
  REQUIRE(alpha && A.data && x.data && beta && y.data);
  call.alpha = FACTOR(handle, alpha);
  call.beta = FACTOR(handle, beta);
  return SUBMIT(handle, run_product, call);
}

accblasStatus_t API(gemv)(accblasHandle_t handle, accblasOperation_t trans, int m, int n,
                          const Scalar *alpha, const Scalar *A, int lda, const Scalar *x, int incx,
                          const Scalar *beta, Scalar *y, int incy) {
  return API(gemvStridedBatched)(handle, trans, m, n, alpha, A, lda, 0, x, incx, 0, beta, y, incy,
                                 0, 1);
}

accblasStatus_t API(gemvBatched)(accblasHandle_t handle, accblasOperation_t trans, int m, int n,
                                 const Scalar *alpha, const Scalar *const A[], int lda,
                                 const Scalar *const x[], int incx, const Scalar *beta,
                                 Scalar *const y[], int incy, int batchCount) {
  Product call = {.storage = GENERAL, .trans = trans, .m = m, .n = n, .count = batchCount};
  return submit_product(handle, call, alpha, batch_of_pointers(A), lda, batch_of_pointers(x), incx,
                        beta, batch_of_pointers(y), incy);
}

accblasStatus_t API(gemvStridedBatched)(accblasHandle_t handle, accblasOperation_t trans, int m,
                                        int n, const Scalar *alpha, const Scalar *A, int lda,
                                        long long strideA, const Scalar *x, int incx,
                                        long long stridex, const Scalar *beta, Scalar *y, int incy,
                                        long long stridey, int batchCount) {
  Product call = {.storage = GENERAL, .trans = trans, .m = m, .n = n, .count = batchCount};
  return submit_product(handle, call, alpha, strided(A, strideA), lda, strided(x, stridex), incx,
                        beta, strided(y, stridey), incy);
}

accblasStatus_t API(gbmv)(accblasHandle_t handle, accblasOperation_t trans, int m, int n, int kl,
                          int ku, const Scalar *alpha, const Scalar *A, int lda, const Scalar *x,
                          int incx, const Scalar *beta, Scalar *y, int incy) {
  Product call = {
      .storage = BANDED, .trans = trans, .kl = kl, .ku = ku, .m = m, .n = n, .count = 1};
  return submit_product(handle, call, alpha, batch_of_one(A), lda, batch_of_one(x), incx, beta,
                        batch_of_one(y), incy);
}

accblasStatus_t BY_FIELD(API(symv), API(hemv))(accblasHandle_t handle, accblasFillMode_t uplo,
                                               int n, const Scalar *alpha, const Scalar *A, int lda,
                                               const Scalar *x, int incx, const Scalar *beta,
                                               Scalar *y, int incy) {
  Product call = {.storage = SYMMETRIC, .uplo = uplo, .m = n, .n = n, .count = 1};
  return submit_product(handle, call, alpha, batch_of_one(A), lda, batch_of_one(x), incx, beta,
                        batch_of_one(y), incy);
}
