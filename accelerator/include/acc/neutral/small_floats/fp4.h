/* <acc/fp4.h>. */
#ifndef ACC_NEUTRAL_SMALL_FLOATS_FP4_H
#define ACC_NEUTRAL_SMALL_FLOATS_FP4_H

typedef unsigned char accFp4_storage_t, accFp4x2_storage_t;
typedef unsigned short accFp4x4_storage_t;

#ifdef __cplusplus
#include <acc/neutral/small_floats/packs.h>

ACC_SMALL_TYPES_(accFp4, e2m1, E2M1)
// NOLINTNEXTLINE(bugprone-branch-clone): the other widths have two formats
ACC_SMALL_CONVERSIONS_(accFp4, fp4, (accFp4_interpretation_t format, accRoundMode rounding), E2M1,
                       E2M1, format == ACC_E2M1, true, rounding == accRoundZero)
#endif

#endif
