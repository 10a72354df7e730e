// Pieces that other objects can see are paired by name. The rest are paired by how they are
// reached: if two paired functions each refer to a private piece in their third relocation, those
// two pieces are partners. A difference in a piece with no name is reported for the function or
// variable that reaches it.
#include "verify/compare/objects/difference.h"

#include <string.h>

enum { SHOWN_BYTES = 8, SHOWN_TEXT = 160 };

typedef struct {
  const Piece *before, *after;
} Pair;

typedef struct {
  const Object *before, *after;
  const Renames *renames;
  GArray *queue;        // Of Pair: those with a name, each of which may be one difference.
  GHashTable *partners; // From a piece whose address matters to its partner, in both directions.
  GHashTable *entered;  // The pairs without a name that this turn of the queue has looked at.
  char *shown[2];       // The first mismatch of this turn, before and after.
  json_t *differences, *strings;
} Walk;

static json_t *json_text(const char *bytes) {
  g_autofree char *valid = g_utf8_make_valid(bytes, -1);
  return json_string(valid);
}

// A piece with no symbol runs up to the next one, so it may end in padding.
static gsize size_without_padding(const Piece *piece) {
  gsize size = piece->bytes ? piece->size : 0;
  while (size > 0 && piece->bytes[size - 1] == 0) size--;
  return size;
}

// NULL unless the piece is one string.
static char *text_of(const Piece *piece) {
  gsize size = size_without_padding(piece);
  if (piece->is_code || piece->references->len > 0 || size == 0 || size == piece->size ||
      memchr(piece->bytes, 0, size))
    return NULL;
  return g_strndup((const char *)piece->bytes, size);
}

static char *quote(const char *text) {
  g_autofree char *escaped = g_strescape(text, NULL);
  return g_strdup_printf("\"%s\"", escaped);
}

static char *describe_data(const Piece *piece, gsize offset) {
  g_autofree char *text = text_of(piece);
  if (text && g_utf8_validate(text, -1, NULL) && strlen(text) > 1) {
    g_autofree char *part = g_strndup(
        text + (offset > SHOWN_TEXT ? MIN(offset, strlen(text)) - SHOWN_TEXT / 2 : 0), SHOWN_TEXT);
    return quote(part);
  }
  GString *shown = g_string_new(NULL);
  g_string_printf(shown, "%zu bytes; from byte %zu:", piece->size, offset);
  for (gsize i = offset; i < MIN(piece->size, offset + SHOWN_BYTES); i++)
    g_string_append_printf(shown, " %02x", piece->bytes ? piece->bytes[i] : 0);
  return g_string_free(shown, FALSE);
}

static char *describe_bytes(const Object *object, const Piece *piece, gsize offset) {
  Disassembler *disassembler = object_disassembler(object);
  if (!piece->is_code || !disassembler) return describe_data(piece, offset);
  if (offset >= piece->size) return g_strdup("its end");
  char *instruction = NULL;
  for (gsize end = 0; end <= offset;) {
    g_free(instruction);
    end += disassembler_read(disassembler, piece->bytes, piece->size, end, &instruction);
  }
  return instruction;
}

static char *describe_reference(const Piece *piece, guint index) {
  if (index >= piece->references->len) return g_strdup("refers to nothing more");
  const Reference *reference = &g_array_index(piece->references, Reference, index);
  const char *symbol = reference->target ? reference->target->symbol : reference->symbol;
  g_autofree char *data = symbol ? NULL : describe_data(reference->target, 0);
  return g_strconcat("refers to ", symbol ? symbol : data, NULL);
}

// Takes both texts, and keeps the first that it is given.
static bool mismatch(Walk *walk, char *before, char *after) {
  if (walk->shown[0]) {
    g_free(before);
    g_free(after);
  } else {
    walk->shown[0] = before;
    walk->shown[1] = after;
  }
  return false;
}

static bool is_same_text(Walk *walk, Pair pair) {
  g_autofree char *raw_before = text_of(pair.before);
  g_autofree char *raw_after = text_of(pair.after);
  if (!raw_before || !raw_after) return false;
  g_autofree char *before = object_without_module_id(walk->before, raw_before);
  g_autofree char *after = object_without_module_id(walk->after, raw_after);
  if (g_str_equal(before, after)) return !g_str_equal(raw_before, raw_after);
  if (!renames_explain(walk->renames, before, after)) return false;
  g_autofree char *quoted_before = quote(before);
  g_autofree char *quoted_after = quote(after);
  json_array_append_new(walk->strings, json_pack("[ss]", quoted_before, quoted_after));
  return true;
}

static guint8 byte_at(const Piece *piece, gsize offset) {
  return piece->bytes && offset < piece->size ? piece->bytes[offset] : 0;
}

