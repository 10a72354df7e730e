/* C lets a function be called with no declaration. */
#include <acc/runtime.h>
void release(void *p) {
  accFree(p);
  cuInit(0); // manual: unmapped
}
