#include "cli/verify_options.h"

#include <math.h>

static gboolean refuse(GError **error, const char *option, const char *value, const char *wanted) {
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "%s takes %s, not '%s'", option,
              wanted, value);
  return FALSE;
}

static gboolean on_flag(const char *option, const char *value, void *data, GError **error) {
  (void)value, (void)error;
  VerifyOptions *options = data;
  options->enabled |= g_str_equal(option, "--verify");
  options->settings.keep |= g_str_equal(option, "--keep");
  options->settings.checks |= g_str_equal(option, "--check");
  return TRUE;
}

static gboolean on_command(const char *option, const char *value, void *data, GError **error) {
  VerifySettings *settings = &((VerifyOptions *)data)->settings;
  if (!value[strspn(value, " \t\n")]) return refuse(error, option, value, "a shell command");
  char **command =
      g_str_equal(option, "--build-cmd") ? &settings->build_command : &settings->test_command;
  g_free(*command);
  *command = g_strdup(value);
  return TRUE;
}

static gboolean on_timeout(const char *option, const char *value, void *data, GError **error) {
  char *end = NULL;
  double seconds = g_ascii_strtod(value, &end);
  if (*end || !isfinite(seconds) || seconds <= 0)
    return refuse(error, option, value, "a number of seconds above 0");
  ((VerifyOptions *)data)->settings.timeout = seconds;
  return TRUE;
}

static gboolean on_stages(const char *option, const char *value, void *data, GError **error) {
  VerifySettings *settings = &((VerifyOptions *)data)->settings;
  StageSet *set = g_str_equal(option, "--require") ? &settings->required : &settings->selected;
  if (stage_set_parse(value, set, error)) return TRUE;
  g_prefix_error(error, "%s: ", option);
  return FALSE;
}

static gboolean on_architectures(const char *option, const char *value, void *data,
                                 GError **error) {
  VerifySettings *settings = &((VerifyOptions *)data)->settings;
  if (!g_regex_match_simple("^\\d{2,3}[af]?(,\\d{2,3}[af]?)*\\z", value, 0, 0))
    return refuse(error, option, value, "compute capabilities such as 80 or 80,90a");
  g_free(settings->architectures);
  settings->architectures = g_strdup(value);
  return TRUE;
}

static gboolean check(GOptionContext *context, GOptionGroup *group, void *data, GError **error) {
  (void)context, (void)group;
  const VerifyOptions *options = data;
  const VerifySettings *settings = &options->settings;
  const char *given = settings->build_command   ? "--build-cmd"
                      : settings->test_command  ? "--test-cmd"
                      : settings->architectures ? "--cuda-arch"
                      : settings->timeout > 0   ? "--timeout"
                      : settings->keep          ? "--keep"
                      : settings->checks        ? "--check"
                      : settings->selected      ? "--stages"
                      : settings->required      ? "--require"
                                                : NULL;
  if (!given || options->enabled) return TRUE;
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
              "%s has no effect without --verify; add that option", given);
  return FALSE;
}

GOptionGroup *verify_options_group(VerifyOptions *options) {
  // G_OPTION_FLAG_FILENAME passes a value on as bytes, whatever the locale.
  static const GOptionEntry entries[] = {
      {"verify", 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, on_flag,
       "Rewrite a scratch copy, build and test it; with --fix, write only if that passed", NULL},
      {"check", 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, on_flag,
       "Run the tests with the checker too, which finds races and bad accesses in kernels", NULL},
      {"build-cmd", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, on_command,
       "Build with this shell command, in the copy of the current folder", "COMMAND"},
      {"test-cmd", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, on_command,
       "Test with this shell command, in the copy of the current folder", "COMMAND"},
      {"timeout", 0, 0, G_OPTION_ARG_CALLBACK, on_timeout,
       "Fail a build or test command that runs longer (default: 3600)", "SECONDS"},
      {"stages", 0, 0, G_OPTION_ARG_CALLBACK, on_stages,
       "Run only these: cuda-build, ptx, host-code, gpu-tests, cpu-build, cpu-tests, hip-build, "
       "hip-tests, cpu-checks, cuda, cpu or hip",
       "STAGE,..."},
      {"require", 0, 0, G_OPTION_ARG_CALLBACK, on_stages, "Fail if one of these stages is skipped",
       "STAGE,..."},
      {"cuda-arch", 0, 0, G_OPTION_ARG_CALLBACK, on_architectures,
       "Build and compare PTX for these architectures in place of the project's", "80,..."},
      {"keep", 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, on_flag, "Keep the scratch copy",
       NULL},
      G_OPTION_ENTRY_NULL};
  GOptionGroup *group =
      g_option_group_new("verify", "Verification:", "Show the options of --verify", options, NULL);
  g_option_group_add_entries(group, entries);
  g_option_group_set_parse_hooks(group, NULL, check);
  return group;
}

void verify_options_clear(VerifyOptions *options) {
  g_free(options->settings.build_command);
  g_free(options->settings.test_command);
  g_free(options->settings.architectures);
  *options = (VerifyOptions){0};
}
