// Shows, without a GPU, that the rewrite has left the host code on CUDA as it was.
#pragma once

#include "verify/build/run.h"

// Follows the CUDA build, whose generated headers it needs.
void host_code_stage(Run *run);
