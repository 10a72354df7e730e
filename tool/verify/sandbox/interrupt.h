// Holds back Ctrl-C and its kin, so that commands can be ended and the scratch copy removed first.
#pragma once

#include <stdbool.h>

void interrupt_hold(void);
bool interrupt_pending(void);
// Restores the handlers, and raises the signal that was held back, if any.
void interrupt_release(void);
