#include <acc/runtime.h>
#ifdef WITH_FRAMEWORK
#include <framework.h>
#endif
#if ACC_RUNTIME_VERSION >= 11080
#endif
#define HAS_POOLS (ACC_RUNTIME_VERSION >= 11020)
