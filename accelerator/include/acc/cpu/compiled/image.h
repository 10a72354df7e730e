// The form in which acc-cc writes a module, and the driver API reads it. Nothing here is for users.
//
// It is text, since programs read PTX as a string, and a load is given no size. The first line has
// the mark, the version, the number of characters that follow and their checksum. Those are a
// shared object in base64, in which kernels and variables have their mangled names.
#ifndef ACC_CPU_COMPILED_IMAGE_H
#define ACC_CPU_COMPILED_IMAGE_H

#include <stddef.h>

#define ACC_CPU_IMAGE_MARK "// acc CPU module "
enum { accCpuImageVersion = 1 };

// The one array of the host's that a module keeps: the addresses of <acc/rtc.h>'s name expressions.
#define ACC_CPU_IMAGE_EXPRESSIONS "accCpuNameExpressions"

// FNV-1a.
static inline unsigned accCpuImageChecksum(const char *text, size_t length) {
  unsigned sum = 2166136261U;
  for (size_t i = 0; i < length; i++) sum = (sum ^ (unsigned char)text[i]) * 16777619U;
  return sum;
}

#endif
