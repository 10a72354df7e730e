// The driver's error codes, and how it calls the runtime.
#pragma once

#include <acc/cpu/for_libraries.h>
#include <acc/driver.h>

#include <stdbool.h>

#define REQUIRE(condition, error)                                                                  \
  do {                                                                                             \
    if (!(condition)) return error;                                                                \
  } while (0)

#define TRY(call)                                                                                  \
  do {                                                                                             \
    ACCDRVresult tried = call;                                                                     \
    if (tried != ACCDRV_SUCCESS) return tried;                                                     \
  } while (0)

// Makes a call of the runtime's that leaves no trace on the thread: no last error, and no context
// where it had none. Gives the driver's code for the result.
#define RUNTIME(call) (runtime_begin(), runtime_end(call))
void runtime_begin(void);
ACCDRVresult runtime_end(accError_t error);

ACCDRVresult result_of(accError_t error);

static inline void *pointer_to(ACCDRVdeviceptr address) { return (void *)(uintptr_t)address; }
