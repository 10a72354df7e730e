// Streams, for the functions that take one. See also stream_check_launch(), in host_state.h.
#pragma once

#include "device.h"

// accSuccess if the current device works and `stream` is a default stream or a live one.
accError_t stream_check(accStream_t stream);
