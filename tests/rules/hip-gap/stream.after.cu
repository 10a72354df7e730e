#include <acc/runtime.h>

accError_t identify(accStream_t stream, unsigned long long *id) {
  return accStreamGetId(stream, id); // manual: hip-gap
}

#ifndef ACC_BACKEND_HIP
accError_t identify_default(unsigned long long *id) { return accStreamGetId(0, id); }
#endif
