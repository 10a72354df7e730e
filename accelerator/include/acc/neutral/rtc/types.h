/* The types of <acc/rtc.h>. */
#ifndef ACC_NEUTRAL_RTC_TYPES_H
#define ACC_NEUTRAL_RTC_TYPES_H

#include <stdlib.h>

typedef struct accrtcCpuProgram *accrtcProgram;

#endif
