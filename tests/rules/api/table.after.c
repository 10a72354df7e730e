#ifdef TABLES
#include <acc/runtime.h>
enum accError codes[] = {accSuccess, accErrorInvalidValue};
#endif
