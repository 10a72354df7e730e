#define RUNTIME <cuda_runtime.h>
#include RUNTIME // manual: header
#ifdef OFF
#define SOLVER "cusolverSp.h"
#include SOLVER // manual: header
#define OTHER <vector>
#include OTHER
#endif
