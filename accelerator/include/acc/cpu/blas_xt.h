/* The handle of <acc/blas_xt.h> on the CPU. */
#ifndef ACC_CPU_BLAS_XT_H
#define ACC_CPU_BLAS_XT_H

typedef struct accblasXtContext *accblasXtHandle_t;

#endif
