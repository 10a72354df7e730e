// A verification's progress, on stderr: one changing line on a terminal, plain lines elsewhere.
#pragma once

#include "verify/stage.h"

// For VerifyRequest.progress.
void progress_show(StageId id, const Stage *stage, const char *step);
