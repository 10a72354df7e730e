#include <memory>
#include <utility>
#define HALVE(value) value /= 2
#define GET(object, field) object.field
#define SAME(object) object
struct Own { int clockRate; };
struct Device { cudaDeviceProp *operator->(); Own own(); cudaDeviceProp all(); };
Own &operator%=(Own &, int);
void fill(int &);
void show(const int &);
void change(cudaDeviceProp &p, Device device) {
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
int others(cudaDeviceProp &p, std::unique_ptr<cudaDeviceProp> &owned) {
  int rate = GET(p, clockRate); // manual: field
  return rate + owned->clockRate;
}
int read(cudaDeviceProp &p, Device device, int mask) {
  show(p.clockRate);
  auto copy = device.all();
  if (p.clockRate >= 1 || p.clockRate == 2) return mask & copy.clockRate;
  return device.all().clockRate + SAME(p).clockRate + device.own().clockRate;
}
#ifdef NEVER
void unparsed(cudaDeviceProp &p, int mask) {
  p.clockRate %= 3; // manual: field
  (p.clockRate) >>= 1; // manual: field
  int *address = (int *)&p.clockRate; // manual: field
  if (p.clockRate) ++mask;
  mask = mask & p.clockRate;
}
#endif
