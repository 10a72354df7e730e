/* The types of <acc/fft.h>. Its enumerations are in acc/neutral/values/fft.h. */
#ifndef ACC_NEUTRAL_FFT_TYPES_H
#define ACC_NEUTRAL_FFT_TYPES_H

typedef int accfftHandle;
typedef float accfftReal;
typedef double accfftDoubleReal;
typedef accComplex accfftComplex;
typedef accDoubleComplex accfftDoubleComplex;

#endif
