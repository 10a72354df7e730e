// acc-rewrite: checks, then acts on what it found, then reports. Results go to stdout, and errors
// to stderr as one line each. A check that is incomplete writes no file.
#include "cli/check.h"
#include "cli/fixed.h"
#include "cli/progress.h"
#include "cli/vendor.h"
#include "gate/catalog.h"
#include "locate/vendored.h"
#include "report/build_advice.h"
#include "report/format.h"
#include "report/printable.h"
#include "report/report.h"
#include "rewriters/python/python.h"

#include <errno.h>
#include <stdio.h>

typedef enum { EXIT_CLEAN, EXIT_FINDINGS, EXIT_TROUBLE, EXIT_NOT_VERIFIED } ExitStatus;

typedef struct {
  GString *results; // For stdout.
  GString *remarks; // For stderr, after the results.
} Output;

static void append_problems(Output *output, const char *kind, const GPtrArray *lines) {
  for (guint i = 0; i < lines->len; i++)
    printable_append_line(output->remarks, "acc-rewrite: %s: %s", kind, (char *)lines->pdata[i]);
}

static GPtrArray *plan(const Options *options, const Check *check, GError **error) {
  g_autoptr(GPtrArray) findings = g_ptr_array_new();
  if (options_rewrite(options)) {
    g_ptr_array_extend(findings, check->findings, NULL, NULL);
    g_ptr_array_extend(findings, check->supporting, NULL, NULL);
    findings_sort(findings);
  }
  return changes_plan(findings, error);
}

static Verification *verify(const Options *options, Check *check, const GPtrArray *changes,
                            GError **error) {
  VerifySettings settings = options->verify.settings;
  if (!settings.build_command) settings.build_command = check->config->build_command;
  if (!settings.test_command) settings.test_command = check->config->test_command;
  if (settings.timeout <= 0) settings.timeout = check->config->timeout;
  settings.backends = check->config->backends;
  check_expect_changes(check, changes);
  return verify_run(&(VerifyRequest){.settings = &settings,
                                     .scan_request = &check->request,
                                     .scan = check->scan,
                                     .changes = changes,
                                     .find = check_find_again,
                                     .find_data = check,
                                     .progress = progress_show_stage},
                    error);
}

static bool settle_baseline(const Options *options, Check *check, Report *report,
                            GPtrArray *paid_off, GError **error) {
  Coverage coverage = {check->config->root, check->checked, &check->scope};
  if (check->baseline) {
    report->baselined = baseline_apply(check->baseline, check->findings);
    baseline_list_paid_off(check->baseline, &coverage, paid_off);
  } else if (options->write_baseline && check->failures->len == 0) {
    if (!baseline_write(options->write_baseline, check->findings, &coverage, error)) return false;
    report->baselined = check->findings->len;
    g_ptr_array_set_size(check->findings, 0);
    g_ptr_array_add(check->notes,
                    g_strdup_printf("wrote the baseline %s", options->write_baseline));
  }
  return true;
}

static bool changes_a_source(const GPtrArray *changes) {
  for (guint i = 0; i < changes->len; i++)
    if (!path_is_python(((const Change *)changes->pdata[i])->file->name)) return true;
  return false;
}

// With --diff, stdout holds the patch alone, and the report goes to stderr.
static bool append_report(const Options *options, const Format *format, const Report *report,
                          Output *output, GError **error) {
  if (options->diff) {
    report_append_unpatched(report, output->remarks);
  } else if (!format->append(report, output->results, error)) {
    return false;
  }
  if (options->diff || !format->is_complete) report_append_summary(report, output->remarks);
  return true;
}

static void append_build_advice(const Check *check, const Vendoring *vendoring, GString *out) {
  if (vendoring) {
    build_advice_append(vendoring_folder(vendoring), false, out);
    return;
  }
  const char *root = check->config->root;
  g_autofree char *copy = vendor_find_copy(check);
  g_autoptr(Vendoring) update = copy ? vendoring_plan(root, copy, NULL) : NULL;
  build_advice_append(copy ? path_below(root, copy) : NULL,
                      !update || !vendoring_is_up_to_date(update), out);
}

static Report report_of(const Options *options, const Check *check, const GPtrArray *paid_off) {
  return (Report){.root = check->config->root,
                  .findings = check->findings,
                  .scan = check->scan,
                  .policies = check->policies,
                  .files = g_hash_table_size(check->checked),
                  .hidden = check->hidden,
                  .paid_off = paid_off,
                  .parsed_units = check->scan->parsed_units,
                  .cached_units = check->scan->cached_units,
                  .has_toolkit = check->toolkit != NULL,
                  .notes = check->notes,
                  .scan_notes = check->scan->notes,
                  .failures = check->failures,
                  .backends = check->config->backends,
                  .with_stats = options->stats,
                  .warnings = check->warnings};
}

