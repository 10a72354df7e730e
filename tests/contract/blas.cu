// Every typed routine of <acc/blas.h>, in each type, against its definition.
// Libraries: blas
#include "blas_routines.h"
#include "numbers.h"

static accblasHandle_t handle;
static const accblasOperation_t N = ACCBLAS_OP_N, operations[] = {N, ACCBLAS_OP_T, ACCBLAS_OP_C};
static const accblasFillMode_t LOWER = ACCBLAS_FILL_MODE_LOWER, UPPER = ACCBLAS_FILL_MODE_UPPER;
static const accblasSideMode_t LEFT = ACCBLAS_SIDE_LEFT, RIGHT = ACCBLAS_SIDE_RIGHT;

static Wide identity(int i, int j) { return i == j; }

static bool is_stored(accblasFillMode_t uplo, int i, int j) {
  return uplo == LOWER ? i >= j : i <= j;
}

static Elements within(accblasFillMode_t uplo, const Elements &inside, const Elements &outside) {
  return [=](int i, int j) { return is_stored(uplo, i, j) ? inside(i, j) : outside(i, j); };
}

static Elements triangle(accblasFillMode_t uplo, accblasDiagType_t diag, const Elements &a) {
  return [=](int i, int j) {
    return i == j && diag == ACCBLAS_DIAG_UNIT ? 1.0 : is_stored(uplo, i, j) ? a(i, j) : 0.0;
  };
}

template <class T> static double norm_of(const Array<T> &row) {
  return sqrt(product(row.view(), op_of(ACCBLAS_OP_C, row.view()), row.columns)(0, 0).real());
}

// The rotation that takes (3, 4) to (5, 0). What is left in b encodes it: 1 / c where |b| > |a|.
template <class Real, class Routine> static void rotg(Routine routine, double rounding) {
  Real a = 3, b = 4, c = 0, s = 0;
  CHECK_OK(routine(handle, &a, &b, &c, &s));
  CHECK_NEAR(a, 5, rounding);
  CHECK_NEAR(b, 1 / 0.6, rounding);
  CHECK_NEAR(c, 0.6, rounding);
  CHECK_NEAR(s, 0.8, rounding);
}

