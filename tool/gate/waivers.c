#include "gate/waivers.h"

#include "gate/catalog.h"
#include "gate/waiver_rules.h"
#include "rewriters/core/rule.h"
#include "rewriters/python/python.h"
#include "rewriters/python/python_lexer.h"
#include "scan/scan.h"
#include "source/spelling.h"

#include <string.h>

enum { LONGEST_USE_LINES = 32 };

typedef enum { FORM_LINE, FORM_NEXT_LINE, FORM_BEGIN, FORM_END, FORM_FILE, FORM_UNKNOWN } Form;
static const char *const forms[] = {WAIVER_MARK,          WAIVER_MARK "-next-line",
                                    WAIVER_MARK "-begin", WAIVER_MARK "-end",
                                    WAIVER_MARK "-file",  NULL};

typedef struct {
  gsize offset;
  char *word;
  guint first_line, last_line; // What it covers.
  GPtrArray *rules;            // Empty for all.
  char *fault;                 // Or NULL.
} Waiver;

static void waiver_free(void *data) {
  Waiver *waiver = data;
  g_free(waiver->word);
  g_ptr_array_unref(waiver->rules);
  g_free(waiver->fault);
  g_free(waiver);
}

// A waiver must start the comment, one of its lines, or a clause after `;` or `,`. In the middle of
// a sentence the word is only prose.
static bool opens_clause(const char *comment, const char *marker) {
  while (marker > comment && (marker[-1] == ' ' || marker[-1] == '\t')) marker--;
  return marker > comment && strchr("#/*!<;,\r\n", marker[-1]);
}

// Reads "(rule, rule)" or "[rule, rule]".
static void read_rules(Waiver *waiver, const char *open, const char *end) {
  const char *close = open + 1 + strcspn(open + 1, ")]\r\n");
  if (close >= end || *close != (*open == '(' ? ')' : ']')) {
    waiver->fault = g_strdup("the list of rules is not closed; end it on the same line");
    return;
  }
  g_autofree char *list = g_strndup(open + 1, (gsize)(close - open - 1));
  g_auto(GStrv) names = g_strsplit_set(list, ", \t", -1);
  g_autoptr(GError) error = NULL;
  for (char **name = names; *name && !error; name++) {
    const Rule *rule = **name ? catalog_find(*name, &error) : NULL;
    if (rule) g_ptr_array_add(waiver->rules, (Rule *)rule);
  }
  if (error)
    waiver->fault = g_strdup(error->message);
  else if (waiver->rules->len == 0)
    waiver->fault = g_strdup("the list of rules is empty; name a rule, or remove the brackets");
}

static Form read_waiver(Waiver *waiver, const SourceFile *file, const char *marker,
                        const char *comment_end) {
  const char *end = marker + strlen(WAIVER_MARK);
  while (g_ascii_isalnum(*end) || *end == '_' || (*end == '-' && g_ascii_isalnum(end[1]))) end++;
  guint line = source_file_position(file, (gsize)(marker - file->text)).line;
  *waiver = (Waiver){(gsize)(marker - file->text),
                     g_strndup(marker, (gsize)(end - marker)),
                     line,
                     line,
                     g_ptr_array_new(),
                     NULL};
  Form form = FORM_LINE;
  while (forms[form] && !g_str_equal(forms[form], waiver->word)) form++;

  if (form == FORM_UNKNOWN) {
    const char *suggestion = spelling_suggest(waiver->word, forms);
    waiver->fault = suggestion ? g_strdup_printf("unknown form; did you mean '%s'?", suggestion)
                               : g_strdup("unknown form; write " WAIVER_MARK ", alone or with "
                                          "-next-line, -begin, -end or -file");
    waiver->last_line++;
  } else if (*end == '(' || *end == '[') {
    read_rules(waiver, end, comment_end);
  }
  if (form == FORM_NEXT_LINE)
    waiver->first_line = waiver->last_line =
        source_file_position(file, (gsize)(comment_end - file->text) - 1).line + 1;
  if (form == FORM_FILE) waiver->first_line = 1;
  if (form == FORM_FILE || form == FORM_BEGIN) waiver->last_line = G_MAXUINT - 1;
  return form;
}

// An end closes the latest region that is open, and is no waiver itself.
static void add_waiver(GPtrArray *waivers, GPtrArray *open, Waiver *waiver, Form form) {
  if (form == FORM_BEGIN) g_ptr_array_add(open, waiver);
  if (form == FORM_END && open->len > 0) {
    ((Waiver *)g_ptr_array_steal_index(open, open->len - 1))->last_line = waiver->last_line;
    if (!waiver->fault) {
      waiver_free(waiver);
      return;
    }
  } else if (form == FORM_END && !waiver->fault) {
    waiver->fault = g_strdup("no region is open; add " WAIVER_MARK "-begin above, or remove this");
  }
  g_ptr_array_add(waivers, waiver);
}

