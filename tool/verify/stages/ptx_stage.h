// Shows, without a GPU, that the rewrite has left the device code as it was.
#pragma once

#include "verify/build/run.h"

// Follows the CUDA build, whose generated headers it needs.
void ptx_stage(Run *run);
