// Mixed precision, and the fused product of <acc/blas_lt.h>.
// Libraries: blas
#include "numbers.h"

#include <acc/blas_lt.h>

static accblasHandle_t handle;
static const accblasOperation_t N = ACCBLAS_OP_N, T = ACCBLAS_OP_T;

// Wider than one panel of the CPU's product.
template <class In, class Out, class Scale, class Compute>
static void gemm_ex(accDataType in, accDataType out, Compute compute) {
  const int m = 8, n = 1028, k = 4;
  const Scale alpha = narrow<Scale>(2), beta = narrow<Scale>(-1);
  Array<In> A(k, m, 4), B(k, n, 4);
  Array<Out> C(m, n, 4), D = C.clone(), E = C.clone();
  const Array<Out> C0 = C.clone();
  const Elements want = combine(2, product(op_of(T, A.view()), B.view(), k), -1, C0.view());
  CHECK_GIVES(accblasGemmEx(handle, T, N, m, n, k, &alpha, A.data, in, A.ld, B.data, in, B.ld,
                            &beta, C.data, out, C.ld, compute, ACCBLAS_GEMM_DEFAULT),
              C, want, 0);
  CHECK_GIVES(accblasGemmStridedBatchedEx(handle, T, N, m, n / 2, k, &alpha, A.data, in, A.ld, 0,
                                          B.data, in, B.ld, n / 2 * B.ld, &beta, D.data, out, D.ld,
                                          n / 2 * D.ld, 2, compute, ACCBLAS_GEMM_DEFAULT_TENSOR_OP),
              D, want, 0);
  Pointers<void> As(A.data, A.data), Bs(B.data + n / 2 * B.ld, B.data),
      Es(E.data + n / 2 * E.ld, E.data);
  CHECK_GIVES(accblasGemmBatchedEx(handle, T, N, m, n / 2, k, &alpha, As.data, in, A.ld, Bs.data,
                                   in, B.ld, &beta, Es.data, out, E.ld, 2, compute,
                                   ACCBLAS_GEMM_DEFAULT),
              E, want, 0);
}

template <class In, class Out> static void sgemm_ex(accDataType in, accDataType out) {
  const float alpha = 2, beta = -1;
  Array<In> A(4, 3), B(5, 3, 1);
  Array<Out> C(4, 5, 3);
  const Array<Out> C0 = C.clone();
  CHECK_GIVES(accblasSgemmEx(handle, N, T, 4, 5, 3, &alpha, A.data, in, A.ld, B.data, in, B.ld,
                             &beta, C.data, out, C.ld),
              C, combine(2, product(A.view(), op_of(T, B.view()), 3), -1, C0.view()), 0);
}

// Only DotcEx conjugates, and only x.
template <class Complex> static void complex_dots(accDataType type) {
  Array<Complex> x(1, 50), y(1, 50, 1);
  Complex result;
  CHECK_OK(accblasDotEx(handle, 50, x.data, type, x.ld, y.data, type, y.ld, &result, type, type));
  CHECK(widen(result) == product(y.view(), op_of(T, x.view()), 50)(0, 0));
  CHECK_OK(accblasDotcEx(handle, 50, x.data, type, x.ld, y.data, type, y.ld, &result, type, type));
  CHECK(widen(result) == product(y.view(), op_of(ACCBLAS_OP_C, x.view()), 50)(0, 0));
}

static void half_gemm() {
  const __half one = narrow<__half>(1), zero = narrow<__half>(0);
  Array<__half> A(4, 3), B(1030, 3), C(4, 1030);
  const Elements want = product(A.view(), op_of(T, B.view()), 3);
  C.fill(NAN);
  CHECK_GIVES(
      accblasHgemm(handle, N, T, 4, 1030, 3, &one, A.data, A.ld, B.data, B.ld, &zero, C.data, C.ld),
      C, want, 0);
  C.fill(NAN);
  CHECK_GIVES(accblasHgemmStridedBatched(handle, N, T, 2, 1030, 3, &one, A.data, A.ld, 2, B.data,
                                         B.ld, 0, &zero, C.data, C.ld, 2, 2),
              C, want, 0);
  C.fill(NAN);
  Pointers<__half> As(A.data + 2, A.data), Bs(B.data, B.data), Cs(C.data + 2, C.data);
  CHECK_GIVES(accblasHgemmBatched(handle, N, T, 2, 1030, 3, &one, As.data, A.ld, Bs.data, B.ld,
                                  &zero, Cs.data, C.ld, 2),
              C, want, 0);
}

