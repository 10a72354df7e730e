#include "c_api.h"
auto *allocate = &cudaMalloc;
