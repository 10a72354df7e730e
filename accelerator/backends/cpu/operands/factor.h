// A scalar such as alpha. The host's is read at the call, and the device's when the work runs.
#pragma once

#include <stdbool.h>
#include <string.h>

typedef struct {
  const void *on_device;
  double copy[2]; // The bytes of any element.
} Factor;

static inline Factor factor_make(bool on_host, const void *scalar, size_t bytes) {
  Factor factor = {.on_device = on_host ? NULL : scalar};
  if (on_host) memcpy(factor.copy, scalar, bytes);
  return factor;
}

static inline const void *factor_at(const Factor *factor) {
  return factor->on_device ? factor->on_device : factor->copy;
}