// Every 16-bit value, scaled so that it rounds, underflows and overflows, against the conversions
// of <acc/half.h> and <acc/bfloat16.h>. The factors are short, so the products are exact in float.
template <class Narrow> static void rounding(accDataType type) {
  for (float factor : {1.0f, 1.5f, 0.375f, 1.0009765625f}) {
    Array<unsigned short> bits(65536, 1);
    for (int i = 0; i < bits.rows; i++) bits.data[i] = (unsigned short)i;
    const Array<unsigned short> before = bits.clone();
    CHECK_OK(accblasScalEx(handle, bits.rows, &factor, ACC_R_32F, bits.data, type, 1, ACC_R_32F));
    CHECK_OK(accDeviceSynchronize());
    int wrong = 0;
    for (int i = 0; i < bits.rows; i++) {
      Narrow old, now;
      memcpy((void *)&old, before.data + i, 2);
      memcpy((void *)&now, bits.data + i, 2);
      double want = widen(narrow<Narrow>(factor * widen(old).real())).real(),
             got = widen(now).real();
      wrong += got != want && !(std::isnan(got) && std::isnan(want));
    }
    CHECK_EQ(wrong, 0);
  }
}

template <class Narrow> static void narrow_vectors(accDataType type) {
  Array<Narrow> x(1, 600), y(1, 600, 1);
  const Array<Narrow> y0 = y.clone();
  const Elements backwards = [&](int, int j) { return x(0, 599 - j); };
  Narrow result;
  CHECK_OK(
      accblasDotEx(handle, 600, x.data, type, -x.ld, y.data, type, y.ld, &result, type, ACC_R_32F));
  CHECK(widen(result) == widen(narrow<Narrow>(product(backwards, op_of(T, y.view()), 600)(0, 0))));
  CHECK_OK(accblasNrm2Ex(handle, 600, x.data, type, x.ld, &result, type, ACC_R_32F));
  CHECK_NEAR(widen(result).real(), sqrt(product(x.view(), op_of(T, x.view()), 600)(0, 0).real()),
             0.25);
  const float alpha = 3;
  CHECK_GIVES(accblasAxpyEx(handle, 600, &alpha, ACC_R_32F, x.data, type, -x.ld, y.data, type, y.ld,
                            ACC_R_32F),
              y, combine(3, backwards, 1, y0.view()), 0);
  rounding<Narrow>(type);
}

#ifndef ACC_BACKEND_HIP
struct Lt {
  accblasLtHandle_t lt = nullptr;
  accblasLtMatmulDesc_t operation = nullptr;
  accblasLtMatrixLayoutOpaque_t layouts[3] = {};

  Lt(accblasComputeType_t compute, accDataType scale) {
    CHECK_OK(accblasLtCreate(&lt));
    CHECK_OK(accblasLtMatmulDescCreate(&operation, compute, scale));
  }
  Lt(const Lt &) = delete;
  ~Lt() {
    CHECK_OK(accblasLtMatmulDescDestroy(operation));
    CHECK_OK(accblasLtDestroy(lt));
  }
  template <class Value> void set(accblasLtMatmulDescAttributes_t attribute, Value value) {
    CHECK_OK(
        accblasLtMatmulDescSetAttribute(operation, attribute, (const void *)&value, sizeof(Value)));
  }
  template <class Value> void set(int i, accblasLtMatrixLayoutAttribute_t attribute, Value value) {
    CHECK_OK(accblasLtMatrixLayoutSetAttribute(layouts + i, attribute, &value, sizeof value));
  }
  void lay_out(int i, accDataType type, int rows, int columns, int ld) {
    CHECK_OK(accblasLtMatrixLayoutInit(layouts + i, type, rows, columns, ld));
  }
  accblasStatus_t run(const void *alpha, const void *A, const void *B, const void *beta,
                      const void *C, void *D) {
    accblasLtMatmulPreference_t preference;
    accblasLtMatmulHeuristicResult_t best;
    int found = 0;
    // On a GPU, the epilogues that sum a gradient need a workspace.
    const size_t bytes = 1 << 20;
    void *workspace = nullptr;
    CHECK_OK(accMalloc(&workspace, bytes));
    CHECK_OK(accblasLtMatmulPreferenceCreate(&preference));
    CHECK_OK(accblasLtMatmulPreferenceSetAttribute(
        preference, ACCBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &bytes, sizeof bytes));
    accblasStatus_t status =
        accblasLtMatmulAlgoGetHeuristic(lt, operation, layouts, layouts + 1, layouts + 2,
                                        layouts + 2, preference, 1, &best, &found);
    CHECK_OK(accblasLtMatmulPreferenceDestroy(preference));
    CHECK_EQ(found, status == ACCBLAS_STATUS_SUCCESS);
    if (status == ACCBLAS_STATUS_SUCCESS)
      status = accblasLtMatmul(lt, operation, alpha, A, layouts, B, layouts + 1, beta, C,
                               layouts + 2, D, layouts + 2, &best.algo, workspace, bytes, nullptr);
    CHECK_OK(accFree(workspace));
    return status;
  }
};

