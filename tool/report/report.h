// The result of a run, and the formats that show it: one file a format. None of them prints.
#pragma once

#include "gate/baseline.h"
#include "gate/gate.h"
#include "verify/verify.h"

#include <jansson.h>

// Owns nothing.
typedef struct {
  const char *root;
  const GPtrArray *findings; // What is left to report, sorted.
  const Scan *scan;
  const PolicySet *policies;
  guint files; // How many were checked.
  GateCounts hidden;
  guint baselined;
  const GPtrArray *paid_off; // Of PaidOff.
  guint fixed, fixed_files;
  guint parsed_units, cached_units;
  bool has_toolkit;
  const GPtrArray *notes, *failures; // Lines.
  const GPtrArray *scan_notes;       // A scan without the right flags has one for most files.
  BackendSet backends;
  bool with_stats;
  const Verification *verification; // May be NULL.
  GPtrArray *warnings;              // A format adds a line if it has to leave findings out.
} Report;

bool report_append_text(const Report *report, GString *out, GError **error);
bool report_append_json(const Report *report, GString *out, GError **error);
bool report_append_sarif(const Report *report, GString *out, GError **error);
bool report_append_github(const Report *report, GString *out, GError **error);
bool report_append_html(const Report *report, GString *out, GError **error);

// What a patch does not show, as text: manual findings, and those with a note.
void report_append_unpatched(const Report *report, GString *out);
// The text format without its findings.
void report_append_summary(const Report *report, GString *out);

guint report_count_automatic(const Report *report);
// The finding's library, or "other".
const char *report_library_of(const Finding *finding);
// For a format with room for only `limit` findings: whether to show each. The manual ones are
// chosen first, since --fix deals with the others. The caller frees the array.
bool *report_choose_findings(const Report *report, guint limit);
// The root's path in its git checkout, with a slash at its end unless it is empty. Code hosts place
// findings by their path in the repository.
char *report_repository_prefix(const Report *report);
// The finding's line, or the part around it if that is long. `before` gets the bytes ahead of it.
char *report_excerpt(const Finding *finding, gsize *before);

// JSON holds only UTF-8, so any other byte becomes U+FFFD.
json_t *report_json_string(const char *text);
// An array of such strings. `lines` may be NULL.
json_t *report_json_lines(const GPtrArray *lines);
