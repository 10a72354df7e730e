/* The types of <acc/blas.h> on the CPU. Its enumerations are in acc/cpu/values/blas.h. */
#ifndef ACC_CPU_BLAS_H
#define ACC_CPU_BLAS_H

typedef struct accblasContext *accblasHandle_t;
typedef accDataType accblasDataType_t;

#endif
