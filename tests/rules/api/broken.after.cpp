#include "missing_header.h"
#include <acc/runtime.h>
Unknown broken(Other x { accDeviceSynchronize() return accGetLastError(); }
