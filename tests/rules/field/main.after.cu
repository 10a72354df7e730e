#include <acc/runtime.h>
struct Own { int clockRate; };
static int rate(const accDeviceProp *p) { return accDevicePropClockRate(*p); }
int main() {
  accDeviceProp props[1];
  Own own = {3};
  accGetDeviceProperties(&props[0], 0);
  return props[0].major != 8 || 2 * accDevicePropClockRate(props[0]) != 2 * rate(props) || own.clockRate != 3;
}
