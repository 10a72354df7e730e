/* <acc/fp6.h>. */
#ifndef ACC_NEUTRAL_SMALL_FLOATS_FP6_H
#define ACC_NEUTRAL_SMALL_FLOATS_FP6_H

typedef unsigned char accFp6_storage_t;
typedef unsigned short accFp6x2_storage_t;
typedef unsigned accFp6x4_storage_t;

#ifdef __cplusplus
#include <acc/neutral/small_floats/packs.h>

ACC_SMALL_TYPES_(accFp6, e2m3, E2M3)
ACC_SMALL_TYPES_(accFp6, e3m2, E3M2)
ACC_SMALL_CONVERSIONS_(accFp6, fp6, (accFp6_interpretation_t format, accRoundMode rounding), E2M3,
                       E3M2, format == ACC_E2M3, true, rounding == accRoundZero)
#endif

#endif
