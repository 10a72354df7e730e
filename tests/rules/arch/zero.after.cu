#include <acc/target.h>
#if ACC_GPU_ARCH == 0
int host_only();
#endif
