/* C lets a function be called with no declaration. */
#include <acc/runtime.h>
void release(void *p) {
  accFree(p);
  cuGLInit(0); // manual: unmapped
}
