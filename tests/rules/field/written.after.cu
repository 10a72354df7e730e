#include <acc/runtime.h>
void wish(accDeviceProp &prop) {
  prop.computeMode = 0; // manual: field
}
using Properties = accDeviceProp;
int overlap(const Properties &mine) { return accDevicePropDeviceOverlap(mine); }
#define RATE(prop) ((double)accDevicePropClockRate((prop)))
struct Processor { int memoryClockRate; };
#ifdef VERBOSE
int own(Processor prop) { return prop.memoryClockRate; }
#endif
