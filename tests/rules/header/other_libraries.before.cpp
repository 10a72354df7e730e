#include <cuopt/linear_programming/cuopt_c.h> // manual: header
#include <cupqc.hpp> // manual: header
#include <matx.h> // manual: header
#include <nvbench/nvbench.cuh> // manual: header
#include <vpi/CUDAInterop.h> // manual: header
#include <vpi/Image.h>
