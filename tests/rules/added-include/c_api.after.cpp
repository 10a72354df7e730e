#include "c_api.h"
#include <acc/runtime_api.h>
auto *allocate = &accMalloc;
