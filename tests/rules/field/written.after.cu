#include <acc/runtime.h>
void wish(accDeviceProp &prop) {
  prop.computeMode = 0; // manual: field
}
