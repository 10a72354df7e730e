#include <stdio.h>
static int verbose;
#define CUDA_API_PER_THREAD_DEFAULT_STREAM
#include "runtime_and_more.h"
#include <acc/runtime.h>
int wait() { return verbose + accDeviceSynchronize(); }
