#include <cooperative_groups.h>
#define SUM(n) do { Vector acc = zero; while (n--) { Vector acc; } } while (0)
