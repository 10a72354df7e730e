// The SARIF 2.1.0 format, for code scanning services and editors. Section numbers are those of the
// OASIS standard.
#include "gate/catalog.h"
#include "gate/fingerprint.h"
#include "report/report.h"
#include "report/stats.h"

#include <string.h>

#define SCHEMA                                                                                     \
  "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
#define BASE_ID "%SRCROOT%"

typedef struct {
  char *prefix;
  GHashTable *seen; // How often each fingerprint has come up.
} Writer;

// Braces would be placeholders (3.11.5), and "[text](target)" a link (3.11.6).
static json_t *message(const char *text) {
  g_autoptr(GString) escaped = g_string_new(text);
  g_string_replace(escaped, "{", "{{", 0);
  g_string_replace(escaped, "}", "}}", 0);
  if (strstr(text, "](")) {
    g_string_replace(escaped, "\\", "\\\\", 0);
    g_string_replace(escaped, "[", "\\[", 0);
    g_string_replace(escaped, "]", "\\]", 0);
  }
  return json_pack("{so}", "text", report_json_string(escaped->str));
}

// Columns count UTF-16 code units (3.14.27). A byte that is not UTF-8 counts as one.
static Position position(const SourceFile *file, gsize offset) {
  Position result = source_file_position(file, offset);
  const char *end = file->text + offset, *at = end - (result.column - 1);
  for (result.column = 1; at < end; result.column++) {
    gunichar character = g_utf8_get_char_validated(at, end - at);
    bool is_valid = g_unichar_validate(character);
    result.column += is_valid && character > 0xFFFF;
    at = is_valid ? g_utf8_next_char(at) : at + 1;
  }
  return result;
}

static json_t *region(const SourceFile *file, gsize offset, gsize length) {
  Position start = position(file, offset), end = position(file, offset + length);
  return json_pack("{si si si si}", "startLine", start.line, "startColumn", start.column, "endLine",
                   end.line, "endColumn", end.column);
}

static json_t *artifact(const Writer *writer, const SourceFile *file) {
  g_autofree char *path = g_strconcat(writer->prefix, file->name, NULL);
  g_autofree char *uri = g_uri_escape_string(path, "/", FALSE);
  return json_pack("{ss ss}", "uri", uri, "uriBaseId", BASE_ID);
}

static int compare_edits(const void *left, const void *right) {
  const Edit *a = left, *b = right;
  if (a->offset != b->offset) return a->offset < b->offset ? -1 : 1;
  if (a->length != b->length) return a->length < b->length ? -1 : 1;
  return (a->order > b->order) - (a->order < b->order);
}

// Edits that touch become one replacement, so that no consumer has to order them.
static json_t *replacements(const Finding *finding) {
  g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(Edit));
  g_array_append_vals(edits, finding->edits->data, finding->edits->len);
  g_array_sort(edits, compare_edits);
  json_t *list = json_array();
  for (guint i = 0; i < edits->len;) {
    gsize start = g_array_index(edits, Edit, i).offset, end = start;
    g_autoptr(GString) text = g_string_new(NULL);
    for (; i < edits->len && g_array_index(edits, Edit, i).offset == end; i++) {
      g_string_append(text, g_array_index(edits, Edit, i).text);
      end += g_array_index(edits, Edit, i).length;
    }
    json_array_append_new(
        list, json_pack("{so s{so}}", "deletedRegion", region(finding->file, start, end - start),
                        "insertedContent", "text", report_json_string(text->str)));
  }
  return list;
}

static json_t *fixes(const Writer *writer, const Finding *finding) {
  if (!finding_is_automatic(finding)) return NULL;
  return json_pack("[{so s[{so so}]}]", "description", message("Use the vendor-neutral interface"),
                   "artifactChanges", "artifactLocation", artifact(writer, finding->file),
                   "replacements", replacements(finding));
}

