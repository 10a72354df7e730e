// The JSON format. docs/command-line.md lists its fields, which last as long as its version.
#include "report/json.h"

#include "report/stats.h"
#include "report/verify_report.h"

json_t *report_json_finding(const Finding *finding, const AdviceList *advice) {
  const Advice *shared = advice_list_find(advice, finding);
  return json_pack("{so si si ss so so ss so* so* so*}",                                      //
                   "file", report_json_string(finding->file->name),                           //
                   "line", finding->position.line,                                            //
                   "column", finding->position.column,                                        //
                   "rule", finding->rule->name,                                               //
                   "name", report_json_string(finding->name),                                 //
                   "message", report_json_string(finding->message),                           //
                   "fix", finding_is_automatic(finding) ? "auto" : "manual",                  //
                   "library", finding->library ? report_json_string(finding->library) : NULL, //
                   "note", finding->note ? report_json_string(finding->note) : NULL,          //
                   "advice", shared ? json_integer(shared->index) : NULL);
}

static json_t *paid_off_json(const GPtrArray *entries) {
  json_t *list = json_array();
  for (guint i = 0; i < entries->len; i++) {
    const PaidOff *paid = entries->pdata[i];
    json_array_append_new(list, json_pack("{so so so}", "file", report_json_string(paid->file),
                                          "rule", report_json_string(paid->rule), "name",
                                          report_json_string(paid->name)));
  }
  return list;
}

static json_t *summary_json(const Report *report) {
  guint automatic = report_count_automatic(report);
  const struct {
    const char *key;
    guint count;
  } counts[] = {{"files", report->files},
                {"findings", report->findings->len},
                {"auto", automatic},
                {"manual", report->findings->len - automatic},
                {"fixed", report->fixed},
                {"fixed_files", report->fixed_files},
                {"waived", report->hidden.waived},
                {"allowed", report->hidden.allowed},
                {"switched_off", report->hidden.switched_off},
                {"baselined", report->baselined}};
  json_t *summary = json_object();
  for (gsize i = 0; i < G_N_ELEMENTS(counts); i++)
    json_object_set_new(summary, counts[i].key, json_integer(counts[i].count));
  json_object_set_new(summary, "cuda_toolkit", json_boolean(report->has_toolkit));
  json_object_set_new(summary, "paid_off", paid_off_json(report->paid_off));
  json_t *notes = report_json_lines(report->notes),
         *scan_notes = report_json_lines(report->scan_notes);
  json_array_extend(notes, scan_notes);
  json_decref(scan_notes);
  json_object_set_new(summary, "notes", notes);
  json_object_set_new(summary, "errors", report_json_lines(report->failures));
  return summary;
}

json_t *report_json_document(const Report *report, const AdviceList *advice) {
  json_t *top = json_pack("{si so so so}", "version", 1, "findings", json_writer_list_place(),
                          "summary", summary_json(report), "advice", advice_list_json(advice));
  // The work that was done depends on the cache, so it is kept out of the plain result.
  if (report->with_stats) {
    json_t *stats = stats_json(report);
    json_object_set_new(stats, "parsed_units", json_integer(report->parsed_units));
    json_object_set_new(stats, "cached_units", json_integer(report->cached_units));
    json_object_set_new(top, "stats", stats);
  }
  if (report->verification)
    json_object_set_new(top, "verify", verify_report_json(report->verification));
  return top;
}

bool report_append_json(const Report *report, GString *out, GError **error) {
  (void)error;
  g_autoptr(AdviceList) advice = advice_list_new(report);
  JsonWriter writer =
      json_writer_begin(report_json_document(report, advice), JSON_LAYOUT_INDENTED, out);
  for (guint i = 0; i < report->findings->len; i++)
    json_writer_add(&writer, report_json_finding(report->findings->pdata[i], advice));
  json_writer_end(&writer);
  return true;
}
