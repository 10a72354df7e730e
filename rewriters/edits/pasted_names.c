#include "rewriters/edits/pasted_names.h"

#include "rewriters/edits/macro_flow.h"

enum { MOST_PIECES = 16, MOST_STEPS = 100000, DEEPEST_NESTING = 16 };

typedef enum {
  PIECE_WORD,
  PIECE_PARAMETER, // Of the macro that it lies in, whose uses fill it in.
  PIECE_ARGUMENT,  // It was passed on by a macro, and so is expanded if it is one itself.
  PIECE_EMPTY,
  PIECE_UNKNOWN,
} PieceKind;

typedef struct {
  PieceKind kind;
  Spot spot;
} Piece;

typedef struct {
  Piece pieces[MOST_PIECES];
  int count, depth;
} Paste;

typedef struct {
  const FileUses *viewer;
  Spot head;
  GPtrArray *names;
  int steps;
} Search;

static const char *word_at(Spot spot) { return spot.file->tokens->items[spot.token].text; }

// The position of the word among the parameters of the macro that it lies in, or -1.
static int parameter_at(Spot spot, Macro *macro) {
  return macro_around(spot.file->tokens, spot.token, macro)
             ? macro_parameter(spot.file->tokens, macro, word_at(spot))
             : -1;
}

static Piece piece_at(Spot spot, PieceKind otherwise) {
  Macro macro;
  return (Piece){parameter_at(spot, &macro) >= 0 ? PIECE_PARAMETER : otherwise, spot};
}

// Only the first word of an argument such as `Malloc(&p, n)` is pasted.
static Piece piece_of_argument(Spot use, const GArray *arguments, guint position, PieceKind kind) {
  if (!arguments) return (Piece){PIECE_UNKNOWN, use};
  TokenRange range = position < arguments->len ? g_array_index(arguments, TokenRange, position)
                                               : (TokenRange){0, 0};
  if (range.end == range.first) return (Piece){PIECE_EMPTY, use};
  bool one_word = range.end == range.first + 1 || tokens_is(use.file->tokens, range.first + 1, "(");
  return one_word ? piece_at((Spot){use.file, range.first}, kind) : (Piece){PIECE_UNKNOWN, use};
}

static void resolve(Search *search, Paste paste);

static void fill_parameters(Search *search, const Paste *paste, Spot parameter) {
  Macro macro;
  parameter_at(parameter, &macro);
  g_autoptr(GArray) uses = macro_uses(search->viewer, word_at((Spot){parameter.file, macro.name}));
  for (guint i = 0; i < uses->len; i++) {
    Spot use = g_array_index(uses, Spot, i);
    g_autoptr(GArray) arguments = tokens_arguments(use.file->tokens, use.token + 1);
    Paste filled = *paste;
    for (int j = 0; j < filled.count; j++) {
      Spot spot = filled.pieces[j].spot;
      if (filled.pieces[j].kind != PIECE_PARAMETER) continue;
      bool is_operand = tokens_is(spot.file->tokens, spot.token - 1, "##") ||
                        tokens_is(spot.file->tokens, spot.token + 1, "##");
      filled.pieces[j] = piece_of_argument(use, arguments, (guint)parameter_at(spot, &macro),
                                           is_operand ? PIECE_WORD : PIECE_ARGUMENT);
    }
    resolve(search, filled);
  }
}

static void expand_argument(Search *search, Paste paste, int index) {
  Piece *piece = &paste.pieces[index];
  g_autoptr(GArray) macros = macro_definitions(search->viewer, word_at(piece->spot));
  if (macros->len == 0) {
    piece->kind = PIECE_WORD;
    paste.depth--;
    resolve(search, paste);
  }
  for (guint i = 0; i < macros->len; i++) {
    Spot name = g_array_index(macros, Spot, i);
    int length = tokens_directive_end(name.file->tokens, name.token - 2) - name.token - 1;
    PieceKind kind = length == 1 ? PIECE_ARGUMENT : PIECE_UNKNOWN;
    *piece = (Piece){length ? kind : PIECE_EMPTY, {name.file, name.token + (length > 0)}};
    resolve(search, paste);
  }
}

static void add_name(Search *search, const Paste *paste) {
  GString *name = g_string_new(NULL);
  for (int i = 0; i < paste->count; i++)
    if (paste->pieces[i].kind != PIECE_EMPTY)
      g_string_append(name,
                      paste->pieces[i].kind == PIECE_WORD ? word_at(paste->pieces[i].spot) : "?");
  g_ptr_array_add(search->names, g_string_free(name, FALSE));
}

static void resolve(Search *search, Paste paste) {
  Piece first = paste.pieces[0];
  bool is_open = first.kind == PIECE_PARAMETER || first.kind == PIECE_ARGUMENT;
  bool is_head = first.spot.file == search->head.file && first.spot.token == search->head.token;
  if (!is_open && !is_head) return;
  bool may_go_on = ++paste.depth <= DEEPEST_NESTING && ++search->steps <= MOST_STEPS;
  for (int i = 0; may_go_on && i < paste.count; i++)
    if (paste.pieces[i].kind == PIECE_PARAMETER) {
      fill_parameters(search, &paste, paste.pieces[i].spot);
      return;
    }
  for (int i = 0; may_go_on && i < paste.count; i++)
    if (paste.pieces[i].kind == PIECE_ARGUMENT) {
      expand_argument(search, paste, i);
      return;
    }
  add_name(search, &paste);
}

void pasted_names_collect(const FileUses *viewer, Spot paste, Spot head, GPtrArray *names) {
  const Tokens *tokens = paste.file->tokens;
  Paste pieces = {.count = 1};
  pieces.pieces[0] = piece_at(paste, PIECE_WORD);
  for (; tokens_is(tokens, paste.token + 1, "##") && paste.token + 2 < tokens->count &&
         pieces.count < MOST_PIECES;
       pieces.count++) {
    paste.token += 2;
    pieces.pieces[pieces.count] = piece_at(paste, PIECE_WORD);
  }
  if (pieces.count == MOST_PIECES) pieces.pieces[MOST_PIECES - 1].kind = PIECE_UNKNOWN;
  resolve(&(Search){viewer, head, names, 0}, pieces);
}
