// The parts of the JSON format, which the HTML page holds too.
#pragma once

#include "report/advice.h"
#include "report/json_writer.h"

// The report, with json_writer_list_place() for its findings.
json_t *report_json_document(const Report *report, const AdviceList *advice);
json_t *report_json_finding(const Finding *finding, const AdviceList *advice);
