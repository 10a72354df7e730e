/* Part of <acc/blas.h>: vectors. With n <= 0 a routine does nothing, and its result is 0. The same
 * holds with incx <= 0 for a routine of one vector. For two, a negative step walks backwards. */
#ifndef ACC_BLAS_LEVEL1_H
#define ACC_BLAS_LEVEL1_H

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* The first index, from 1, of the largest or smallest |re| + |im|. */
accblasStatus_t accblasIsamax(accblasHandle_t handle, int n, const float *x, int incx, int *result);
accblasStatus_t accblasIdamax(accblasHandle_t handle, int n, const double *x, int incx,
                              int *result);
accblasStatus_t accblasIcamax(accblasHandle_t handle, int n, const accComplex *x, int incx,
                              int *result);
accblasStatus_t accblasIzamax(accblasHandle_t handle, int n, const accDoubleComplex *x, int incx,
                              int *result);
accblasStatus_t accblasIsamax_64(accblasHandle_t handle, int64_t n, const float *x, int64_t incx,
                                 int64_t *result);
accblasStatus_t accblasIdamax_64(accblasHandle_t handle, int64_t n, const double *x, int64_t incx,
                                 int64_t *result);
accblasStatus_t accblasIcamax_64(accblasHandle_t handle, int64_t n, const accComplex *x,
                                 int64_t incx, int64_t *result);
accblasStatus_t accblasIzamax_64(accblasHandle_t handle, int64_t n, const accDoubleComplex *x,
                                 int64_t incx, int64_t *result);
accblasStatus_t accblasIsamin(accblasHandle_t handle, int n, const float *x, int incx, int *result);
accblasStatus_t accblasIdamin(accblasHandle_t handle, int n, const double *x, int incx,
                              int *result);
accblasStatus_t accblasIcamin(accblasHandle_t handle, int n, const accComplex *x, int incx,
                              int *result);
accblasStatus_t accblasIzamin(accblasHandle_t handle, int n, const accDoubleComplex *x, int incx,
                              int *result);
accblasStatus_t accblasIsamin_64(accblasHandle_t handle, int64_t n, const float *x, int64_t incx,
                                 int64_t *result);
accblasStatus_t accblasIdamin_64(accblasHandle_t handle, int64_t n, const double *x, int64_t incx,
                                 int64_t *result);
accblasStatus_t accblasIcamin_64(accblasHandle_t handle, int64_t n, const accComplex *x,
                                 int64_t incx, int64_t *result);
accblasStatus_t accblasIzamin_64(accblasHandle_t handle, int64_t n, const accDoubleComplex *x,
                                 int64_t incx, int64_t *result);

/* The sum of |re| + |im|. */
accblasStatus_t accblasSasum(accblasHandle_t handle, int n, const float *x, int incx,
                             float *result);
accblasStatus_t accblasDasum(accblasHandle_t handle, int n, const double *x, int incx,
                             double *result);
accblasStatus_t accblasScasum(accblasHandle_t handle, int n, const accComplex *x, int incx,
                              float *result);
accblasStatus_t accblasDzasum(accblasHandle_t handle, int n, const accDoubleComplex *x, int incx,
                              double *result);

/* The Euclidean norm, without overflow on the way. */
accblasStatus_t accblasSnrm2(accblasHandle_t handle, int n, const float *x, int incx,
                             float *result);
accblasStatus_t accblasDnrm2(accblasHandle_t handle, int n, const double *x, int incx,
                             double *result);
accblasStatus_t accblasScnrm2(accblasHandle_t handle, int n, const accComplex *x, int incx,
                              float *result);
accblasStatus_t accblasDznrm2(accblasHandle_t handle, int n, const accDoubleComplex *x, int incx,
                              double *result);
accblasStatus_t accblasSnrm2_64(accblasHandle_t handle, int64_t n, const float *x, int64_t incx,
                                float *result);
accblasStatus_t accblasDnrm2_64(accblasHandle_t handle, int64_t n, const double *x, int64_t incx,
                                double *result);
accblasStatus_t accblasScnrm2_64(accblasHandle_t handle, int64_t n, const accComplex *x,
                                 int64_t incx, float *result);
accblasStatus_t accblasDznrm2_64(accblasHandle_t handle, int64_t n, const accDoubleComplex *x,
                                 int64_t incx, double *result);

/* The dot product; dotc conjugates x. */
accblasStatus_t accblasSdot(accblasHandle_t handle, int n, const float *x, int incx, const float *y,
                            int incy, float *result);
accblasStatus_t accblasDdot(accblasHandle_t handle, int n, const double *x, int incx,
                            const double *y, int incy, double *result);
