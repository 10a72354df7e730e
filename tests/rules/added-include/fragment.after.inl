#include <acc/runtime.h>
inline int wait() { return accDeviceSynchronize(); }
