// After --fix, the findings that are left must point into the files as they now are. They are moved
// through the edits, which costs nothing next to a second scan.
#pragma once

#include "apply/change.h"

// Removes the automatic `findings`, adding their notes to `notes`, and moves the others. Returns
// the rewritten files, as SourceFile, which those now point into.
GPtrArray *fixed_update_findings(GPtrArray *findings, const GPtrArray *changes, GPtrArray *notes);
