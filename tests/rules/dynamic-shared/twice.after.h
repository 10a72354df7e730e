#include <acc/runtime.h>
ACC_EXTERN_SHARED float ACC_SHARED_ARRAY(twice);
