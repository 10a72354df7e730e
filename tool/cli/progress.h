// Shows on stderr how far a run is. On a terminal that is one changing line.
#pragma once

#include "verify/stage.h"

// For ScanRequest.progress. Shows nothing off a terminal.
void progress_show_parse(guint done, guint total);
// For VerifyRequest.progress. Gives plain lines off a terminal.
void progress_show_stage(StageId id, const Stage *stage, const char *step);