static json_t *fingerprints(const Writer *writer, const Finding *finding) {
  g_autofree char *key = fingerprint_key(finding);
  g_autofree char *context = fingerprint_context(finding);
  g_autofree char *both = g_strjoin(" ", key, context, NULL);
  char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, both, -1);
  digest[32] = '\0';
  guint occurrence = GPOINTER_TO_UINT(g_hash_table_lookup(writer->seen, digest)) + 1;
  json_t *value = json_sprintf("%s:%u", digest, occurrence);
  g_hash_table_insert(writer->seen, digest, GUINT_TO_POINTER(occurrence));
  return json_pack("{so}", "accRewrite/v1", value);
}

static json_t *result(const Writer *writer, const Finding *finding) {
  int index = 0;
  const Rule *const *rules = catalog_rules();
  while (rules[index] && rules[index] != finding->rule) index++;
  g_autofree char *text = g_strjoin("\n", finding->message, finding->note, NULL);
  json_t *location = json_pack("{s{so so}}", "physicalLocation", "artifactLocation",
                               artifact(writer, finding->file), "region",
                               region(finding->file, finding->offset, finding->length));
  json_t *properties = json_pack("{so ss}", "name", report_json_string(finding->name), "fix",
                                 finding_is_automatic(finding) ? "auto" : "manual");
  return json_pack("{ss si ss so s[o] so so* so}", "ruleId", finding->rule->name, "ruleIndex",
                   rules[index] ? index : -1, "level", "warning", "message", message(text),
                   "locations", location, "partialFingerprints", fingerprints(writer, finding),
                   "fixes", fixes(writer, finding), "properties", properties);
}

static json_t *driver(void) {
  json_t *rules = json_array();
  for (const Rule *const *rule = catalog_rules(); *rule; rule++)
    json_array_append_new(rules, json_pack("{ss so so so s{ss}}", "id", (*rule)->name,
                                           "shortDescription", message((*rule)->summary),
                                           "fullDescription", message((*rule)->summary), "help",
                                           message((*rule)->explanation), "defaultConfiguration",
                                           "level", "warning"));
  return json_pack("{ss ss ss so}", "name", "acc-rewrite", "version", ACC_VERSION,
                   "semanticVersion", ACC_VERSION, "rules", rules);
}

static void add_notifications(json_t *list, const GPtrArray *lines, const char *level) {
  for (guint i = 0; i < lines->len; i++)
    json_array_append_new(
        list, json_pack("{ss so}", "level", level, "message", message(lines->pdata[i])));
}

static json_t *invocation(const Report *report) {
  json_t *notifications = json_array();
  add_notifications(notifications, report->failures, "error");
  add_notifications(notifications, report->notes, "note");
  add_notifications(notifications, report->scan_notes, "note");
  return json_pack("{sb so}", "executionSuccessful", report->failures->len == 0,
                   "toolExecutionNotifications", notifications);
}

static json_t *base(const Report *report, const char *prefix) {
  g_autofree char *root = g_strconcat(report->root, report->root[1] ? "/" : "", NULL);
  root[strlen(root) - strlen(prefix)] = '\0';
  g_autofree char *path = g_uri_escape_string(root, "/", FALSE);
  return json_pack("{s{ss+}}", BASE_ID, "uri", "file://", path);
}

bool report_append_sarif(const Report *report, GString *out, GError **error) {
  (void)error;
  g_autofree char *prefix = report_repository_prefix(report);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Writer writer = {prefix, seen};
  json_t *results = json_array();
  for (guint i = 0; i < report->findings->len; i++)
    json_array_append_new(results, result(&writer, report->findings->pdata[i]));
  json_t *run =
      json_pack("{s{so} s[o] so ss s[sss] so}", "tool", "driver", driver(), "invocations",
                invocation(report), "originalUriBaseIds", base(report, prefix), "columnKind",
                "utf16CodeUnits", "newlineSequences", "\r\n", "\n", "\r", "results", results);
  if (report->with_stats)
    json_object_set_new(run, "properties",
                        json_pack("{so}", "stats", stats_json(report->findings)));
  report_json_append(json_pack("{ss ss s[o]}", "$schema", SCHEMA, "version", "2.1.0", "runs", run),
                     JSON_INDENT(2), out);
  return true;
}