static bool has_same_bytes(Walk *walk, Pair pair) {
  bool has_exact_size = pair.before->is_code || pair.before->is_writable || pair.before->symbol;
  gsize end =
      pair.before->bytes || pair.after->bytes ? MAX(pair.before->size, pair.after->size) : 0;
  gsize offset = 0;
  while (offset < end && byte_at(pair.before, offset) == byte_at(pair.after, offset)) offset++;
  if (offset == end && (!has_exact_size || pair.before->size == pair.after->size)) return true;
  if (is_same_text(walk, pair)) return true;
  if (offset == end) offset = MIN(pair.before->size, pair.after->size);
  return mismatch(walk, describe_bytes(walk->before, pair.before, offset),
                  describe_bytes(walk->after, pair.after, offset));
}

static bool is_same(Walk *walk, Pair pair);

static void enqueue(Walk *walk, Pair pair) {
  g_hash_table_insert(walk->partners, (void *)pair.before, (void *)pair.after);
  g_hash_table_insert(walk->partners, (void *)pair.after, (void *)pair.before);
  g_array_append_val(walk->queue, pair);
}

// Whether two references lead to the same thing. A function or a variable can have only one
// partner, even if another has equal contents. A constant can have several, since compilers merge
// equal ones.
static bool is_same_target(Walk *walk, Pair pair) {
  bool has_identity = pair.before->is_code || pair.before->is_writable;
  const Piece *partner = g_hash_table_lookup(walk->partners, pair.before);
  if (partner == pair.after) return true;
  bool is_taken = partner || g_hash_table_contains(walk->partners, pair.after);
  if (is_taken && has_identity) return false;
  bool are_namesakes = pair.before->name && g_strcmp0(pair.before->name, pair.after->name) == 0;
  if (!is_taken && are_namesakes) {
    enqueue(walk, pair);
    return true;
  }
  if (has_identity && (pair.before->name || pair.after->name)) return false;
  return !g_hash_table_add(walk->entered,
                           g_strdup_printf("%p %p", (void *)pair.before, (void *)pair.after)) ||
         is_same(walk, pair);
}

// This is compared before the bytes, since "calls another function" tells the user more than the
// change in the stack frame that follows from it.
static bool has_same_targets(Walk *walk, Pair pair) {
  const GArray *old = pair.before->references, *new = pair.after->references;
  for (guint i = 0; i < MAX(old->len, new->len); i++) {
    const Reference *before = i < old->len ? &g_array_index(old, Reference, i) : NULL;
    const Reference *after = i < new->len ? &g_array_index(new, Reference, i) : NULL;
    if (!before || !after || g_strcmp0(before->symbol, after->symbol) != 0 ||
        (before->target && !is_same_target(walk, (Pair){before->target, after->target})))
      return mismatch(walk, describe_reference(pair.before, i), describe_reference(pair.after, i));
  }
  return true;
}

static char *describe_relocation(const Piece *piece, guint index) {
  const Reference *reference = &g_array_index(piece->references, Reference, index);
  g_autofree char *target = describe_reference(piece, index);
  return g_strdup_printf("%s %+" G_GINT64_FORMAT " (at byte %zu, with relocation type %u)", target,
                         reference->addend, reference->offset, reference->type);
}

static bool has_same_relocations(Walk *walk, Pair pair) {
  for (guint i = 0; i < pair.before->references->len; i++) {
    const Reference *before = &g_array_index(pair.before->references, Reference, i);
    const Reference *after = &g_array_index(pair.after->references, Reference, i);
    if (before->offset != after->offset || before->type != after->type ||
        before->addend != after->addend)
      return mismatch(walk, describe_relocation(pair.before, i),
                      describe_relocation(pair.after, i));
  }
  return true;
}

static bool has_same_handlers(Walk *walk, Pair pair) {
  Pair handlers = {pair.before->handlers, pair.after->handlers};
  if (handlers.before && handlers.after) return is_same_target(walk, handlers);
  return handlers.before == handlers.after ||
         mismatch(walk, g_strdup(handlers.before ? "handles exceptions" : "handles no exception"),
                  g_strdup(handlers.after ? "handles exceptions" : "handles no exception"));
}

static bool is_same(Walk *walk, Pair pair) {
  if (pair.before->is_device_code && pair.after->is_device_code) return true;
  if (pair.before->is_code != pair.after->is_code ||
      pair.before->is_writable != pair.after->is_writable)
    return mismatch(walk, g_strconcat("in ", pair.before->section, NULL),
                    g_strconcat("in ", pair.after->section, NULL));
  return has_same_targets(walk, pair) && has_same_bytes(walk, pair) &&
         has_same_relocations(walk, pair) && has_same_handlers(walk, pair);
}

