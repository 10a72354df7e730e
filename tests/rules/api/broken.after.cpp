#include "missing_header.h"
#include <acc/runtime_api.h>
Unknown broken(Other x { accDeviceSynchronize() return accGetLastError(); }
