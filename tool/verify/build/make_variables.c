#include "verify/build/make_variables.h"

static bool is_assignment(const char *word) {
  return g_regex_match_simple("^[^-\\s=][^\\s=]*=", word, G_REGEX_RAW, 0);
}

// The last command of a list such as `make clean && make GPU=1 >log`, up to its first redirection
// or pipe. NULL unless that is a make.
static char *last_make(const char *list) {
  g_autoptr(GRegex) regex = g_regex_new(
      "(?(DEFINE)(?<part>[^\\s'\"\\\\;&|<>()$`#]|\\\\[\\s\\S]|'[^']*'|\"(?:[^\"\\\\]|\\\\.)*\"|"
      "\\$\\([^()]*\\)|`[^`]*`|\\$))"
      "(?:^|&&|[;\\n])\\s*(?<make>(?:\\w+=(?&part)*+[ \\t]+)*g?make(?:[ \\t]+(?&part)++)*?)"
      "(?:[ \\t]*(?:\\b\\d)?[<>|](?:>?&[\\d-]|[^;&\\n])*)?[\\s;]*$",
      G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  return g_regex_match(regex, list, 0, &match) ? g_match_info_fetch_named(match, "make") : NULL;
}

// The shell knows best what its quotes and variables mean.
static GStrv expand(Run *run, Backend backend, const char *folder, const char *command) {
  g_autofree char *moved = scratch_relocate(run->scratch, command);
  g_autofree char *script = g_strconcat("exec 2>/dev/null; printf '%s\\037' ", moved, NULL);
  g_autofree char *output =
      run_query(run, backend, folder, (const char *[]){"sh", "-c", script, NULL});
  return g_strsplit(output, "\037", -1);
}

GStrv make_with_variables(Run *run, Backend backend, const char *folder) {
  const char *build_command = run->request->settings->build_command;
  g_autofree char *command = build_command ? last_make(build_command) : NULL;
  g_auto(GStrv) words = command ? expand(run, backend, folder, command) : g_new0(char *, 1);
  g_autoptr(GStrvBuilder) result = g_strv_builder_new();
  char **word = words;
  if (*word && is_assignment(*word)) g_strv_builder_add(result, "env");
  for (; *word && is_assignment(*word); word++) g_strv_builder_add(result, *word);
  g_strv_builder_add(result, "make");
  for (; *word; word++)
    if (is_assignment(*word)) g_strv_builder_add(result, *word);
  return g_strv_builder_end(result);
}
