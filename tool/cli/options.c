#include "cli/options.h"

#include "source/spelling.h"

#include <string.h>

static const char summary[] =
    "Reports direct CUDA use, rewrites it to a vendor-neutral interface, and verifies the "
    "rewrite.\n"
    "With no path it checks every entry of the database, or without -p the current folder.";

static const char description[] = "Exit status:\n"
                                  "  0  nothing is left to report\n"
                                  "  1  findings remain\n"
                                  "  2  the check could not be done\n"
                                  "  3  verification failed\n";

// What is checked before it becomes part of the Options.
typedef struct {
  GStrv databases;
  char *jobs;
  gboolean help;
} Given;

static void given_clear(Given *given) {
  g_strfreev(given->databases);
  g_free(given->jobs);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Given, given_clear)

// Every value is read as a file name is, as bytes, so that the locale cannot refuse one.
static GOptionContext *context_new(Options *o, Given *given) {
  const GOptionArg flag = G_OPTION_ARG_NONE, value = G_OPTION_ARG_FILENAME,
                   values = G_OPTION_ARG_FILENAME_ARRAY;
  const GOptionEntry entries[] = {
      {"database", 'p', 0, values, &given->databases, "Use BUILD/compile_commands.json", "BUILD"},
      {"diff", 0, 0, flag, &o->diff, "Print the rewrite as a patch for git apply", NULL},
      {"fix", 0, 0, flag, &o->fix, "Apply the rewrite", NULL},
      {"vendor", 0, 0, value, &o->vendor, "Copy the interface's headers to DIR/acc", "DIR"},
      {"backends", 0, 0, value, &o->backends, "Where the code must run (default: cuda,cpu)",
       "cuda,cpu,hip"},
      {"format", 0, 0, value, &o->format, "The report's format (default: text)",
       "text|json|sarif|github|html"},
      {"stats", 0, 0, flag, &o->stats, "Count findings by rule, library and folder", NULL},
      {"root", 0, 0, value, &o->root, "Report and edit nothing outside DIR", "DIR"},
      {"config", 0, 0, value, &o->config, "Read FILE in place of .acc-rewrite.yml", "FILE"},
      {"policy", 0, 0, values, &o->policies, "Add a policy; 'torch' checks Python", "FILE|torch"},
      {"exclude", 0, 0, values, &o->excludes, "Leave out paths, as .gitignore would", "PATTERN"},
      {"baseline", 0, 0, value, &o->baseline, "Report only uses that FILE does not list", "FILE"},
      {"no-baseline", 0, 0, flag, &o->no_baseline, "Ignore the configured baseline", NULL},
      {"write-baseline", 0, 0, value, &o->write_baseline, "Record today's uses in FILE", "FILE"},
      {"changed-since", 0, 0, value, &o->changed_since, "Report on files changed since REF", "REF"},
      {"shard", 0, 0, value, &o->shard, "Report on part I of N of the files", "I/N"},
      {"accelerator-module", 0, 0, value, &o->accelerator_module,
       "Import Python's get_accelerator from MODULE", "MODULE"},
      {"cuda-path", 0, 0, value, &o->cuda_path, "Use the CUDA toolkit in DIR", "DIR"},
      {"no-cuda-toolkit", 0, 0, flag, &o->no_toolkit, "Work from the policies alone", NULL},
      {"jobs", 'j', 0, value, &given->jobs, "Parse N files at once (default: one a core)", "N"},
      {"no-cache", 0, 0, flag, &o->no_cache, "Neither read nor write the cache", NULL},
      {"list-rules", 0, 0, flag, &o->list_rules, "List the rules", NULL},
      {"explain", 0, 0, value, &o->explain, "Describe a rule, with an example", "RULE"},
      {"version", 0, 0, flag, &o->version, "Print the version", NULL},
      {"help", 'h', 0, flag, &given->help, "Print this help", NULL},
      G_OPTION_ENTRY_NULL};
  GOptionContext *context = g_option_context_new("[FILE|FOLDER...] [-- COMPILER-FLAG...]");
  g_option_context_set_summary(context, summary);
  g_option_context_set_description(context, description);
  g_option_context_set_help_enabled(context, FALSE);
  g_option_context_set_ignore_unknown_options(context, TRUE);
  // A main group would be listed after the others.
  GOptionGroup *general = g_option_group_new("general", "Options:", "", NULL, NULL);
  g_option_group_add_entries(general, entries);
  g_option_context_add_group(context, general);
  g_option_context_add_group(context, verify_options_group(&o->verify));
  return context;
}

static char *help_text(GOptionContext *context) {
  GString *text = g_string_new(NULL);
  g_autofree char *help = g_option_context_get_help(context, FALSE, NULL);
  g_string_replace(g_string_append(text, help), "\xE2\x80\xA6", "...", 0);
  g_string_replace(text, "[OPTION", "[-p BUILD] [OPTION", 1);
  return g_string_free(text, FALSE);
}

