/* The handle of <acc/blas_xt.h>. */
#ifndef ACC_NEUTRAL_BLAS_XT_H
#define ACC_NEUTRAL_BLAS_XT_H

typedef struct accblasXtContext *accblasXtHandle_t;

#endif
