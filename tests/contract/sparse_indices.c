// The CPU backend refuses a sparse matrix with bad offsets or indices. A GPU does not look.
// Libraries: sparse
// HIP: missing
#include "sparse_operands.h"

#ifdef ACC_BACKEND_CPU
// Of two rows, two columns and three entries.
typedef struct {
  int offsets[3], columns[3];
} Pattern;

static const Pattern broken[] = {{{0, 2, 3}, {0, 1, 2}}, {{0, 2, 3}, {0, -1, 1}},
                                 {{0, 4, 3}, {0, 1, 1}}, {{0, -1, 3}, {0, 1, 1}},
                                 {{1, 2, 3}, {0, 1, 1}}, {{0, 2, 4}, {0, 1, 1}},
                                 {{0, 1, 2}, {0, 1, 1}}};
static const Pattern unsorted = {{0, 2, 3}, {1, 0, 1}};
static const Number ones[] = {1, 1, 1, 1};

static Stored stored_with(const Pattern *pattern) {
  return (Stored){3, upload_indices(pattern->offsets, 3), upload_indices(pattern->columns, 3),
                  upload_values(ones, 3)};
}

static void generic_functions_refuse(Stored s, accsparseOperation_t op) {
  accsparseSpMatDescr_t A;
  accsparseDnVecDescr_t x, y;
  accsparseDnMatDescr_t B;
  accsparseSpSVDescr_t solve;
  const void *one = scalar(1);
  CHECK_OK(accsparseCreateCsr(&A, 2, 2, 3, s.outer, s.inner, s.values, kind.index, kind.index,
                              kind.base, kind.type));
  CHECK_OK(accsparseCreateDnVec(&x, 2, upload_values(ones, 2), kind.type));
  CHECK_OK(accsparseCreateDnVec(&y, 2, upload_values(ones, 2), kind.type));
  CHECK_OK(
      accsparseCreateDnMat(&B, 2, 2, 2, upload_values(ones, 4), kind.type, ACCSPARSE_ORDER_ROW));
  CHECK_OK(accsparseSpSV_createDescr(&solve));
  CHECK_OK(accsparseSpSV_analysis(handle, op, one, A, x, y, kind.type, 0, solve, NULL));
  CHECK_INVALID(accsparseSpSV_solve(handle, op, one, A, x, y, kind.type, 0, solve));
  CHECK_INVALID(accsparseSpMV(handle, op, one, A, x, one, y, kind.type, 0, NULL));
  CHECK_INVALID(accsparseSDDMM(handle, op, op, one, B, B, one, A, kind.type, 0, NULL));
  CHECK_INVALID(accsparseSparseToDense(handle, A, B, 0, NULL));
  CHECK_OK(accsparseSpSV_destroyDescr(solve));
  CHECK_OK(accsparseDestroyDnMat(B));
  CHECK_OK(accsparseDestroyDnVec(y));
  CHECK_OK(accsparseDestroyDnVec(x));
  CHECK_OK(accsparseDestroySpMat(A));
}

static void factoring_refuses(Stored s) {
  accsparseMatDescr_t descr;
  accsparseCsrilu02Info_t info;
  CHECK_OK(accsparseCreateMatDescr(&descr));
  CHECK_OK(accsparseCreateCsrilu02Info(&info));
  CHECK_INVALID(accsparseScsrilu02(handle, 2, 3, descr, s.values, s.outer, s.inner, info, 0, NULL));
  CHECK_OK(accsparseDestroyCsrilu02Info(info));
  CHECK_OK(accsparseDestroyMatDescr(descr));
}

int main(void) {
  require_device();
  CHECK_OK(accsparseCreate(&handle));
  kind.type = ACC_R_32F;
  kind.index = ACCSPARSE_INDEX_32I;
  for (size_t i = 0; i < sizeof broken / sizeof *broken; i++) {
    generic_functions_refuse(stored_with(&broken[i]), ACCSPARSE_OPERATION_NON_TRANSPOSE);
    generic_functions_refuse(stored_with(&broken[i]), ACCSPARSE_OPERATION_TRANSPOSE);
    factoring_refuses(stored_with(&broken[i]));
  }
  factoring_refuses(stored_with(&unsorted));
  free_all();
  CHECK_OK(accGetLastError());
  CHECK_OK(accsparseDestroy(handle));
  return check_status();
}
#else
int main(void) { return 77; }
#endif
