#pragma once
#if __has_include(<acc/cuda_names.h>)
#include <acc/cuda_names.h>
#endif
#define CHECK(call) if ((call) != accSuccess) return 1