static bool refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
static bool refuse(GError **error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error,
                    g_error_new_valist(G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end(arguments);
  return false;
}

// GLib cannot list a context's options, but its help text does.
static bool refuse_unknown(GOptionContext *context, const char *word, GError **error) {
  g_autofree char *help = help_text(context);
  g_auto(GStrv) words = g_strsplit_set(help, " =,;\n", -1);
  g_autoptr(GPtrArray) known = g_ptr_array_new_null_terminated(0, NULL, TRUE);
  for (char **each = words; *each; each++)
    if (g_str_has_prefix(*each, "--")) g_ptr_array_add(known, *each);
  g_autofree char *name = g_strndup(word, strcspn(word, "="));
  const char *suggestion = spelling_suggest(name, (const char *const *)known->pdata);
  if (word[1] != '-')
    return refuse(error, "unknown option '%s'; put compiler flags after --, or see --help", word);
  if (suggestion) return refuse(error, "unknown option '%s'; did you mean '%s'?", word, suggestion);
  return refuse(error, "unknown option '%s'; see --help", word);
}

// Cuts off what follows `--`, and splits -j4 and -p=build, which GLib would read as clusters.
static GStrv split_arguments(char **arguments, GStrv *compiler_flags) {
  g_autoptr(GStrvBuilder) own = g_strv_builder_new();
  for (; *arguments && !g_str_equal(*arguments, "--"); arguments++) {
    const char *word = *arguments;
    if (g_str_has_prefix(word, "-p="))
      g_strv_builder_add_many(own, "-p", word + 3, NULL);
    else if (g_str_has_prefix(word, "-j") && g_ascii_isdigit(word[2]))
      g_strv_builder_add_many(own, "-j", word + 2, NULL);
    else
      g_strv_builder_add(own, word);
  }
  if (*arguments && arguments[1]) *compiler_flags = g_strdupv(arguments + 1);
  return g_strv_builder_end(own);
}

static bool check_conflicts(const Options *o, GError **error) {
  const struct {
    bool both;
    const char *first, *second;
  } pairs[] = {
      {o->diff && o->fix, "--diff", "--fix"},
      {o->diff && o->vendor, "--diff", "--vendor"},
      {o->diff && o->format && !g_str_equal(o->format, "text"), "--diff", "--format"},
      {o->cuda_path && o->no_toolkit, "--cuda-path", "--no-cuda-toolkit"},
      {o->baseline && o->no_baseline, "--baseline", "--no-baseline"},
      {o->write_baseline && o->baseline, "--write-baseline", "--baseline"},
      {o->write_baseline && o->diff, "--write-baseline", "--diff"},
      {o->write_baseline && o->verify.enabled, "--write-baseline", "--verify"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++)
    if (pairs[i].both)
      return refuse(error, "%s and %s cannot be combined; choose one", pairs[i].first,
                    pairs[i].second);
  return true;
}

static bool read_jobs(const char *text, int *jobs, GError **error) {
  guint64 count = g_get_num_processors();
  if (text && !g_ascii_string_to_unsigned(text, 10, 1, 4096, &count, NULL))
    return refuse(error, "-j takes a number from 1 to 4096, not '%s'", text);
  *jobs = (int)count;
  return true;
}

// Two different -p options are refused. If the last one won, the other's files would pass
// unchecked.
static bool read_database(GStrv given, char **database, GError **error) {
  for (char **other = given; other && *other; other++)
    if (!g_str_equal(*other, *given))
      return refuse(error, "-p takes one database, not both %s and %s; run once for each", *given,
                    *other);
  *database = given ? g_strdup(*given) : NULL;
  return true;
}

static bool asks_for_check(const Options *o) {
  return *o->paths || o->database || o->compiler_flags || o->policies || o->format || o->stats ||
         o->baseline || o->no_baseline || o->write_baseline || o->changed_since || o->shard ||
         options_rewrite(o);
}

static bool parse(Options *options, char **arguments, GError **error) {
  g_auto(Given) given = {0};
  g_autoptr(GOptionContext) context = context_new(options, &given);
  g_auto(GStrv) words = split_arguments(arguments, &options->compiler_flags);
  // GLib would take the p of -fopenmp for -p.
  for (char **word = words; *word; word++)
    if ((*word)[0] == '-' && g_ascii_isalpha((*word)[1]) && (*word)[2])
      return refuse_unknown(context, *word, error);

  g_autoptr(GError) cause = NULL;
  if (!g_option_context_parse_strv(context, &words, &cause))
    return refuse(error, "%s; see --help", cause->message);
  for (char **word = words + 1; *word; word++)
    if ((*word)[0] == '-') return refuse_unknown(context, *word, error);
  options->paths = g_strdupv(words + 1);
  if (given.help) options->help = help_text(context);
  if (!read_database(given.databases, &options->database, error)) return false;
  options->only_vendors = options->vendor && !asks_for_check(options);
  return read_jobs(given.jobs, &options->jobs, error) && check_conflicts(options, error);
}

Options *options_parse(char **arguments, GError **error) {
  g_autoptr(Options) options = g_new0(Options, 1);
  return parse(options, arguments, error) ? g_steal_pointer(&options) : NULL;
}

bool options_rewrite(const Options *options) {
  return options->diff || options->fix || options->verify.enabled;
}

void options_free(Options *o) {
  if (!o) return;
  GStrv lists[] = {o->paths, o->compiler_flags, o->policies, o->excludes};
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) g_strfreev(lists[i]);
  char *texts[] = {o->database, o->root,      o->config,         o->baseline,
                   o->shard,    o->format,    o->write_baseline, o->changed_since,
                   o->explain,  o->cuda_path, o->help,           o->accelerator_module,
                   o->vendor,   o->backends};
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
  verify_options_clear(&o->verify);
  g_free(o);
}
