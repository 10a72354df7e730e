#include "/opt/cuda-99/include/cuda_runtime.h"
#include </opt/cuda-99/include/nvjpeg.h> // manual: header
#include "/opt/vision/include/math_functions.h"
#include </opt/tensorrt/include/NvInfer.h> // manual: header
#include "C:\Tools\v12.0\include\cudnn.h" // manual: header
#include <./npp.h> // manual: header
