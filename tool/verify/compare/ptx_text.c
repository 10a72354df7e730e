#include "verify/compare/ptx_text.h"

#include <stdbool.h>
#include <string.h>

typedef struct {
  PtxItemKind kind;
  char *symbol;
  GString *text; // Of its declarations and its definition.
} Item;

// Removes the hash by which nvcc makes a private name unique. One reads
// 89e0d5fe_4_a_cu_d41a65dd_14054: a hash of the path, the length of the file's name, that name, and
// a tail of no fixed form. So its end can be found only from the length that the mangled name gives
// before it.
static char *without_hashes(const char *text) {
  enum { LONGEST_TAIL = 64 };
  g_autoptr(GRegex) regex =
      g_regex_new("(\\d{2,3})(_INTERNAL|_GLOBAL__N_|_)_[0-9a-f]{8}_(\\d+)_", G_REGEX_RAW, 0, NULL);
  GString *plain = g_string_new(NULL);
  gssize length = (gssize)strlen(text);
  int done = 0;
  for (;;) {
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match_full(regex, text, length, done, 0, &match, NULL)) break;
    int start, marker, marker_end, name_length_start, end;
    g_match_info_fetch_pos(match, 0, &start, &end);
    g_match_info_fetch_pos(match, 2, &marker, &marker_end);
    g_match_info_fetch_pos(match, 3, &name_length_start, NULL);
    bool is_static = marker_end - marker == 1; // __nv_static_31__HASH: the first _ is not counted.
    gint64 least = end + g_ascii_strtoll(text + name_length_start, NULL, 10);
    gint64 hash_end = marker + is_static + g_ascii_strtoll(text + start, NULL, 10);
    // If a three-digit length is too long, its first digit belongs to the name before it.
    if (hash_end > least + LONGEST_TAIL && marker - start == 3)
      hash_end = marker + is_static + g_ascii_strtoll(text + ++start, NULL, 10);
    bool fits = hash_end > least && hash_end <= MIN(length, least + LONGEST_TAIL);
    g_string_append_len(plain, text + done, (fits ? start : end) - done);
    if (fits && !is_static)
      g_string_append(plain, text[marker + 1] == 'G' ? "12_GLOBAL__N_1" : "9_INTERNAL");
    done = fits ? (int)hash_end : end;
  }
  return g_string_free(g_string_append(plain, text + done), FALSE);
}

// The first word that is no directive, number or return parameter.
static char *find_symbol(const char *line) {
  for (const char *c = line; *c;) {
    gsize length = *c == '(' ? strcspn(c, ")") + 1 : strcspn(c, " \t([;=");
    if (g_ascii_isalpha(*c) || *c == '_' || *c == '$') return g_strndup(c, length);
    c += strnlen(c, MAX(length, 1));
  }
  return g_strdup(line);
}

static void item_free(void *data) {
  Item *item = data;
  g_free(item->symbol);
  g_string_free(item->text, TRUE);
  g_free(item);
}

const char *ptx_item_kind_name(PtxItemKind kind) {
  static const char *const names[] = {[PTX_KERNEL] = "kernel",
                                      [PTX_FUNCTION] = "function",
                                      [PTX_VARIABLE] = "variable",
                                      [PTX_DIRECTIVE] = "directive"};
  return names[kind];
}

static PtxItemKind kind_of_item(const char *first_line) {
  if (strstr(first_line, ".entry ")) return PTX_KERNEL;
  if (strstr(first_line, ".func ")) return PTX_FUNCTION;
  return strchr(first_line, ';') && !strchr(first_line, '"') ? PTX_VARIABLE : PTX_DIRECTIVE;
}

static Item *item_starting(GTree *items, const char *line) {
  PtxItemKind kind = kind_of_item(line);
  g_autofree char *symbol =
      kind == PTX_DIRECTIVE ? g_strndup(line, strcspn(line, " \t")) : find_symbol(line);
  Item *item = g_tree_lookup(items, symbol);
  if (item) return item;
  item = g_new(Item, 1);
  *item = (Item){kind, g_steal_pointer(&symbol), g_string_new(NULL)};
  g_tree_insert(items, item->symbol, item);
  return item;
}

