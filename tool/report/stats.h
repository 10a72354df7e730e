// --stats: how many findings each rule, library and folder has, and how many of them are automatic.
#pragma once

#include "report/report.h"

void stats_append_text(const Report *report, GString *out);
json_t *stats_json(const Report *report);
