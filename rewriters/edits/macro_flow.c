#include "rewriters/edits/macro_flow.h"

#include "scan/files/library_names.h"

enum { MOST_PARAMETERS = 256 };

typedef struct {
  const FileUses *viewer;
  GArray *spots;    // Of Spot: each place that the word has reached.
  GHashTable *seen; // The Token of each.
  MacroFlow flow;
} Walk;

GArray *macro_definitions(const FileUses *viewer, const char *name) {
  GArray *spots = g_array_new(FALSE, FALSE, sizeof(Spot));
  for (guint i = 0; i < viewer->neighbours->len; i++) {
    const FileUses *file = file_uses_neighbour(viewer, i);
    for (const Macro *macro = file ? g_hash_table_lookup(file->outline->macros, name) : NULL; macro;
         macro = macro->other)
      g_array_append_val(spots, ((Spot){file, macro->name}));
  }
  return spots;
}

GArray *macro_uses(const FileUses *viewer, const char *name) {
  GArray *spots = g_array_new(FALSE, FALSE, sizeof(Spot));
  for (guint i = 0; i < viewer->neighbours->len; i++) {
    const FileUses *file = file_uses_neighbour(viewer, i);
    for (int at = file ? tokens_first_spelled(file->tokens, name) : -1; at >= 0;
         at = tokens_next_spelled(file->tokens, at))
      if (!tokens_is_any(file->tokens, at - 1, "define undef") &&
          !token_is_tested_as_macro(file->tokens, at))
        g_array_append_val(spots, ((Spot){file, at}));
  }
  return spots;
}

static void reach(Walk *walk, Spot spot) {
  if (g_hash_table_add(walk->seen, &spot.file->tokens->items[spot.token]))
    g_array_append_val(walk->spots, spot);
}

// The `(` of the call that has `token` as a whole argument, or -1. Sets that argument's position.
static int call_around(const Tokens *tokens, int token, int *position) {
  if (!tokens_is_any(tokens, token - 1, "( ,") || !tokens_is_any(tokens, token + 1, ", )"))
    return -1;
  int open = token - 1;
  for (*position = 0; open > 0 && !tokens_is_any(tokens, open, "( { ;"); open--) {
    *position += tokens_is(tokens, open, ",");
    if (*position > MOST_PARAMETERS) return -1; // It is a table.
    if (tokens_is_any(tokens, open, ") }")) open = tokens_partner(tokens, open);
  }
  return tokens_is(tokens, open, "(") ? open : -1;
}

static void enter_macro(Walk *walk, Spot definition, int position) {
  const Tokens *tokens = definition.file->tokens;
  Macro macro;
  macro_around(tokens, definition.token, &macro);
  walk->flow.stays |= macro.body == macro.name + 1;
  for (int i = macro.body; i < macro.end; i++) {
    int parameter = macro_parameter(tokens, &macro, tokens->items[i].text);
    if (tokens->items[i].kind == TOKEN_IDENTIFIER && parameter >= 0 &&
        (parameter == position || (parameter < position && tokens_is(tokens, i, "__VA_ARGS__"))))
      reach(walk, (Spot){definition.file, i});
  }
}

static bool looks_up_symbols(const Tokens *tokens, int token) {
  Macro macro;
  if (!macro_around(tokens, token, &macro)) return false;
  for (int i = macro.body; i < macro.end; i++)
    if (tokens_is_any(tokens, i, SYMBOL_FINDERS)) return true;
  return false;
}

static bool follow_alias(Walk *walk, Spot spot) {
  const Tokens *tokens = spot.file->tokens;
  Macro macro;
  if (!macro_around(tokens, spot.token, &macro) || macro.end != macro.name + 2) return false;
  g_autoptr(GArray) uses = macro_uses(walk->viewer, tokens->items[macro.name].text);
  for (guint i = 0; i < uses->len; i++) reach(walk, g_array_index(uses, Spot, i));
  return true;
}

static bool follow_argument(Walk *walk, Spot spot) {
  int position = 0, open = call_around(spot.file->tokens, spot.token, &position);
  if (open < 0) return false;
  g_autoptr(GArray) macros =
      macro_definitions(walk->viewer, tokens_at(spot.file->tokens, open - 1)->text);
  for (guint i = 0; i < macros->len; i++)
    enter_macro(walk, g_array_index(macros, Spot, i), position);
  return macros->len > 0;
}

static void step(Walk *walk, Spot spot, bool through_aliases) {
  const Tokens *tokens = spot.file->tokens;
  if (tokens_is(tokens, spot.token - 1, "##") && !tokens_is(tokens, spot.token - 2, ",")) {
    walk->flow.pasted_later = true;
  } else if (tokens_is(tokens, spot.token + 1, "##")) {
    g_array_append_val(walk->flow.paste_starts, spot);
  } else if (tokens_is(tokens, spot.token - 1, "#")) {
    walk->flow.stringified = true;
    walk->flow.looked_up |= looks_up_symbols(tokens, spot.token);
  } else if (!(through_aliases && follow_alias(walk, spot)) && !follow_argument(walk, spot)) {
    walk->flow.stays = true;
  }
}

MacroFlow macro_flow_follow(const FileUses *viewer, Spot start, bool through_aliases) {
  g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(Spot));
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  Walk walk = {viewer, spots, seen, {.paste_starts = g_array_new(FALSE, FALSE, sizeof(Spot))}};
  reach(&walk, start);
  for (guint next = 0; next < spots->len; next++)
    step(&walk, g_array_index(spots, Spot, next), through_aliases);
  return walk.flow;
}

void macro_flow_clear(MacroFlow *flow) { g_array_unref(flow->paste_starts); }
