// The SARIF 2.1.0 format, for code scanning services and editors. Section numbers are those of the
// OASIS standard.
#include "gate/catalog.h"
#include "gate/fingerprint.h"
#include "report/bugs.h"
#include "report/json_writer.h"
#include "report/line_hash.h"
#include "report/report.h"
#include "report/stats.h"

#include <gio/gio.h>
#include <string.h>

#define SCHEMA                                                                                     \
  "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
#define BASE_ID "%SRCROOT%"

// GitHub refuses a run with more results, or a file that is larger after gzip. Of a run that it
// takes, it shows only the first few thousand.
enum { RESULT_LIMIT = 25000, COMPRESSED_SIZE_LIMIT = 10 * 1000 * 1000, DISPLAY_LIMIT = 5000 };

typedef struct {
  char *prefix;
  GHashTable *seen; // How often each fingerprint has come up.
  const SourceFile *hashed_file;
  GPtrArray *line_hashes; // Those of `hashed_file`.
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

static json_t *artifact(const Writer *writer, const char *name) {
  bool is_outside = g_path_is_absolute(name);
  g_autofree char *path = g_strconcat(is_outside ? "" : writer->prefix, name, NULL);
  g_autofree char *uri = g_uri_escape_string(path, "/", FALSE);
  if (is_outside) return json_pack("{ss+}", "uri", "file://", uri);
  return json_pack("{ss ss}", "uri", uri, "uriBaseId", BASE_ID);
}

// Edits that touch become one replacement, so that no consumer has to order them.
static json_t *replacements(const Finding *finding) {
  g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(Edit));
  g_array_append_vals(edits, finding->edits->data, finding->edits->len);
  g_array_sort(edits, edit_compare);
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
                   "artifactChanges", "artifactLocation", artifact(writer, finding->file->name),
                   "replacements", replacements(finding));
}

static char *own_fingerprint(const Writer *writer, const Finding *finding) {
  g_autofree char *key = fingerprint_key(finding);
  g_autofree char *context = fingerprint_context(finding);
  g_autofree char *both = g_strjoin(" ", key, context, NULL);
  char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, both, -1);
  digest[32] = '\0';
  guint occurrence = GPOINTER_TO_UINT(g_hash_table_lookup(writer->seen, digest)) + 1;
  char *value = g_strdup_printf("%s:%u", digest, occurrence);
  g_hash_table_insert(writer->seen, digest, GUINT_TO_POINTER(occurrence));
  return value;
}

static const char *line_hash(Writer *writer, const Finding *finding) {
  if (writer->hashed_file != finding->file) {
    g_clear_pointer(&writer->line_hashes, g_ptr_array_unref);
    writer->line_hashes = line_hashes(finding->file);
    writer->hashed_file = finding->file;
  }
  return writer->line_hashes->pdata[finding->position.line - 1];
}

static json_t *result(Writer *writer, const Finding *finding, const char *fingerprint) {
  int index = 0;
  const Rule *const *rules = catalog_rules();
  while (rules[index] && rules[index] != finding->rule) index++;
  g_autofree char *text = g_strjoin("\n", finding->message, finding->note, NULL);
  json_t *location = json_pack("{s{so so}}", "physicalLocation", "artifactLocation",
                               artifact(writer, finding->file->name), "region",
                               region(finding->file, finding->offset, finding->length));
  json_t *properties = json_pack("{so ss}", "name", report_json_string(finding->name), "fix",
                                 finding_is_automatic(finding) ? "auto" : "manual");
  json_t *fingerprints = json_pack("{ss ss}", "accRewrite/v1", fingerprint,
                                   "primaryLocationLineHash", line_hash(writer, finding));
  return json_pack("{ss si ss so s[o] so so* so}", "ruleId", finding->rule->name, "ruleIndex",
                   rules[index] ? index : -1, "level", "warning", "message", message(text),
                   "locations", location, "partialFingerprints", fingerprints, "fixes",
                   fixes(writer, finding), "properties", properties);
}

// It has no column, since the checker counted columns in the rewritten line.
static json_t *remark_location(const Writer *writer, const Remark *remark) {
  return json_pack("{s{so s{si}} so}", "physicalLocation", "artifactLocation",
                   artifact(writer, remark->file), "region", "startLine", MAX(remark->line, 1),
                   "message", message(remark->text));
}

static json_t *bug_result(const Writer *writer, const Bug *bug) {
  json_t *related = json_array();
  for (guint i = 1; i < bug->remarks->len; i++) {
    const Remark *remark = &g_array_index(bug->remarks, Remark, i);
    if (remark->file) json_array_append_new(related, remark_location(writer, remark));
  }
  g_autofree char *text = bug_message(bug);
  return json_pack("{so ss so s[o] so sI}", "ruleId", report_json_string(bug->kind), "level",
                   "error", "message", message(text), "locations",
                   remark_location(writer, bug_error(bug)), "relatedLocations", related,
                   "occurrenceCount", (json_int_t)MAX(bug->count, 1));
}

static void add_bug_rules(json_t *rules, const GPtrArray *bugs) {
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < bugs->len; i++) {
    const Bug *bug = bugs->pdata[i];
    g_autofree char *summary = g_strconcat("A bug that the checker found: ", bug->kind, NULL);
    if (g_hash_table_add(seen, bug->kind))
      json_array_append_new(rules, json_pack("{so so s{ss}}", "id", report_json_string(bug->kind),
                                             "shortDescription", message(summary),
                                             "defaultConfiguration", "level", "error"));
  }
}

