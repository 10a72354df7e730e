#if __has_include(<acc/cuda_names.h>)
#include <acc/cuda_names.h>
#endif
#ifdef __INTELLISENSE__
#define GRID(blocks, threads)
#else
#define GRID(blocks, threads) ACC_LAUNCH_CONFIG( blocks, threads )
#endif
#define SINGLE GRID(1, 1)
#define ONCE_WITH(...) ACC_LAUNCH_CONFIG(1, 1)(__VA_ARGS__)
