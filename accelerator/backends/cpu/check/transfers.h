// Checks copies and fills. These are the observer's events.
#pragma once

#include "box.h"

bool transfers_check(const Box *to, const Box *from, struct accExtent extent,
                     enum accMemcpyKind kind);
void transfers_refuse_overrun(const void *start, size_t bytes);
