#include "stats.h"
void wait() { cudaDeviceSynchronize(); } // manual: name-clash
