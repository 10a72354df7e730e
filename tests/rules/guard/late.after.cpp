#include <acc/target.h>
#ifdef ACC_KERNEL_SOURCE
#endif
#ifdef WITH_FRAMEWORK
#include <framework.h> // It may include cuda.h.
#endif
#include <acc/target.h>
#if ACC_DRIVER_VERSION >= 11000
#endif