accblasStatus_t accblasCdotu(accblasHandle_t handle, int n, const accComplex *x, int incx,
                             const accComplex *y, int incy, accComplex *result);
accblasStatus_t accblasZdotu(accblasHandle_t handle, int n, const accDoubleComplex *x, int incx,
                             const accDoubleComplex *y, int incy, accDoubleComplex *result);
accblasStatus_t accblasCdotc(accblasHandle_t handle, int n, const accComplex *x, int incx,
                             const accComplex *y, int incy, accComplex *result);
accblasStatus_t accblasZdotc(accblasHandle_t handle, int n, const accDoubleComplex *x, int incx,
                             const accDoubleComplex *y, int incy, accDoubleComplex *result);

/* y += alpha x */
accblasStatus_t accblasSaxpy(accblasHandle_t handle, int n, const float *alpha, const float *x,
                             int incx, float *y, int incy);
accblasStatus_t accblasDaxpy(accblasHandle_t handle, int n, const double *alpha, const double *x,
                             int incx, double *y, int incy);
accblasStatus_t accblasCaxpy(accblasHandle_t handle, int n, const accComplex *alpha,
                             const accComplex *x, int incx, accComplex *y, int incy);
accblasStatus_t accblasZaxpy(accblasHandle_t handle, int n, const accDoubleComplex *alpha,
                             const accDoubleComplex *x, int incx, accDoubleComplex *y, int incy);

/* x *= alpha */
accblasStatus_t accblasSscal(accblasHandle_t handle, int n, const float *alpha, float *x, int incx);
accblasStatus_t accblasDscal(accblasHandle_t handle, int n, const double *alpha, double *x,
                             int incx);
accblasStatus_t accblasCscal(accblasHandle_t handle, int n, const accComplex *alpha, accComplex *x,
                             int incx);
accblasStatus_t accblasZscal(accblasHandle_t handle, int n, const accDoubleComplex *alpha,
                             accDoubleComplex *x, int incx);
accblasStatus_t accblasCsscal(accblasHandle_t handle, int n, const float *alpha, accComplex *x,
                              int incx);
accblasStatus_t accblasZdscal(accblasHandle_t handle, int n, const double *alpha,
                              accDoubleComplex *x, int incx);

/* y = x */
accblasStatus_t accblasScopy(accblasHandle_t handle, int n, const float *x, int incx, float *y,
                             int incy);
accblasStatus_t accblasDcopy(accblasHandle_t handle, int n, const double *x, int incx, double *y,
                             int incy);
accblasStatus_t accblasCcopy(accblasHandle_t handle, int n, const accComplex *x, int incx,
                             accComplex *y, int incy);
accblasStatus_t accblasZcopy(accblasHandle_t handle, int n, const accDoubleComplex *x, int incx,
                             accDoubleComplex *y, int incy);

/* Exchanges x and y. */
accblasStatus_t accblasSswap(accblasHandle_t handle, int n, float *x, int incx, float *y, int incy);
accblasStatus_t accblasDswap(accblasHandle_t handle, int n, double *x, int incx, double *y,
                             int incy);
accblasStatus_t accblasCswap(accblasHandle_t handle, int n, accComplex *x, int incx, accComplex *y,
                             int incy);
accblasStatus_t accblasZswap(accblasHandle_t handle, int n, accDoubleComplex *x, int incx,
                             accDoubleComplex *y, int incy);

/* (x, y) = (c x + s y, c y - conj(s) x) */
accblasStatus_t accblasSrot(accblasHandle_t handle, int n, float *x, int incx, float *y, int incy,
                            const float *c, const float *s);
accblasStatus_t accblasDrot(accblasHandle_t handle, int n, double *x, int incx, double *y, int incy,
                            const double *c, const double *s);
accblasStatus_t accblasCrot(accblasHandle_t handle, int n, accComplex *x, int incx, accComplex *y,
                            int incy, const float *c, const accComplex *s);
accblasStatus_t accblasZrot(accblasHandle_t handle, int n, accDoubleComplex *x, int incx,
                            accDoubleComplex *y, int incy, const double *c,
                            const accDoubleComplex *s);
accblasStatus_t accblasCsrot(accblasHandle_t handle, int n, accComplex *x, int incx, accComplex *y,
                             int incy, const float *c, const float *s);
accblasStatus_t accblasZdrot(accblasHandle_t handle, int n, accDoubleComplex *x, int incx,
                             accDoubleComplex *y, int incy, const double *c, const double *s);

/* Finds the rotation that takes (a, b) to (r, 0), and leaves r in a. */
accblasStatus_t accblasSrotg(accblasHandle_t handle, float *a, float *b, float *c, float *s);
accblasStatus_t accblasDrotg(accblasHandle_t handle, double *a, double *b, double *c, double *s);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
