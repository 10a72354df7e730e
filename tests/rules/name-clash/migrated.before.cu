#include <acc/runtime.h>
#define EXPECT(a, b) ((a) == (b) ? "" : #b)
const char *check() { return EXPECT(cudaGetLastError(), accSuccess); }
