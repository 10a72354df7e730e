#include "driver/attempt.h"

#include <gio/gio.h>
#include <stdio.h>
#include <string.h>

void attempt_free(Attempt *attempt) {
  if (!attempt) return;
  for (int part = 0; part < ATTEMPT_COMMANDS; part++) {
    g_strfreev(attempt->commands[part]);
    g_free(attempt->logs[part]);
    if (part < ATTEMPT_JOIN) g_free(attempt->dependencies[part]);
  }
  g_free(attempt->source);
  g_free(attempt->obstacle);
  g_free(attempt);
}

static char *read_text(const char *path) {
  char *text = NULL;
  return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

static GSubprocess *start(Attempt *attempt, AttemptPart part) {
  g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
  g_subprocess_launcher_set_stderr_file_path(launcher, attempt->logs[part]);
  g_autoptr(GError) error = NULL;
  GSubprocess *child =
      g_subprocess_launcher_spawnv(launcher, (const char *const *)attempt->commands[part], &error);
  if (!child && !attempt->obstacle) attempt->obstacle = g_strdup(error->message);
  return child;
}

// The first error, as "file:line:column: message".
static char *first_error(const char *log, const char *program) {
  g_autoptr(GRegex) pattern =
      g_regex_new("^(.*?)(?:fatal )?error: (.*)$", G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (g_regex_match(pattern, log, 0, &match))
    return g_match_info_expand_references(match, "\\1\\2", NULL);
  return g_strdup_printf("%s ended abnormally", program);
}

static void finish(Attempt *attempt, AttemptPart part, GSubprocess *child) {
  if (!child || g_subprocess_wait_check(child, NULL, NULL) || attempt->obstacle) return;
  g_autofree char *log = read_text(attempt->logs[part]);
  if (!attempt->may_fall_back) fputs(log, stderr);
  attempt->obstacle = first_error(log, attempt->commands[part][0]);
}

static GStrv words_of_rule(const char *rule) { return g_strsplit_set(rule, " \n", -1); }

static bool has_all_words(const char *rule, const char *other) {
  g_auto(GStrv) words = words_of_rule(rule);
  g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
  for (char **word = words; *word; word++) g_hash_table_add(known, *word);
  g_auto(GStrv) wanted = words_of_rule(other);
  for (char **word = wanted; *word; word++)
    if (**word && !g_str_equal(*word, "\\") && !g_hash_table_contains(known, *word)) return false;
  return true;
}

// Adds the device pass's rule to the dependency file if it names a header that the host's lacks.
static void join_dependencies(const Attempt *attempt) {
  const char *path = attempt->dependencies[ATTEMPT_HOST_PASS];
  g_autofree char *of_host = read_text(path);
  g_autofree char *of_device = read_text(attempt->dependencies[ATTEMPT_DEVICE_PASS]);
  if (has_all_words(of_host, of_device)) return;
  g_autofree char *both = g_strconcat(of_host, of_device, NULL);
  g_file_set_contents(path, both, -1, NULL);
}

bool attempt_run(Attempt *attempt) {
  if (attempt->obstacle) return false;
  g_autoptr(GSubprocess) host = start(attempt, ATTEMPT_HOST_PASS);
  g_autoptr(GSubprocess) device = start(attempt, ATTEMPT_DEVICE_PASS);
  finish(attempt, ATTEMPT_HOST_PASS, host);
  finish(attempt, ATTEMPT_DEVICE_PASS, device);
  g_autoptr(GSubprocess) join = attempt->obstacle ? NULL : start(attempt, ATTEMPT_JOIN);
  finish(attempt, ATTEMPT_JOIN, join);
  if (attempt->obstacle) return false;

  for (int part = 0; part < ATTEMPT_COMMANDS; part++) {
    g_autofree char *log = read_text(attempt->logs[part]);
    fputs(log, stderr);
  }
  if (attempt->dependencies[ATTEMPT_HOST_PASS]) join_dependencies(attempt);
  return true;
}
