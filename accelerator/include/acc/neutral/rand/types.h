// The types of <acc/rand.h>. Its enumerations are in acc/neutral/values/rand.h.
#ifndef ACC_NEUTRAL_RAND_TYPES_H
#define ACC_NEUTRAL_RAND_TYPES_H

typedef struct accrandGenerator_st *accrandGenerator_t;

// The direction vectors of one dimension of a Sobol sequence.
typedef unsigned int accrandDirectionVectors32_t[32];
typedef unsigned long long accrandDirectionVectors64_t[64];

#endif
