#include "verify/build/failure.h"

#include "verify/sandbox/line_shift.h"

#include <string.h>

enum { EXCERPT_LINES = 12, LINE_LIMIT = 400, FINDING_LIMIT = 5, PLACES_LIMIT = 64 << 10 };

// As compilers, linkers, CMake, CTest and Meson write them. Make's own "Error 1" explains nothing.
static const char ERROR_LINE[] =
    "^.*?(\\berror( #?[\\w-]+)? *:|\\bfatal *:|undefined reference|cannot find -l|CMake Error|"
    "ERROR:|\\*\\*\\*(Failed|Exception|Timeout|Not Run| No rule)|: not found|\\bFAIL\\b)";

static const char *start_of_last_lines(const char *output) {
  const char *start = output + strlen(output);
  for (int lines = 0; start > output; start--)
    if (start[-1] == '\n' && *start && ++lines == EXCERPT_LINES) break;
  return start;
}

static const char *start_of_excerpt(const char *output) {
  g_autoptr(GRegex) regex = g_regex_new(ERROR_LINE, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  int start = 0;
  if (g_regex_match(regex, output, 0, &match) && g_match_info_fetch_pos(match, 0, &start, NULL))
    return output + start;
  return start_of_last_lines(output);
}

// The user's file that a compiler's `name` stands for. Make may have changed its folder on the way.
static char *users_file(const Run *run, const char *directory, const char *name) {
  g_autofree char *joined = g_canonicalize_filename(name, directory);
  g_autofree char *real = path_resolve(joined);
  if (g_file_test(real, G_FILE_TEST_IS_REGULAR)) return scratch_restore(run->scratch, real);
  while (g_str_has_prefix(name, "../") || g_str_has_prefix(name, "./"))
    name = strchr(name, '/') + 1;
  g_autofree char *ending = g_strconcat("/", name, NULL);
  const GPtrArray *files = run->request->scan->files;
  const char *found = NULL;
  for (guint i = 0; i < files->len; i++) {
    const char *path = ((const ScannedFile *)files->pdata[i])->source->path;
    if (!g_str_has_suffix(path, ending)) continue;
    if (found) return NULL;
    found = path;
  }
  return g_strdup(found);
}

char *failure_in_users_terms(const Run *run, const char *directory, const char *line,
                             bool rewritten) {
  g_autoptr(GRegex) regex =
      g_regex_new("^(\\S[^:]*?)(?|:(\\d+)(:.*)|\\((\\d+)\\)(:.*))", G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_auto(GStrv) parts =
      g_regex_match(regex, line, 0, &match) ? g_match_info_fetch_all(match) : NULL;
  g_autofree char *path = parts ? users_file(run, directory, parts[1]) : NULL;
  if (!path) return scratch_restore(run->scratch, line);
  guint number = (guint)g_ascii_strtoull(parts[2], NULL, 10);
  const Change *change = rewritten ? run_find_change(run, path) : NULL;
  g_autofree char *rest = scratch_restore(run->scratch, parts[3]);
  return g_strdup_printf("%s:%u%s", path, change ? line_shift_original(change, number) : number,
                         rest);
}

static GStrv excerpt(const Run *run, const Job *job, bool rewritten) {
  g_autofree char *output = job_read_output(job);
  g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
  const char *start = start_of_excerpt(output);
  for (int count = 0; *start && count < EXCERPT_LINES;) {
    gsize length = strcspn(start, "\n");
    g_autofree char *line = g_strchomp(g_strndup(start, MIN(length, LINE_LIMIT + PATH_MAX)));
    start += length + (start[length] == '\n');
    if (!*line) continue;
    g_autofree char *shown = failure_in_users_terms(run, job->directory, line, rewritten);
    if (strlen(shown) > LINE_LIMIT) memcpy(shown + LINE_LIMIT - 3, "...", sizeof "...");
    g_strv_builder_add(lines, shown);
    count++;
  }
  return g_strv_builder_end(lines);
}

char *failure_first_error(const Run *run, const Job *job, bool rewritten) {
  g_auto(GStrv) lines = excerpt(run, job, rewritten);
  return lines[0] ? g_strdup(lines[0]) : job_describe_outcome(job);
}

static bool has_word(const char *text, const char *word) {
  g_autofree char *escaped = g_regex_escape_string(word, -1);
  g_autofree char *pattern = g_strdup_printf("(?<!\\w)%s(?!\\w)", escaped);
  return *word && g_regex_match_simple(pattern, text, G_REGEX_RAW, 0);
}

// Lists the manual findings that `errors` mention, and returns how many. They are matched by their
// place, or without `by_place` by their name, which is all that a linker's error gives.
static guint point_to_findings(Run *run, const char *errors, bool by_place) {
  guint count = 0;
  for (guint i = 0; i < run->manual->len && count < FINDING_LIMIT; i++) {
    const ManualUse *use = &g_array_index(run->manual, ManualUse, i);
    g_autofree char *place = g_strdup_printf("/%s:%u:", use->file, use->line);
    if (by_place ? !strstr(errors, place) : !has_word(errors, use->name)) continue;
    stage_add_detail(run->stage, "behind it is the manual finding at %s:%u: %s", use->file,
                     use->line, use->message);
    count++;
  }
  return count;
}

// An error may lie deep in a library's header. Around it, compilers name the includes, the
// instantiations and the macros that led there. Returns those places in the user's files.
static char *places_leading_to_errors(const Run *run, const Job *job) {
  g_autoptr(GRegex) step =
      g_regex_new("^(?|(?:In file included| +) from (.+?):(\\d+)|"
                  "(\\S.*?):(\\d+):(?:\\d+:)? +(?:(?:recursively )?required (?:from|by)|note: in )|"
                  " +instantiation of .* at line (?=(?:\\d+) of (.+)$)(\\d+))",
                  G_REGEX_RAW, 0, NULL);
  g_autoptr(GRegex) error = g_regex_new(ERROR_LINE, G_REGEX_RAW, 0, NULL);
  g_autofree char *output = job_read_output(job);
  g_auto(GStrv) lines = g_strsplit(output, "\n", -1);
  // GCC gives a header's chain once, with its first message, which may be a warning.
  g_autoptr(GHashTable) chains = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(GString) chain = g_string_new(NULL);
  GString *places = g_string_new(NULL);
  bool follows_error = false;
  for (char **line = lines; *line && places->len < PLACES_LIMIT; line++) {
    g_autoptr(GMatchInfo) match = NULL;
    bool is_error = g_regex_match(error, *line, 0, NULL);
    if (g_regex_match(step, *line, 0, &match)) {
      g_auto(GStrv) parts = g_match_info_fetch_all(match);
      g_autofree char *place = g_strdup_printf("%s:%s:", parts[1], parts[2]);
      g_autofree char *users_place = failure_in_users_terms(run, job->directory, place, true);
      bool trails = strstr(*line, "note: in ") || strstr(*line, " instantiation of ");
      if (!trails || follows_error) g_string_append(trails ? places : chain, users_place);
    } else if (is_error || strstr(*line, "warning:") || strstr(*line, "warning #")) {
      g_autofree char *file = g_strndup(*line, strcspn(*line, ":("));
      if (chain->len > 0) g_hash_table_insert(chains, g_strdup(file), g_strdup(chain->str));
      const char *known = g_hash_table_lookup(chains, file);
      if (is_error && known) g_string_append(places, known);
      g_string_truncate(chain, 0);
      follows_error = is_error;
    }
  }
  return g_string_free(places, FALSE);
}

void failure_explain(Run *run, const Job *job, bool rewritten) {
  g_free(run->stage->command);
  run->stage->command = run_describe_command(run, job);
  g_auto(GStrv) lines = excerpt(run, job, rewritten);
  for (char **line = lines; *line; line++) stage_add_detail(run->stage, "%s", *line);
  g_autofree char *errors = g_strjoinv("\n", lines);
  if (!rewritten || point_to_findings(run, errors, true)) return;
  g_autofree char *places = places_leading_to_errors(run, job);
  if (!point_to_findings(run, places, true)) point_to_findings(run, errors, false);
}
