// Any text, as Python with its waivers, as C waivers, as a .gitignore and as a baseline.
// Sources: rewriters/python/*.c rewriters/core/finding.c tool/source/*.c
// Sources: tool/gate/baseline.c tool/gate/catalog.c tool/gate/config.c tool/gate/fingerprint.c
// Sources: tool/gate/gate.c tool/gate/git.c tool/gate/patterns.c tool/gate/scope.c
// Sources: tool/gate/waivers.c tool/gate/waiver_rules.c tool/policy/*.c tool/locate/*.c
#include <stdint.h>
#include <string.h>

#include "gate/baseline.h"
#include "gate/fingerprint.h"
#include "gate/gate.h"
#include "rewriters/core/registry.h"
#include "rewriters/python/python.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// The rules for C need the scanner, which is not under test here.
const Rule *const *rules_all(void) {
  static const Rule *const none[] = {NULL};
  return none;
}

const Rule unmapped_rule = {.name = "unmapped"};

// Whatever is found lies inside the file, and is covered by a baseline written from it.
static void check_findings(GPtrArray *findings) {
  g_autoptr(GString) text = g_string_new("# acc-rewrite baseline, version 1\n");
  for (guint i = 0; i < findings->len; i++) {
    const Finding *finding = findings->pdata[i];
    g_assert_true(finding->offset + finding->length <= finding->file->length);
    g_autofree char *key = fingerprint_key(finding);
    g_autofree char *context = fingerprint_context(finding);
    g_string_append_printf(text, "%s %s\n", key, context);
  }
  g_autoptr(Baseline) baseline = baseline_parse("baseline", text->str, NULL);
  baseline_apply(baseline, findings);
  g_assert_true(findings->len == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
  g_autoptr(SourceFile) python = source_file_from_text("a.py", text, strlen(text));
  g_autoptr(SourceFile) source = source_file_from_text("a.c", text, strlen(text));
  g_autoptr(Patterns) patterns = patterns_new();
  patterns_add_lines(patterns, text);
  baseline_free(baseline_parse("baseline", text, NULL));

  g_autoptr(GPtrArray) files = g_ptr_array_new();
  g_ptr_array_add(files, python);
  g_ptr_array_add(files, source);
  g_autoptr(GPtrArray) none = g_ptr_array_new();
  g_autoptr(GPtrArray) findings = findings_new();
  python_find(python, findings);
  gate_filter(&(Config){.allow = patterns, .rules_off = none}, NULL, files, findings);
  python_add_imports(findings, "module");
  check_findings(findings);
  return 0;
}
