#include <acc/runtime.h>
void ACC_CB done(void *data);
