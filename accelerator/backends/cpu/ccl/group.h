// Each call has a half that only sends and a half that waits. A group runs the first halves of all
// its calls before any second half, so that one thread can serve several ranks.
#pragma once

#include "failure.h"

#include <stddef.h>

typedef accclResult_t Half(const void *record);

// Runs both halves on a copy of `record`: at once, or at the end of the thread's group.
accclResult_t group_add(Half *send, Half *receive, const void *record, size_t bytes);
