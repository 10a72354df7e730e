/* The types of <acc/blas.h>. Its enumerations are in acc/neutral/values/blas.h. */
#ifndef ACC_NEUTRAL_BLAS_H
#define ACC_NEUTRAL_BLAS_H

typedef struct accblasContext *accblasHandle_t;
typedef accDataType accblasDataType_t;

#endif
