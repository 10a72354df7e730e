#include <acc/runtime.h>
void wish(accDeviceProp &prop) {
  prop.computeMode = 0; // manual: field
}
using Properties = accDeviceProp;
int overlap(const Properties &mine) { return accDevicePropDeviceOverlap(mine); }
