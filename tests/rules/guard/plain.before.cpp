#include "helper.h"
struct dim3 {}; // Would clash if the helper had come to include the runtime.
BOTH int main() { return sizeof(dim3) != 1; }
