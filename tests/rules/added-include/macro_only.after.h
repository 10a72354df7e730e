#ifdef USE_GPU
#include <acc/runtime.h>
#endif
#define OK(call) ((call) == accSuccess)
