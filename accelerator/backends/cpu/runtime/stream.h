// Streams, for the functions that take one.
#pragma once

#include "command.h"
#include "device.h"
#include "stream_table.h"

// stream_open, for a caller that needs to know no more.
accError_t stream_check(accStream_t handle);

// Whether a kernel may be launched into the stream: accSuccess for a default stream or a live one
// of the current device, else accErrorInvalidResourceHandle. Records nothing.
accError_t stream_check_launch(accStream_t handle);
