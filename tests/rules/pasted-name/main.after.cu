#include <acc/runtime.h>
#define CALL(name, ...) acc##name(__VA_ARGS__)
#define CHECKED(name, ...) if (CALL(name, __VA_ARGS__)) return 1
#define KIND(from, to) accMemcpy##from##To##to
#define OWN(n) current##n
int main() {
  int *p, OWN(1) = 0;
  CHECKED(Malloc, &p, 4);
  CHECKED(Memcpy, p, &current1, 4, KIND(Host, Device));
  return CALL(Free, p);
}
