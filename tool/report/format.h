// The formats, by the names that --format takes.
#pragma once

#include "report/report.h"

typedef struct {
  const char *name;
  bool (*append)(const Report *report, GString *out, GError **error);
  bool is_complete; // Whether it holds the summary and the verification. Else they go to stderr.
} Format;

// Fails if no format has this name.
const Format *report_format_find(const char *name, GError **error);