static ExitStatus act(const Options *options, const Format *format, Check *check, Output *output,
                      GError **error) {
  bool complete = check->failures->len == 0;
  g_autoptr(GPtrArray) paid_off = g_ptr_array_new_with_free_func((GDestroyNotify)paid_off_free);
  Report report = report_of(options, check, paid_off);

  // The rewrite is planned before the baseline is applied, so that --fix also rewrites the uses
  // that the baseline lists.
  g_autoptr(GPtrArray) changes = plan(options, check, error);
  if (!changes) return EXIT_TROUBLE;
  if (options->diff) changes_append_diff(changes, output->results);
  g_autoptr(Vendoring) vendoring =
      options->vendor ? vendoring_plan(report.root, options->vendor, error) : NULL;
  if (options->vendor && !vendoring) return EXIT_TROUBLE;

  g_autoptr(Verification) verification = NULL;
  if (options->verify.enabled && complete) {
    report.verification = verification = verify(options, check, changes, error);
    if (!verification) return EXIT_TROUBLE;
  }
  bool verified = !verification || verification->status == STATUS_PASSED;

  // The headers come first: they do no harm alone, and the rewritten sources need them.
  if (vendoring && complete && verified && !vendoring_write(vendoring, check->notes, error))
    return EXIT_TROUBLE;
  g_autoptr(GPtrArray) rewritten = NULL;
  if (options->fix && complete && verified) {
    if (!changes_write(changes, error)) return EXIT_TROUBLE;
    report.fixed = report_count_automatic(&report);
    report.fixed_files = changes->len;
    rewritten = fixed_update_findings(check->findings, changes, check->notes);
  } else if ((options->fix || options->write_baseline || vendoring) && !(complete && verified)) {
    g_ptr_array_add(check->notes, g_strdup("no file was changed"));
  }

  if (!settle_baseline(options, check, &report, paid_off, error) ||
      !append_report(options, format, &report, output, error))
    return EXIT_TROUBLE;
  if (rewritten && format->append == report_append_text && changes_a_source(changes))
    append_build_advice(check, vendoring, output->results);
  if (!complete) return EXIT_TROUBLE;
  if (!verified) return EXIT_NOT_VERIFIED;
  return check->findings->len ? EXIT_FINDINGS : EXIT_CLEAN;
}

static ExitStatus describe(const Options *options, GString *out, GError **error) {
  if (options->help) {
    g_string_append(out, options->help);
  } else if (options->version) {
    g_string_append(out, "acc-rewrite " ACC_VERSION "\n");
  } else if (options->list_rules) {
    for (const Rule *const *rule = catalog_rules(); *rule; rule++)
      g_string_append_printf(out, "%-20s %s\n", (*rule)->name, (*rule)->summary);
  } else {
    const Rule *rule = catalog_find(options->explain, error);
    if (!rule) return EXIT_TROUBLE;
    g_string_append_printf(out, "%s: %s\n\n%s%s", rule->name, rule->summary, rule->explanation,
                           g_str_has_suffix(rule->explanation, "\n") ? "" : "\n");
  }
  return EXIT_CLEAN;
}

static ExitStatus vendor_alone(const Options *options, GString *out, GError **error) {
  g_autoptr(Config) config = config_load(options->root, options->config, error);
  g_autoptr(Vendoring) vendoring =
      config ? vendoring_plan(config->root, options->vendor, error) : NULL;
  g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
  if (!vendoring || !vendoring_write(vendoring, notes, error)) return EXIT_TROUBLE;
  for (guint i = 0; i < notes->len; i++)
    printable_append_line(out, "note: %s", (const char *)notes->pdata[i]);
  build_advice_append(vendoring_folder(vendoring), false, out);
  return EXIT_CLEAN;
}

static ExitStatus run(char **arguments, Output *output, GError **error) {
  g_autoptr(Options) options = options_parse(arguments, error);
  if (!options) return EXIT_TROUBLE;
  if (options->help || options->version || options->list_rules || options->explain)
    return describe(options, output->results, error);
  if (options->only_vendors) return vendor_alone(options, output->results, error);
  // Verification must build with the headers that will be written, not with an older copy.
  if (options->vendor) g_setenv(OWN_HEADERS_VARIABLE, "1", TRUE);
  const Format *format = report_format_find(options->format ? options->format : "text", error);
  g_autoptr(Check) check = format ? check_run(options, error) : NULL;
  if (!check) return EXIT_TROUBLE;
  ExitStatus status = act(options, format, check, output, error);
  append_problems(output, "warning", check->warnings);
  append_problems(output, "error", check->failures);
#ifndef __SANITIZE_ADDRESS__
  // The process is about to end, and freeing a large tree piece by piece is a tenth of a scan.
  check = NULL;
#endif
  return status;
}

int main(int count, char **arguments) {
  (void)count;
  g_set_prgname("acc-rewrite");
  g_autoptr(GString) results = g_string_new(NULL);
  g_autoptr(GString) remarks = g_string_new(NULL);
  g_autoptr(GError) error = NULL;
  ExitStatus status = run(arguments, &(Output){results, remarks}, &error);
  if (error) printable_append_line(remarks, "acc-rewrite: error: %s", error->message);

  if (fwrite(results->str, 1, results->len, stdout) != results->len || fflush(stdout) != 0) {
    printable_append_line(remarks, "acc-rewrite: error: cannot write the results: %s",
                          g_strerror(errno));
    status = EXIT_TROUBLE;
  }
  fputs(remarks->str, stderr);
  return (int)status;
}
