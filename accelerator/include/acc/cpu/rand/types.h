// The handle of <acc/rand.h> on the CPU. Its enumerations are in acc/cpu/values/rand.h.
#ifndef ACC_CPU_RAND_TYPES_H
#define ACC_CPU_RAND_TYPES_H

typedef struct accrandGenerator_st *accrandGenerator_t;

#endif
