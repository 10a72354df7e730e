// Which loops may go on until another thread acts.
#pragma once

#include "compiler/ir/flow.h"

bool loop_may_spin(const Flow *flow, const Loop *loop);
bool may_spin(const Flow *flow);