static bool is_directive(const char *line, const char *name) {
  return g_str_has_prefix(line, name) && g_ascii_isspace(line[strlen(name)]);
}

static bool starts_item(const char *line) {
  static const char *const starts[] = {".visible", ".extern",  ".weak",   ".common",
                                       ".entry",   ".func",    ".global", ".const",
                                       ".shared",  ".version", ".target", ".address_size"};
  for (gsize i = 0; i < G_N_ELEMENTS(starts); i++)
    if (is_directive(line, starts[i])) return true;
  return false;
}

static int compare_symbols(const void *a, const void *b, void *data) {
  (void)data;
  return strcmp(a, b);
}

// An item starts at a directive that is not indented, since nvcc indents what is inside a function.
// If that ever cuts in the wrong place, a difference gets the wrong name, but is still found.
static GTree *read_items(const char *ptx) {
  GTree *items = g_tree_new_full(compare_symbols, NULL, NULL, item_free);
  g_autofree char *text = without_hashes(ptx);
  Item *item = NULL;
  bool in_section = false;
  char *position = NULL;
  for (char *line = strtok_r(text, "\n", &position); line; line = strtok_r(NULL, "\n", &position)) {
    bool starts = starts_item(line);
    line += strspn(line, " \t");
    if (is_directive(line, ".section") && strstr(line, ".debug_")) in_section = true;
    if (in_section) {
      in_section = !strchr(line, '}');
    } else if (*line && !g_str_has_prefix(line, "//") && !is_directive(line, ".loc") &&
               !is_directive(line, ".file")) {
      if (starts || !item) item = item_starting(items, line);
      g_string_append_c(g_string_append(item->text, line), '\n');
    }
  }
  return items;
}

static char *line_at(const GString *text, gsize start) {
  return g_strdelimit(g_strndup(text->str + start, strcspn(text->str + start, "\n")), "\t", ' ');
}

static void add_difference(GArray *differences, const Item *item, const Item *before,
                           const Item *after) {
  PtxDifference difference = {!after    ? PTX_REMOVED
                              : !before ? PTX_ADDED
                                        : PTX_CHANGED,
                              item->kind, g_strdup(item->symbol), NULL, NULL};
  if (before && after) {
    gsize start = 0;
    for (gsize i = 0; before->text->str[i] == after->text->str[i]; i++)
      if (before->text->str[i] == '\n') start = i + 1;
    difference.before = line_at(before->text, start);
    difference.after = line_at(after->text, start);
  }
  g_array_append_val(differences, difference);
}

static void clear_difference(void *data) {
  PtxDifference *difference = data;
  g_free(difference->symbol);
  g_free(difference->before);
  g_free(difference->after);
}

static int kernels_first(const void *a, const void *b) {
  return (((const PtxDifference *)b)->kind == PTX_KERNEL) -
         (((const PtxDifference *)a)->kind == PTX_KERNEL);
}

GArray *ptx_compare(const char *before, const char *after, guint *kernels) {
  g_autoptr(GTree) old_items = read_items(before);
  g_autoptr(GTree) new_items = read_items(after);
  GArray *differences = g_array_new(FALSE, FALSE, sizeof(PtxDifference));
  g_array_set_clear_func(differences, clear_difference);
  for (GTreeNode *node = g_tree_node_first(old_items); node; node = g_tree_node_next(node)) {
    const Item *old = g_tree_node_value(node), *new = g_tree_lookup(new_items, old->symbol);
    *kernels += old->kind == PTX_KERNEL;
    if (!new || !g_string_equal(old->text, new->text)) add_difference(differences, old, old, new);
  }
  for (GTreeNode *node = g_tree_node_first(new_items); node; node = g_tree_node_next(node)) {
    const Item *new = g_tree_node_value(node);
    if (!g_tree_lookup(old_items, new->symbol)) add_difference(differences, new, NULL, new);
  }
  g_array_sort(differences, kernels_first);
  return differences;
}
