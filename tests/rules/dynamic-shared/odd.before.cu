#define SHARED __shared__
extern int ordinary[];
__global__ void odd() {
  extern __shared__ int scalar; // manual: dynamic-shared
  extern SHARED int hidden[]; // manual: dynamic-shared
}
#include "twice.h"
extern __shared__ float twice[]; // manual: dynamic-shared
