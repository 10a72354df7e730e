#ifdef __INTELLISENSE__
#define GRID(blocks, threads)
#else
#define GRID(blocks, threads) <<< blocks, threads >>>
#endif
#define SINGLE GRID(1, 1)
#define ONCE_WITH(...)<<<1, 1>>>(__VA_ARGS__)
