#include <acc/runtime.h>
#include </opt/cuda-99/include/cufft.h> // manual: header
#include "/opt/vision/include/math_functions.h"