// A function whose instructions refer to the piece.
static const Piece *find_user(const Object *object, const Piece *used) {
  const GPtrArray *pieces = object_pieces(object);
  for (guint i = 0; i < pieces->len; i++) {
    const Piece *piece = pieces->pdata[i];
    for (guint k = 0; piece->is_code && piece->symbol && k < piece->references->len; k++) {
      const Reference *reference = &g_array_index(piece->references, Reference, k);
      if (reference->target == used ||
          (used->name && g_strcmp0(reference->symbol, used->name) == 0))
        return piece;
    }
  }
  return NULL;
}

static json_t *add_difference(Walk *walk, const Piece *piece, const char *change) {
  const char *kind = !piece->symbol ? "section" : piece->is_code ? "function" : "variable";
  json_t *difference =
      json_pack("{ss so ss}", "kind", kind, "symbol",
                json_text(piece->symbol ? piece->symbol : piece->section), "change", change);
  json_array_append_new(walk->differences, difference);
  return difference;
}

static void compare_pair(Walk *walk, Pair pair) {
  g_hash_table_remove_all(walk->entered);
  if (is_same(walk, pair)) return;
  json_t *difference = add_difference(walk, pair.before, "differs");
  json_object_set_new(difference, "before", json_text(walk->shown[0]));
  json_object_set_new(difference, "after", json_text(walk->shown[1]));
  const Piece *user = pair.before->is_code ? NULL : find_user(walk->before, pair.before);
  if (user) json_object_set_new(difference, "user", json_text(user->symbol));
  g_clear_pointer(&walk->shown[0], g_free);
  g_clear_pointer(&walk->shown[1], g_free);
}

static bool are_same_export(const Export *before, const Export *after) {
  return before && after && before->offset == after->offset && before->linkage == after->linkage;
}

static void pair_exports(Walk *walk) {
  GTree *exports = object_exports(walk->before);
  for (GTreeNode *node = g_tree_node_first(exports); node; node = g_tree_node_next(node)) {
    const Export *before = g_tree_node_value(node);
    const Export *after = g_tree_lookup(object_exports(walk->after), g_tree_node_key(node));
    if (are_same_export(before, after) &&
        g_hash_table_lookup(walk->partners, before->piece) != after->piece)
      enqueue(walk, (Pair){before->piece, after->piece});
  }
}

static void list_unpaired(Walk *walk, const Object *object, const Object *other,
                          const char *change) {
  // The interface defines these two bytes so that a linker refuses objects of two backends.
  static const char marker[] = "accCpuAndCudaObjectsCannotBeLinkedTogether";
  GTree *exports = object_exports(object);
  for (GTreeNode *node = g_tree_node_first(exports); node; node = g_tree_node_next(node)) {
    const char *name = g_tree_node_key(node);
    const Export *export = g_tree_node_value(node);
    if (!are_same_export(export, g_tree_lookup(object_exports(other), name)) &&
        !export->piece->is_device_code && !g_str_has_prefix(name, marker))
      add_difference(walk, export->piece, change);
  }
}

// Without optimisation, a compiler keeps static functions that nothing calls. They cannot run, so
// one that a header has brought is no difference; but those on both sides are compared.
static void pair_unreached(Walk *walk) {
  g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
  const GPtrArray *old = object_pieces(walk->before), *new = object_pieces(walk->after);
  for (guint i = 0; i < new->len; i++) {
    Piece *piece = new->pdata[i];
    if (piece->is_code && piece->symbol) g_hash_table_insert(by_name, (char *)piece->symbol, piece);
  }
  for (guint i = 0; i < old->len; i++) {
    const Piece *before = old->pdata[i];
    const Piece *after = before->symbol ? g_hash_table_lookup(by_name, before->symbol) : NULL;
    if (after && !g_hash_table_contains(walk->partners, before) &&
        !g_hash_table_contains(walk->partners, after))
      enqueue(walk, (Pair){before, after});
  }
}

json_t *objects_compare(const Object *before, const Object *after, const Renames *renames) {
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Pair));
  g_autoptr(GHashTable) partners = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) entered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Walk walk = {before,  after,        renames,      queue,       partners,
               entered, {NULL, NULL}, json_array(), json_array()};
  guint next = 0;
  pair_exports(&walk);
  while (next < queue->len) compare_pair(&walk, g_array_index(queue, Pair, next++));
  pair_unreached(&walk);
  while (next < queue->len) compare_pair(&walk, g_array_index(queue, Pair, next++));
  list_unpaired(&walk, before, after, "is gone");
  list_unpaired(&walk, after, before, "is new");
  int functions = 0;
  for (guint i = 0; i < queue->len; i++) functions += g_array_index(queue, Pair, i).before->is_code;
  return json_pack("{si so so}", "functions", functions, "strings", walk.strings, "differences",
                   walk.differences);
}