template <class T> struct Tests {
  using Real = RealOf<T>;
  const T alpha = narrow<T>({2, -1}), beta = narrow<T>({-3, 1}), zero = narrow<T>(0);
  const Wide a = widen(alpha), b = widen(beta);
  const Real two = 2;
  const double rounding = sizeof(Real) == 4 ? 1e-3 : 1e-11;

  // A vector is a row, so its step is the ld.
  void level1() {
    Array<T> x(1, 5000), y(1, 5000, 1);
    const Array<T> x0 = x.clone(), y0 = y.clone();
    const int n = x.columns;
    const Elements backwards = [&](int, int j) { return x0(0, n - 1 - j); };
    T dot;
    CHECK_OK(DOTU(handle, n, x.data, -x.ld, y.data, y.ld, &dot));
    CHECK(widen(dot) == product(backwards, op_of(ACCBLAS_OP_T, y.view()), n)(0, 0));
    CHECK_OK(DOTC(handle, n, x.data, x.ld, y.data, y.ld, &dot));
    Wide want = product(y.view(), op_of(ACCBLAS_OP_C, x.view()), n)(0, 0);
    CHECK(widen(dot) == want);
    Real real;
    CHECK_OK(NRM2(handle, n, x.data, x.ld, &real));
    CHECK_NEAR(real, norm_of(x), rounding);
    CHECK_OK(NRM2_64(handle, n, y.data, y.ld, &real));
    CHECK_NEAR(real, norm_of(y), rounding);
    CHECK_OK(ASUM(handle, 2, x.data, x.ld, &real));
    CHECK(real == fabs(x(0, 0).real()) + fabs(x(0, 0).imag()) + fabs(x(0, 1).real()) +
                      fabs(x(0, 1).imag()));

    CHECK_GIVES(ROUTINE(axpy)(handle, n, &alpha, x.data, -x.ld, y.data, y.ld), y,
                combine(a, backwards, 1, y0.view()), 0);
    CHECK_GIVES(ROUTINE(copy)(handle, n, y0.data, y.ld, y.data, y.ld), y, y0.view(), 0);
    CHECK_GIVES(ROUTINE(swap)(handle, n, x.data, x.ld, y.data, y.ld), x, y0.view(), 0);
    CHECK_GIVES(ROUTINE(rot)(handle, n, y.data, y.ld, x.data, x.ld, &two, &beta), x,
                combine(2, y0.view(), -std::conj(b), x0.view()), 0);
    const Array<T> x1 = x.clone(), y1 = y.clone();
    CHECK_GIVES(REAL_ROT(handle, n, x.data, x.ld, y.data, y.ld, &two, &two), x,
                combine(2, x1.view(), 2, y1.view()), 0);
    const Array<T> x2 = x.clone();
    CHECK_OK(REAL_SCAL(handle, n, &two, x.data, x.ld));
    CHECK_GIVES(ROUTINE(scal)(handle, n, &alpha, x.data, x.ld), x,
                combine(2.0 * a, x2.view(), 0, {}), 0);

    x.fill(5);
    for (int j : {7, 9}) x.set(0, j, -8), x.set(0, j + 10, 1);
    int index = -1;
    CHECK(IAMAX(handle, n, x.data, x.ld, &index) == 0 && index == 8);
    CHECK(IAMIN(handle, n, x.data, x.ld, &index) == 0 && index == 18);
    CHECK(IAMAX(handle, 0, x.data, 1, &index) == 0 && index == 0);
    int64_t long_index = -1;
    CHECK(IAMAX_64(handle, n, x.data, x.ld, &long_index) == 0 && long_index == 8);
    long_index = -1;
    CHECK(IAMIN_64(handle, n, x.data, x.ld, &long_index) == 0 && long_index == 18);
  }

  void gemv(accblasOperation_t op) {
    Array<T> A(4, 3), x(op == N ? 3 : 4, 2), y(op == N ? 4 : 3, 2);
    const Array<T> y0 = y.clone();
    const Elements want = combine(a, product(op_of(op, A.view()), x.view(), x.rows), b, y0.view());
    CHECK_GIVES(ROUTINE(gemvStridedBatched)(handle, op, 4, 3, &alpha, A.data, A.ld, 0, x.data, 1,
                                            x.ld, &beta, y.data, 1, y.ld, 2),
                y, want, 0);
    Pointers<T> As(A.data, A.data), xs(x.data, x.data + x.ld), ys(y.data, y.data + y.ld);
    y.fill(NAN);
    CHECK_GIVES(ROUTINE(gemvBatched)(handle, op, 4, 3, &alpha, As.data, A.ld, xs.data, 1, &zero,
                                     ys.data, 1, 2),
                y, combine(a, product(op_of(op, A.view()), x.view(), x.rows), 0, {}), 0);

    Array<T> row(1, y.rows);
    const Array<T> row0 = row.clone();
    const Elements backwards = [&](int i, int) { return x(x.rows - 1 - i, 0); };
    const Elements Ax = product(op_of(op, A.view()), backwards, x.rows);
    CHECK_GIVES(
        ROUTINE(gemv)(handle, op, 4, 3, &alpha, A.data, A.ld, x.data, -1, &beta, row.data, row.ld),
        row, combine(a, op_of(ACCBLAS_OP_T, Ax), b, row0.view()), 0);

    Array<T> z(y.rows, 1);
    const Array<T> z0 = z.clone();
    const Elements band = [&](int i, int j) {
      return i - j > 2 || j - i > 1 ? 0.0 : A(1 + i - j, j);
    };
    CHECK_GIVES(
        ROUTINE(gbmv)(handle, op, 4, 3, 2, 1, &alpha, A.data, A.ld, x.data, 1, &beta, z.data, 1), z,
        combine(a, product(op_of(op, band), x.view(), x.rows), b, z0.view()), 0);
  }

  void gemm(accblasOperation_t opa, accblasOperation_t opb) {
    const int m = 5, n = 3, k = 4;
    Array<T> A(opa == N ? m : k, opa == N ? k : m), B(opb == N ? k : n, opb == N ? n : k, 1),
        C(m, n, 3);
    const Array<T> C0 = C.clone();
    const Elements AB = product(op_of(opa, A.view()), op_of(opb, B.view()), k);
    CHECK_GIVES(ROUTINE(gemm)(handle, opa, opb, m, n, k, &alpha, A.data, A.ld, B.data, B.ld, &beta,
                              C.data, C.ld),
                C, combine(a, AB, b, C0.view()), 0);
#ifndef ACC_BACKEND_HIP
    C.fill(NAN);
    CHECK_GIVES(ROUTINE(gemm_64)(handle, opa, opb, m, n, k, &alpha, A.data, A.ld, B.data, B.ld,
                                 &zero, C.data, C.ld),
                C, combine(a, AB, 0, {}), 0);
#endif

    Array<T> X(opa == N ? 33 : 35, opa == N ? 35 : 33), Y(opb == N ? 33 : 35, opb == N ? 35 : 33),
        Z(33, 35);
    CHECK_GIVES(ROUTINE(geam)(handle, opa, opb, 33, 35, &alpha, X.data, X.ld, &beta, Y.data, Y.ld,
                              Z.data, Z.ld),
                Z, combine(a, op_of(opa, X.view()), b, op_of(opb, Y.view())), 0);
  }

  // The batch is the two halves of B and C.
  void batches() {
    Array<T> A(3, 3), B(3, 4), C(3, 4);
    const Elements want = combine(a, product(A.view(), B.view(), 3), 0, {});
    CHECK_GIVES(ROUTINE(gemmStridedBatched)(handle, N, N, 3, 2, 3, &alpha, A.data, A.ld, 0, B.data,
                                            B.ld, 2 * B.ld, &zero, C.data, C.ld, 2 * C.ld, 2),
                C, want, 0);
    Pointers<T> As(A.data, A.data), Bs(B.data + 2 * B.ld, B.data), Cs(C.data + 2 * C.ld, C.data);
    C.fill(1);
    CHECK_GIVES(ROUTINE(gemmBatched)(handle, N, N, 3, 2, 3, &alpha, As.data, A.ld, Bs.data, B.ld,
                                     &zero, Cs.data, C.ld, 2),
                C, want, 0);

#ifndef ACC_BACKEND_HIP
    accblasXtHandle_t xt;
    int device = 0;
    CHECK_OK(accblasXtCreate(&xt));
    CHECK_OK(accblasXtDeviceSelect(xt, 1, &device));
    C.fill(1);
    CHECK_GIVES(XT_GEMM(xt, N, N, 3, 4, 3, &alpha, A.data, A.ld, B.data, B.ld, &zero, C.data, C.ld),
                C, want, 0);
    CHECK_OK(accblasXtDestroy(xt));
#endif

    CHECK_GIVES(
        ROUTINE(dgmm)(handle, LEFT, 3, 4, B.data, B.ld, A.data, -1, C.data, C.ld), C,
        [&](int i, int j) { return A(2 - i, 0) * B(i, j); }, 0);
    CHECK_GIVES(
        ROUTINE(dgmm)(handle, RIGHT, 3, 4, B.data, B.ld, B.data, B.ld, C.data, C.ld), C,
        [&](int i, int j) { return B(0, j) * B(i, j); }, 0);
#ifndef ACC_BACKEND_HIP
    CHECK_GIVES(
        ROUTINE(dgmm_64)(handle, LEFT, 3, 4, B.data, B.ld, A.data, A.ld, C.data, C.ld), C,
        [&](int i, int j) { return A(0, i) * B(i, j); }, 0);
#endif
  }

  void updates(accblasFillMode_t uplo) {
    const accblasOperation_t T_ = ACCBLAS_OP_T, C_ = ACCBLAS_OP_C;
    Array<T> A(3, 3), x(3, 2), y(3, 2);
    for (int i = 0; i < 3; i++) A.set(i, i, A(i, i).real());
    const Elements old = A.view(), X = x.view(), Y = y.view();
    auto xy = [&](accblasOperation_t op, int k) { return product(X, op_of(op, Y), k); };
    auto both = [&](accblasOperation_t op, int k) {
      return combine(a, xy(op, k), op == C_ ? std::conj(a) : a, op_of(op, xy(op, k)));
    };
    auto stored = [&](Wide scale, const Elements &sum, Wide keep) {
      return within(uplo, combine(scale, sum, keep, old), old);
    };
    Array<T> R[] = {A.clone(), A.clone(), A.clone(), A.clone(),
                    A.clone(), A.clone(), A.clone(), A.clone()};
    CHECK_GIVES(GERU(handle, 3, 3, &alpha, x.data, 1, y.data, 1, R[0].data, A.ld), R[0],
                combine(a, xy(T_, 1), 1, old), 0);
    CHECK_GIVES(GERC(handle, 3, 3, &alpha, x.data, 1, y.data, 1, R[1].data, A.ld), R[1],
                combine(a, xy(C_, 1), 1, old), 0);
    CHECK_GIVES(HER(handle, uplo, 3, &two, x.data, 1, R[2].data, A.ld), R[2],
                stored(2, product(X, op_of(C_, X), 1), 1), 0);
    CHECK_GIVES(HER2(handle, uplo, 3, &alpha, x.data, 1, y.data, 1, R[3].data, A.ld), R[3],
                stored(1, both(C_, 1), 1), 0);
    CHECK_GIVES(ROUTINE(syrk)(handle, uplo, N, 3, 2, &alpha, x.data, x.ld, &beta, R[4].data, A.ld),
                R[4], stored(a, product(X, op_of(T_, X), 2), b), 0);
    CHECK_GIVES(HERK(handle, uplo, N, 3, 2, &two, x.data, x.ld, &two, R[5].data, A.ld), R[5],
                stored(2, product(X, op_of(C_, X), 2), 2), 0);
    CHECK_GIVES(ROUTINE(syr2k)(handle, uplo, N, 3, 2, &alpha, x.data, x.ld, y.data, y.ld, &beta,
                               R[6].data, A.ld),
                R[6], stored(1, both(T_, 2), b), 0);
    CHECK_GIVES(
        HER2K(handle, uplo, N, 3, 2, &alpha, x.data, x.ld, y.data, y.ld, &two, R[7].data, A.ld),
        R[7], stored(1, both(C_, 2), 2), 0);

    const Elements hermitian = within(uplo, old, op_of(C_, old));
    Array<T> column(3, 1), wide(2, 3), result = wide.clone();
    CHECK_GIVES(HEMV(handle, uplo, 3, &alpha, A.data, A.ld, x.data, 1, &zero, column.data, 1),
                column, combine(a, product(hermitian, X, 3), 0, {}), 0);
    CHECK_GIVES(HEMM(handle, RIGHT, uplo, 2, 3, &alpha, A.data, A.ld, wide.data, wide.ld, &beta,
                     result.data, result.ld),
                result, combine(a, product(wide.view(), hermitian, 3), b, wide.view()), 0);
    CHECK_GIVES(ROUTINE(symm)(handle, LEFT, uplo, 3, 2, &alpha, A.data, A.ld, x.data, x.ld, &zero,
                              y.data, y.ld),
                y, combine(a, product(within(uplo, old, op_of(T_, old)), X, 3), 0, {}), 0);
  }

  void triangles(accblasFillMode_t uplo, accblasOperation_t op, accblasDiagType_t diag) {
    Array<T> A(3, 3), B(2, 3), C(2, 3, 1), x(3, 1);
    for (int i = 0; i < 3; i++) A.set(i, i, {4, 1});
    const Array<T> x0 = x.clone();
    const Elements full = op_of(op, triangle(uplo, diag, A.view()));
    CHECK_GIVES(ROUTINE(trmv)(handle, uplo, op, diag, 3, A.data, A.ld, x.data, 1), x,
                product(full, x0.view(), 3), 0);
    CHECK_GIVES(ROUTINE(trsv)(handle, uplo, op, diag, 3, A.data, A.ld, x.data, 1), x, x0.view(),
                rounding);
    CHECK_GIVES(ROUTINE(trmm)(handle, RIGHT, uplo, op, diag, 2, 3, &alpha, A.data, A.ld, B.data,
                              B.ld, C.data, C.ld),
                C, combine(a, product(B.view(), full, 3), 0, {}), 0);
    CHECK_GIVES(
        ROUTINE(trsm)(handle, RIGHT, uplo, op, diag, 2, 3, &beta, A.data, A.ld, C.data, C.ld), C,
        combine(a * b, B.view(), 0, {}), rounding);

    Array<T> X(3, 4, 1), Y(3, 4, 3);
    CHECK_GIVES(ROUTINE(trmm)(handle, LEFT, uplo, op, diag, 3, 4, &alpha, A.data, A.ld, X.data,
                              X.ld, Y.data, Y.ld),
                Y, combine(a, product(full, X.view(), 3), 0, {}), 0);
    Array<T> Z = Y.clone();
    const Elements solution = combine(a * b, X.view(), 0, {});
    CHECK_GIVES(
        ROUTINE(trsm)(handle, LEFT, uplo, op, diag, 3, 4, &beta, A.data, A.ld, Y.data, Y.ld), Y,
        solution, rounding);

    // The batch is the two halves of Z, and the second is solved with the identity.
    Array<T> unit(3, 3);
    unit.fill(0);
    for (int i = 0; i < 3; i++) unit.set(i, i, 1);
    const Array<T> Z0 = Z.clone();
    Pointers<T> As(A.data, unit.data), Zs(Z.data, Z.data + 2 * Z.ld);
    CHECK_GIVES(
        ROUTINE(trsmBatched)(handle, LEFT, uplo, op, diag, 3, 2, &beta, As.data, A.ld, Zs.data,
                             Z.ld, 2),
        Z, [&](int i, int j) { return j < 2 ? solution(i, j) : b * Z0(i, j); }, rounding);
  }

  void solvers(accblasOperation_t op) {
    Array<T> A(4, 4), X(4, 2), B(4, 2), inverse(4, 4), unused(4, 4), singular(4, 4);
    for (int i = 0; i < 4; i++) A.set((i + 1) % 4, i, 20);
    singular.fill(1);
    const Array<T> A0 = A.clone();
    Array<int> pivots(4, 2, 0), info(2, 1);
    Pointers<T> As(A.data, singular.data), Bs(B.data, nullptr), Cs(inverse.data, unused.data);
    CHECK_OK(ROUTINE(getrfBatched)(handle, 4, As.data, A.ld, pivots.data, info.data, 2));
    CHECK_OK(accDeviceSynchronize());
    CHECK(info.data[0] == 0 && info.data[1] == 2 && pivots.data[0] == 2 && pivots.data[3] == 4);
    CHECK_OK(
        ROUTINE(getriBatched)(handle, 4, As.data, A.ld, pivots.data, Cs.data, A.ld, info.data, 2));
    CHECK_OK(accDeviceSynchronize());
    CHECK(info.data[0] == 0 && info.data[1] == 2);
    CHECK_NEAR(largest_error(product(A0.view(), inverse.view(), 4), identity, 4, 4), 0, rounding);

    int status = -1;
    for (int i = 0; i < 8; i++)
      B.set(i % 4, i / 4, product(op_of(op, A0.view()), X.view(), 4)(i % 4, i / 4));
    CHECK_GIVES(ROUTINE(getrsBatched)(handle, op, 4, 2, As.data, A.ld, pivots.data, Bs.data, B.ld,
                                      &status, 1),
                B, X.view(), rounding);
    CHECK_EQ(status, 0);

    // The residual of least squares is orthogonal to the columns.
    Array<T> tall = A0.clone();
    const Array<T> B0 = B.clone();
    As.data[0] = tall.data;
    CHECK_OK(ROUTINE(gelsBatched)(handle, N, 4, 3, 2, As.data, A.ld, Bs.data, B.ld, &status,
                                  info.data, 1));
    CHECK_OK(accDeviceSynchronize());
    const Elements residual = combine(1, product(A0.view(), B.view(), 3), -1, B0.view());
    CHECK_NEAR(largest_error(product(op_of(ACCBLAS_OP_C, A0.view()), residual, 4),
                             combine(0, identity, 0, {}), 3, 2),
               0, rounding);
  }

  void run() {
    level1();
    batches();
    for (accblasFillMode_t uplo : {LOWER, UPPER}) updates(uplo);
    for (accblasOperation_t op : operations) {
      gemv(op);
      solvers(op);
      for (accblasOperation_t other : operations) gemm(op, other);
      for (accblasFillMode_t uplo : {LOWER, UPPER})
        for (accblasDiagType_t diag : {ACCBLAS_DIAG_UNIT, ACCBLAS_DIAG_NON_UNIT})
          triangles(uplo, op, diag);
    }
  }
};

int main() {
  require_device();
  CHECK_OK(accblasCreate(&handle));
  rotg<float>(accblasSrotg, 1e-5);
  rotg<double>(accblasDrotg, 1e-13);
  Tests<float>().run();
  Tests<double>().run();
  Tests<accComplex>().run();
  Tests<accDoubleComplex>().run();
  CHECK_OK(accblasDestroy(handle));
  return check_status();
}
