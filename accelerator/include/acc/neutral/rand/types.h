// The handle of <acc/rand.h>. Its enumerations are in acc/neutral/values/rand.h.
#ifndef ACC_NEUTRAL_RAND_TYPES_H
#define ACC_NEUTRAL_RAND_TYPES_H

typedef struct accrandGenerator_st *accrandGenerator_t;

#endif