static double gelu(double x) {
  return x / 2 * (1 + tanh(sqrt(2 / M_PI) * (x + 0.044715 * pow(x, 3))));
}

template <class Element> static void epilogues(accDataType type, double tolerance) {
  const int m = 8, n = 16, k = 8;
  const float alpha = 0.125f, beta = 0.5f, one = 1, zero = 0;
  Array<Element> A(m, k, 8), B(n, k, 8), C(m, n, 8), D(m, n, 8), aux(m, n, 16), bias(m, 1),
      sums(n, 1);
  Lt lt(ACCBLAS_COMPUTE_32F, ACC_R_32F);
  lt.lay_out(0, type, m, k, A.ld);
  lt.lay_out(1, type, n, k, B.ld);
  lt.lay_out(2, type, m, n, C.ld);
  lt.set(ACCBLASLT_MATMUL_DESC_TRANSB, T);
  // cuBLASLt refuses a bias or an auxiliary matrix that the epilogue has no use for.
  auto run = [&](accblasLtEpilogue_t epilogue, Element *bias_data = nullptr,
                 Element *aux_data = nullptr) {
    lt.set(ACCBLASLT_MATMUL_DESC_EPILOGUE, epilogue);
    lt.set(ACCBLASLT_MATMUL_DESC_BIAS_POINTER, bias_data);
    lt.set(ACCBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, aux_data);
    lt.set(ACCBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, int64_t(aux_data ? aux.ld : 0));
    bool plain = epilogue >= ACCBLASLT_EPILOGUE_BGRADA;
    return lt.run(plain ? &one : &alpha, A.data, B.data, plain ? &zero : &beta, C.data, D.data);
  };
  const Elements sum = combine(alpha, product(A.view(), op_of(T, B.view()), k), beta, C.view());
  const Elements biased = [&](int i, int j) { return sum(i, j) + bias(i, 0); };
  const Elements ones = [](int, int) { return 1.0; };
  CHECK_GIVES(run(ACCBLASLT_EPILOGUE_DEFAULT), D, sum, 0);
  CHECK_GIVES(run(ACCBLASLT_EPILOGUE_BIAS, bias.data), D, biased, 0);
  CHECK_GIVES(
      run(ACCBLASLT_EPILOGUE_RELU_BIAS, bias.data), D,
      [&](int i, int j) { return fmax(0, biased(i, j).real()); }, 0);
  CHECK_GIVES(
      run(ACCBLASLT_EPILOGUE_GELU), D, [&](int i, int j) { return gelu(sum(i, j).real()); },
      tolerance);
  CHECK_GIVES(
      run(ACCBLASLT_EPILOGUE_GELU_AUX_BIAS, bias.data, aux.data), D,
      [&](int i, int j) { return gelu(biased(i, j).real()); }, tolerance);
  CHECK_NEAR(largest_error(aux.view(), biased, m, n), 0, 0);
  const Elements gradient = [&](int i, int j) {
    double x = aux(i, j).real();
    return sum(i, j) * (gelu(x + 1e-6) - gelu(x - 1e-6)) / 2e-6;
  };
  CHECK_GIVES(run(ACCBLASLT_EPILOGUE_DGELU, nullptr, aux.data), D, gradient, tolerance);
  CHECK_GIVES(run(ACCBLASLT_EPILOGUE_DGELU_BGRAD, bias.data, aux.data), bias,
              product(gradient, ones, n), 4 * tolerance);
  CHECK_GIVES(run(ACCBLASLT_EPILOGUE_BGRADB, sums.data), sums, product(B.view(), ones, k), 0);
  CHECK_GIVES(run(ACCBLASLT_EPILOGUE_BGRADA, bias.data), bias, product(A.view(), ones, k), 0);

  lt.lay_out(1, type, n, k + 1, B.ld);
  CHECK_EQ(run(ACCBLASLT_EPILOGUE_DEFAULT), ACCBLAS_STATUS_INVALID_VALUE);
}

