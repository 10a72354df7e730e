/* The types of <acc/rtc.h> on the CPU backend. */
#ifndef ACC_CPU_RTC_TYPES_H
#define ACC_CPU_RTC_TYPES_H

#include <stdlib.h>

typedef struct accrtcCpuProgram *accrtcProgram;

#endif