static GPtrArray *read_waivers(const SourceFile *file, const Tokens *tokens) {
  GPtrArray *waivers = g_ptr_array_new_with_free_func(waiver_free);
  g_autoptr(GPtrArray) open = g_ptr_array_new();
  for (guint i = 0; i < tokens->comments->len; i++) {
    const Comment *comment = &g_array_index(tokens->comments, Comment, i);
    const char *start = file->text + comment->offset, *end = start + comment->length;
    for (const char *at = start;
         (at = memmem(at, (gsize)(end - at), WAIVER_MARK, strlen(WAIVER_MARK))); at++) {
      if (!opens_clause(start, at)) continue;
      Waiver *waiver = g_new(Waiver, 1);
      add_waiver(waivers, open, waiver, read_waiver(waiver, file, at, end));
    }
  }
  for (guint i = 0; i < open->len; i++) {
    Waiver *waiver = open->pdata[i];
    if (!waiver->fault)
      waiver->fault = g_strdup("the region is not closed; add " WAIVER_MARK "-end");
  }
  return waivers;
}

// The index of the first finding at or after `line` of `file`.
static guint first_from(const GPtrArray *findings, const SourceFile *file, guint line) {
  guint low = 0, high = findings->len;
  while (low < high) {
    guint middle = low + (high - low) / 2;
    const Finding *finding = findings->pdata[middle];
    int order = strcmp(finding->file->name, file->name);
    if (order < 0 || (order == 0 && finding->position.line < line))
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

// The findings on the waiver's lines. A plain waiver also covers a use that starts on an earlier
// line and reaches its own, since a formatter may break a long launch and leave the comment on the
// last part.
static GPtrArray *covered_by(const Waiver *waiver, const SourceFile *file,
                             const GPtrArray *findings) {
  GPtrArray *covered = g_ptr_array_new();
  guint from = waiver->first_line;
  if (g_str_equal(waiver->word, WAIVER_MARK)) from -= MIN(from, LONGEST_USE_LINES);
  gsize start = source_file_line_start(file, waiver->first_line);
  guint end = first_from(findings, file, waiver->last_line + 1);
  for (guint i = first_from(findings, file, from); i < end; i++) {
    Finding *finding = findings->pdata[i];
    if (finding->offset >= start || finding->offset + finding->length > start)
      g_ptr_array_add(covered, finding);
  }
  return covered;
}

static void hold_back(Finding *finding, guint waiver_line) {
  if (!finding_is_automatic(finding)) return;
  finding_make_manual(finding, finding->rule, "%s; first correct the waiver on line %u",
                      finding->message, waiver_line);
}

// Whether the waiver's lines hold a name that is no finding now, but that an earlier release
// reported. Such a waiver does not count as unused.
static bool covers_former_use(const Waiver *waiver, const SourceFile *file, const Tokens *tokens,
                              const PolicySet *policies) {
  for (int i = tokens_find(tokens, source_file_line_start(file, waiver->first_line));
       policies && i < tokens->count &&
       source_file_position(file, tokens->items[i].offset).line <= waiver->last_line;
       i++)
    if (tokens->items[i].kind == TOKEN_IDENTIFIER &&
        policy_set_was_unmapped(policies, tokens->items[i].text))
      return true;
  return false;
}

static void remove_all(GPtrArray *rules, const Rule *rule) {
  while (g_ptr_array_remove(rules, (Rule *)rule)) continue;
}

// Returns what is wrong with a well-formed waiver, or NULL.
static char *waive(const Waiver *waiver, const GPtrArray *covered, bool has_former_use,
                   GHashTable *waived) {
  g_autoptr(GPtrArray) idle = g_ptr_array_copy(waiver->rules, NULL, NULL);
  if (has_former_use) remove_all(idle, &unmapped_rule);
  for (guint i = 0; i < covered->len; i++) {
    Finding *finding = covered->pdata[i];
    if (waiver->rules->len > 0 && !finding_is_of_any(finding, waiver->rules)) continue;
    g_hash_table_add(waived, finding);
    remove_all(idle, finding->rule);
    remove_all(idle, finding->former_rule);
  }
  if (covered->len == 0 && !has_former_use) return g_strdup("it waives nothing; remove it");
  if (idle->len == 0) return NULL;
  return g_strdup_printf("it waives no finding of '%s'; remove or correct that name",
                         ((const Rule *)idle->pdata[0])->name);
}

void waivers_apply(const SourceFile *file, const PolicySet *policies, GPtrArray *findings,
                   GHashTable *waived, GPtrArray *faults) {
  if (!strstr(file->text, WAIVER_MARK)) return;
  g_autoptr(Tokens) tokens =
      path_is_python(file->name) ? python_tokens_new(file) : tokens_new(file);
  g_autoptr(GPtrArray) waivers = read_waivers(file, tokens);
  for (guint i = 0; i < waivers->len; i++) {
    const Waiver *waiver = waivers->pdata[i];
    g_autoptr(GPtrArray) covered = covered_by(waiver, file, findings);
    for (guint j = 0; waiver->fault && j < covered->len; j++)
      hold_back(covered->pdata[j], source_file_position(file, waiver->offset).line);
    g_autofree char *fault =
        waiver->fault ? g_strdup(waiver->fault) : waive(waiver, covered, false, waived);
    // Looking for such a name takes longer, and few waivers need it.
    if (fault && !waiver->fault && covers_former_use(waiver, file, tokens, policies)) {
      g_free(fault);
      fault = waive(waiver, covered, true, waived);
    }
    if (fault)
      g_ptr_array_add(faults,
                      finding_new(waiver->fault ? &invalid_waiver_rule : &unused_waiver_rule, file,
                                  waiver->offset, strlen(waiver->word), waiver->word, "waivers",
                                  "'%s': %s", waiver->word, fault));
  }
}
