// Which context is current. A device's contexts all share the runtime's state for that device.
#pragma once

#include "result.h"

enum { MOST_DEVICES = 64 };

ACCDRVresult driver_check_started(void);
// These two check that as well.
ACCDRVresult driver_check_device(ACCDRVdevice device);
ACCDRVresult context_check(void);
// The same as context_check for a default stream. Any other brings its own device.
ACCDRVresult context_check_for(ACCDRVstream stream);

#define IN_CONTEXT(call) (context_check() == ACCDRV_SUCCESS ? RUNTIME(call) : context_check())
#define IN_STREAM(stream, call)                                                                    \
  (context_check_for(stream) == ACCDRV_SUCCESS ? RUNTIME(call) : context_check_for(stream))
#define WHEN_STARTED(call)                                                                         \
  (driver_check_started() == ACCDRV_SUCCESS ? RUNTIME(call) : driver_check_started())

// Unlike in the public functions, NULL does not stand for the current context.
ACCDRVresult context_get_device(ACCDRVcontext context, ACCDRVdevice *device);
// The current context if it is on this device, and else the primary one.
ACCDRVcontext context_on_device(ACCDRVdevice device);
