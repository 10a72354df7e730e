/* The types of <acc/solver.h>. Its enumerations are in acc/neutral/values/solver.h. */
#ifndef ACC_NEUTRAL_SOLVER_TYPES_H
#define ACC_NEUTRAL_SOLVER_TYPES_H

#include <stdint.h>
#include <stdio.h>

typedef struct accsolverContext_ *accsolverDnHandle_t;
typedef struct accsolverSettings_ *accsolverDnParams_t;
typedef struct accsolverSyevjSettings_ *accsolverSyevjInfo_t;
typedef struct accsolverGesvdjSettings_ *accsolverGesvdjInfo_t;

#endif
