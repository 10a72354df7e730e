#include <acc/runtime.h>
#include <memory>
#include <utility>
#define HALVE(value) value /= 2
#define GET(object, field) object.field
#define SAME(object) object
struct Own { int clockRate; };
struct Device { accDeviceProp *operator->(); Own own(); accDeviceProp all(); };
Own &operator%=(Own &, int);
void fill(int &);
void show(const int &);
void change(accDeviceProp &p, Device device) {
  p.clockRate %= 3; // manual: field
  p.clockRate >>= 1; // manual: field
  p.clockRate <<= 1; // manual: field
  p.clockRate xor_eq 1; // manual: field
  (p.clockRate)--; // manual: field
  ++device->clockRate; // manual: field
  int *address = (int *)&p.clockRate; // manual: field
  int &bound = p.clockRate; // manual: field
  // differs: field-access
  HALVE(p.clockRate); // manual: field
  // differs: field-access
  fill(p.clockRate); // manual: field
  // differs: field-access
  std::swap(p.clockRate, bound); // manual: field
}
int others(accDeviceProp &p, std::unique_ptr<accDeviceProp> &owned) {
  int rate = GET(p, clockRate); // manual: field
  return rate + accDevicePropClockRate(*owned);
}
int read(accDeviceProp &p, Device device, int mask) {
  show(accDevicePropClockRate(p));
  auto copy = device.all();
  if (accDevicePropClockRate(p) >= 1 || accDevicePropClockRate(p) == 2) return mask & accDevicePropClockRate(copy);
  return accDevicePropClockRate(device.all()) + accDevicePropClockRate(SAME(p)) + device.own().clockRate;
}
#ifdef NEVER
void unparsed(accDeviceProp &p, int mask) {
  p.clockRate %= 3; // manual: field
  (p.clockRate) >>= 1; // manual: field
  int *address = (int *)&p.clockRate; // manual: field
  if (accDevicePropClockRate(p)) ++mask;
  mask = mask & accDevicePropClockRate(p);
}
#endif
