// Streams, for the functions that take one.
#pragma once

#include "command.h"
#include "device.h"

// accSuccess if the current device works and `stream` is a default stream or a live one.
accError_t stream_check(accStream_t stream);

// Whether a kernel may be launched into `stream`: accSuccess for a default stream or a live one of
// the current device, else accErrorInvalidResourceHandle. Records nothing.
accError_t stream_check_launch(accStream_t stream);
