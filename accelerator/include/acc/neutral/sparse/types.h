/* The types of <acc/sparse.h>. Its enumerations are in acc/neutral/values/sparse.h. */
#ifndef ACC_NEUTRAL_SPARSE_TYPES_H
#define ACC_NEUTRAL_SPARSE_TYPES_H

#include <stdint.h>
#include <stdio.h>

typedef struct accsparseHandle_ *accsparseHandle_t;
typedef struct accsparseMatDescr_ *accsparseMatDescr_t;
typedef struct accsparseSpVecDescr_ *accsparseSpVecDescr_t;
typedef struct accsparseDnVecDescr_ *accsparseDnVecDescr_t;
typedef struct accsparseSpMatDescr_ *accsparseSpMatDescr_t;
typedef struct accsparseDnMatDescr_ *accsparseDnMatDescr_t;
typedef struct accsparseSpSVDescr_ *accsparseSpSVDescr_t;
typedef struct accsparseSpSMDescr_ *accsparseSpSMDescr_t;
typedef struct accsparseSpGEMMDescr_ *accsparseSpGEMMDescr_t;
typedef struct accsparseCsrilu02Info_ *accsparseCsrilu02Info_t;
typedef struct accsparseCsric02Info_ *accsparseCsric02Info_t;
typedef const struct accsparseSpVecDescr_ *accsparseConstSpVecDescr_t;
typedef const struct accsparseDnVecDescr_ *accsparseConstDnVecDescr_t;
typedef const struct accsparseSpMatDescr_ *accsparseConstSpMatDescr_t;
typedef const struct accsparseDnMatDescr_ *accsparseConstDnMatDescr_t;

#endif