static json_t *driver(const Report *report) {
  json_t *rules = json_array();
  for (const Rule *const *rule = catalog_rules(); *rule; rule++)
    json_array_append_new(rules, json_pack("{ss so so so s{ss}}", "id", (*rule)->name,
                                           "shortDescription", message((*rule)->summary),
                                           "fullDescription", message((*rule)->summary), "help",
                                           message((*rule)->explanation), "defaultConfiguration",
                                           "level", "warning"));
  add_bug_rules(rules, bugs_of(report));
  return json_pack("{ss ss ss so}", "name", "acc-rewrite", "version", ACC_VERSION,
                   "semanticVersion", ACC_VERSION, "rules", rules);
}

static void add_notifications(json_t *list, const GPtrArray *lines, const char *level) {
  for (guint i = 0; i < lines->len; i++)
    json_array_append_new(
        list, json_pack("{ss so}", "level", level, "message", message(lines->pdata[i])));
}

static json_t *invocation(const Report *report, const GPtrArray *cuts) {
  json_t *notifications = json_array();
  add_notifications(notifications, report->failures, "error");
  add_notifications(notifications, cuts, "warning");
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

// Adds to `lines` a warning for the findings beyond `limit`, and one if GitHub will not show all of
// the rest.
static void describe_cut(const Report *report, guint limit, GPtrArray *lines) {
  guint count = report->findings->len;
  if (count > limit) {
    guint manual = count - report_count_automatic(report);
    guint manual_cut = manual - MIN(manual, limit);
    g_ptr_array_add(
        lines,
        g_strdup_printf("the SARIF report leaves out %u of the %u findings (%u automatic and %u "
                        "manual), since GitHub takes at most 25,000 results and 10 MB after gzip; "
                        "--format json has them all, or divide the project with --shard",
                        count - limit, count, count - limit - manual_cut, manual_cut));
  }
  if (MIN(count, limit) > DISPLAY_LIMIT)
    g_ptr_array_add(
        lines, g_strdup_printf(
                   "GitHub shows only 5,000 of the %u results in the SARIF "
                   "report; record today's uses with --write-baseline, so that new ones are seen",
                   MIN(count, limit)));
}

static json_t *document(const Report *report, const char *prefix, guint limit) {
  g_autoptr(GPtrArray) cuts = g_ptr_array_new_with_free_func(g_free);
  describe_cut(report, limit, cuts);
  json_t *run = json_pack("{s{so} s[o] so ss s[sss] so}", "tool", "driver", driver(report),
                          "invocations", invocation(report, cuts), "originalUriBaseIds",
                          base(report, prefix), "columnKind", "utf16CodeUnits", "newlineSequences",
                          "\r\n", "\n", "\r", "results", json_writer_list_place());
  if (report->with_stats)
    json_object_set_new(run, "properties", json_pack("{so}", "stats", stats_json(report)));
  return json_pack("{ss ss s[o]}", "$schema", SCHEMA, "version", "2.1.0", "runs", run);
}

static void append_log(const Report *report, guint limit, GString *out) {
  g_autofree char *prefix = report_repository_prefix(report);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Writer writer = {.prefix = prefix, .seen = seen};
  g_autofree bool *chosen = report_choose_findings(report, limit);
  JsonWriter results =
      json_writer_begin(document(report, prefix, limit), JSON_LAYOUT_INDENTED, out);
  for (guint i = 0; i < bugs_of(report)->len; i++)
    json_writer_add(&results, bug_result(&writer, bugs_of(report)->pdata[i]));
  for (guint i = 0; i < report->findings->len; i++) {
    // A finding that is left out still counts, so that the cut changes no other's fingerprint.
    g_autofree char *fingerprint = own_fingerprint(&writer, report->findings->pdata[i]);
    if (chosen[i])
      json_writer_add(&results, result(&writer, report->findings->pdata[i], fingerprint));
  }
  json_writer_end(&results);
  g_clear_pointer(&writer.line_hashes, g_ptr_array_unref);
}

// At gzip's fastest level, which gives the largest result.
static gsize compressed_size(const char *text, gsize length) {
  g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, 1);
  g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
  g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(gzip));
  enum { CHUNK = 1 << 16 }; // The stream keeps a buffer as large as what it is given.
  for (gsize at = 0; at < length; at += CHUNK)
    g_output_stream_write_all(stream, text + at, MIN(CHUNK, length - at), NULL, NULL, NULL);
  g_output_stream_close(stream, NULL, NULL);
  return g_memory_output_stream_get_data_size(G_MEMORY_OUTPUT_STREAM(memory));
}

bool report_append_sarif(const Report *report, GString *out, GError **error) {
  (void)error;
  gsize start = out->len;
  guint limit = MIN(report->findings->len, RESULT_LIMIT - MIN(bugs_of(report)->len, RESULT_LIMIT));
  for (;;) {
    append_log(report, limit, g_string_truncate(out, start));
    gsize size = out->len - start;
    if (size > COMPRESSED_SIZE_LIMIT) size = compressed_size(out->str + start, size);
    if (size <= COMPRESSED_SIZE_LIMIT || limit == 0) break;
    // Results differ in size, so this aims a tenth below the limit.
    limit = (guint)(0.9 * limit * COMPRESSED_SIZE_LIMIT / (double)size);
  }
  describe_cut(report, limit, report->warnings);
  return true;
}
