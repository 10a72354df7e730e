// What the formats share of the checker's reports.
#pragma once

#include "report/report.h"

// Of Bug. Empty if the checker did not run.
const GPtrArray *bugs_of(const Report *report);

static inline const Remark *bug_error(const Bug *bug) {
  return &g_array_index(bug->remarks, Remark, 0);
}

// As the checker itself writes it, with the count. Each line starts with `indent`.
void bug_append_text(const Bug *bug, const char *indent, GString *out);
// The same for a format that has the error's place elsewhere. It says whose bug this is.
char *bug_message(const Bug *bug);
json_t *bug_json(const Bug *bug);