// A batch of two, stored by rows: each Array holds the transposes side by side.
static void row_major_batches() {
  const double alpha = 2, beta = 1;
  Array<double> A(3, 4), B(5, 3), C(5, 4);
  const Array<double> C0 = C.clone();
  Lt lt(ACCBLAS_COMPUTE_64F, ACC_R_64F);
  lt.lay_out(0, ACC_R_64F, 2, 3, A.ld);
  lt.lay_out(1, ACC_R_64F, 3, 5, B.ld);
  lt.lay_out(2, ACC_R_64F, 2, 5, C.ld);
  const int64_t strides[] = {2L * A.ld, 0, 2L * C.ld};
  for (int i = 0; i < 3; i++) {
    lt.set(i, ACCBLASLT_MATRIX_LAYOUT_ORDER, ACCBLASLT_ORDER_ROW);
    lt.set(i, ACCBLASLT_MATRIX_LAYOUT_BATCH_COUNT, 2);
    lt.set(i, ACCBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, strides[i]);
  }
  CHECK_GIVES(lt.run(&alpha, A.data, B.data, &beta, C.data, C.data), C,
              combine(2, product(B.view(), A.view(), 3), 1, C0.view()), 0);

  int64_t ld = 0;
  size_t bytes = 0;
  CHECK_OK(
      accblasLtMatrixLayoutGetAttribute(lt.layouts, ACCBLASLT_MATRIX_LAYOUT_LD, &ld, 8, &bytes));
  CHECK(ld == A.ld && bytes == 8);
  CHECK_EQ(accblasLtMatrixLayoutSetAttribute(lt.layouts, ACCBLASLT_MATRIX_LAYOUT_LD, &ld, 4),
           ACCBLAS_STATUS_INVALID_VALUE);
}

template <class Element, class Scale>
static void square_product(accDataType type, accblasComputeType_t compute, accDataType scale,
                           Wide factor) {
  const Scale alpha = narrow<Scale>(factor), beta = narrow<Scale>(1);
  Array<Element> A(16, 16, 0), B(16, 16, 0), C(16, 16, 0), D(16, 16, 0);
  Lt lt(compute, scale);
  for (int i = 0; i < 3; i++) lt.lay_out(i, type, 16, 16, 16);
  const accblasOperation_t op = type == ACC_R_8I ? T : ACCBLAS_OP_C;
  lt.set(ACCBLASLT_MATMUL_DESC_TRANSA, op);
  const Elements exact = combine(factor, product(op_of(op, A.view()), B.view(), 16), 1, C.view());
  const Elements saturated = [&](int i, int j) {
    return fmax(-128, fmin(127, exact(i, j).real()));
  };
  CHECK_GIVES(lt.run(&alpha, A.data, B.data, &beta, C.data, D.data), D,
              type == ACC_R_8I ? saturated : exact, 0);
}
#endif

int main() {
  require_device();
  CHECK_OK(accblasCreate(&handle));
  gemm_ex<__half, __half, __half>(ACC_R_16F, ACC_R_16F, ACCBLAS_COMPUTE_16F);
  gemm_ex<__half, float, float>(ACC_R_16F, ACC_R_32F, ACC_R_32F);
  gemm_ex<accBfloat16, accBfloat16, float>(ACC_R_16BF, ACC_R_16BF, ACCBLAS_COMPUTE_32F);
  gemm_ex<signed char, int, int>(ACC_R_8I, ACC_R_32I, ACCBLAS_COMPUTE_32I);
  gemm_ex<float, float, float>(ACC_R_32F, ACC_R_32F, ACCBLAS_COMPUTE_32F_FAST_TF32);
  gemm_ex<accComplex, accComplex, accComplex>(ACC_C_32F, ACC_C_32F, ACCBLAS_COMPUTE_32F);
  sgemm_ex<float, float>(ACC_R_32F, ACC_R_32F);
  sgemm_ex<__half, float>(ACC_R_16F, ACC_R_32F);
  sgemm_ex<accBfloat16, accBfloat16>(ACC_R_16BF, ACC_R_16BF);
  half_gemm();
  complex_dots<accComplex>(ACC_C_32F);
  complex_dots<accDoubleComplex>(ACC_C_64F);
  narrow_vectors<__half>(ACC_R_16F);
  narrow_vectors<accBfloat16>(ACC_R_16BF);
#ifndef ACC_BACKEND_HIP
  epilogues<float>(ACC_R_32F, 1e-3);
  epilogues<accBfloat16>(ACC_R_16BF, 0.07);
  row_major_batches();
  square_product<accComplex, accComplex>(ACC_C_32F, ACCBLAS_COMPUTE_32F, ACC_C_32F, {1, 2});
  square_product<signed char, float>(ACC_R_8I, ACCBLAS_COMPUTE_32I, ACC_R_32F, 8);
#endif
  CHECK_OK(accblasDestroy(handle));
  return check_status();
}
