// Builds the tree from libyaml's events rather than with its loader, so that the limits apply while
// reading. An alias shares its anchor's node, but counts towards the limit with the full size of
// that node, since whoever walks the tree will visit all of it again.
#include "policy/yaml_tree.h"

#include "source/source_file.h"
#include "source/spelling.h"

#include <string.h>
#include <yaml.h>

static GQuark yaml_error_quark(void) { return g_quark_from_static_string("acc-yaml-error"); }

typedef struct {
  YamlNode *node;
  gsize size;
} Anchor;

typedef struct {
  yaml_parser_t parser;
  yaml_event_t event;
  const char *name;
  GHashTable *anchors;
  gsize nodes, aliased_nodes;
  GError **error;
} Reader;

static void clear_node(void *data) {
  YamlNode *node = data;
  g_free(node->text);
  if (node->keys) g_ptr_array_unref(node->keys);
  if (node->values) g_ptr_array_unref(node->values);
}

void yaml_node_unref(YamlNode *node) {
  if (node) g_rc_box_release_full(node, clear_node);
}

static void free_anchor(void *anchor) {
  yaml_node_unref(((Anchor *)anchor)->node);
  g_free(anchor);
}

static YamlNode *node_new(YamlKind kind, guint line) {
  YamlNode *node = g_rc_box_new0(YamlNode);
  node->kind = kind;
  node->line = line;
  GDestroyNotify unref = (GDestroyNotify)yaml_node_unref;
  if (kind == YAML_TREE_MAP) node->keys = g_ptr_array_new_with_free_func(unref);
  if (kind != YAML_TREE_SCALAR) node->values = g_ptr_array_new_with_free_func(unref);
  return node;
}

bool yaml_node_fail(const YamlNode *node, const char *name, GError **error, const char *format,
                    ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_set_error(error, yaml_error_quark(), 0, "%s:%u: %s", name, node->line,
              g_strdelimit(message, "\r\n", ' '));
  return false;
}

static guint event_line(const Reader *reader) { return (guint)reader->event.start_mark.line + 1; }

static YamlNode *refuse(const Reader *reader, const char *message) {
  yaml_node_fail(&(YamlNode){.line = event_line(reader)}, reader->name, reader->error, "%s",
                 message);
  return NULL;
}

static bool advance(Reader *reader) {
  yaml_event_delete(&reader->event);
  if (yaml_parser_parse(&reader->parser, &reader->event)) return true;
  YamlNode place = {.line = (guint)reader->parser.problem_mark.line + 1};
  const char *problem = reader->parser.problem;
  return yaml_node_fail(&place, reader->name, reader->error, "not valid YAML: %s; correct the file",
                        problem ? problem : "out of memory");
}

static YamlNode *read_node(Reader *reader, int depth);

static bool add_key(Reader *reader, YamlNode *map, GHashTable *seen, YamlNode *key) {
  g_ptr_array_add(map->keys, key);
  if (key->kind != YAML_TREE_SCALAR)
    return yaml_node_fail(key, reader->name, reader->error, "a key must be plain text");
  return g_hash_table_add(seen, key->text) ||
         yaml_node_fail(key, reader->name, reader->error, "'%s' is given twice; remove one",
                        key->text);
}

static YamlNode *read_collection(Reader *reader, YamlKind kind, int depth) {
  if (depth >= YAML_DEPTH_LIMIT) return refuse(reader, "nested deeper than the limit of 32 levels");
  g_autoptr(YamlNode) node = node_new(kind, event_line(reader));
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  while (advance(reader)) {
    yaml_event_type_t type = reader->event.type;
    if (type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT)
      return g_steal_pointer(&node);
    YamlNode *child = read_node(reader, depth + 1);
    if (!child) break;
    if (kind == YAML_TREE_LIST || node->keys->len > node->values->len)
      g_ptr_array_add(node->values, child);
    else if (!add_key(reader, node, seen, child))
      break;
  }
  return NULL;
}

static YamlNode *read_scalar(Reader *reader) {
  const char *text = (const char *)reader->event.data.scalar.value;
  if (strlen(text) != reader->event.data.scalar.length)
    return refuse(reader, "the text holds a NUL character; remove it");
  YamlNode *node = node_new(YAML_TREE_SCALAR, event_line(reader));
  node->text = g_strdup(text);
  enum { BYTES_PER_NODE = 64 }; // So that aliases of one long text reach the limit too.
  reader->nodes += reader->event.data.scalar.length / BYTES_PER_NODE;
  return node;
}

static YamlNode *read_alias(Reader *reader) {
  const Anchor *anchor = g_hash_table_lookup(reader->anchors, reader->event.data.alias.anchor);
  if (!anchor) return refuse(reader, "the alias has no anchor; quote text that starts with '*'");
  reader->nodes += anchor->size;
  reader->aliased_nodes += anchor->size;
  if (reader->aliased_nodes > YAML_ALIASED_NODE_LIMIT)
    return refuse(reader, "aliases repeat more than the limit of 1000000 nodes");
  return g_rc_box_acquire(anchor->node);
}

static YamlNode *read_node(Reader *reader, int depth) {
  const yaml_event_t *event = &reader->event;
  if (event->type == YAML_ALIAS_EVENT) return read_alias(reader);

  bool scalar = event->type == YAML_SCALAR_EVENT, list = event->type == YAML_SEQUENCE_START_EVENT;
  const yaml_char_t *label = list     ? event->data.sequence_start.anchor
                             : scalar ? event->data.scalar.anchor
                                      : event->data.mapping_start.anchor;
  g_autofree char *anchor = g_strdup((const char *)label);
  gsize before = reader->nodes++;
  YamlNode *node = scalar ? read_scalar(reader)
                          : read_collection(reader, list ? YAML_TREE_LIST : YAML_TREE_MAP, depth);
  if (node && anchor) {
    Anchor value = {g_rc_box_acquire(node), reader->nodes - before};
    g_hash_table_replace(reader->anchors, g_steal_pointer(&anchor),
                         g_memdup2(&value, sizeof value));
  }
  return node;
}

// Steps over the events that start the stream and its document, or over those that end them.
static bool advance_twice(Reader *reader) {
  if (!advance(reader)) return false;
  return advance(reader);
}

static YamlNode *read_stream(Reader *reader) {
  if (!advance_twice(reader)) return NULL;
  if (reader->event.type == YAML_STREAM_END_EVENT) return node_new(YAML_TREE_MAP, 1);
  g_autoptr(YamlNode) root = advance(reader) ? read_node(reader, 0) : NULL;
  if (!root || !advance_twice(reader)) return NULL;
  if (reader->event.type != YAML_STREAM_END_EVENT)
    return refuse(reader, "a second YAML document starts here; put it in a file of its own");
  if (root->kind == YAML_TREE_SCALAR && !*root->text) return node_new(YAML_TREE_MAP, 1);
  return g_steal_pointer(&root);
}

YamlNode *yaml_tree_parse(const char *name, const char *text, gsize length, GError **error) {
  Reader reader = {.name = name, .error = error};
  if (length > YAML_SIZE_LIMIT) return refuse(&reader, "larger than the limit of 16 MiB; split it");
  if (!yaml_parser_initialize(&reader.parser)) return refuse(&reader, "out of memory");
  yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text, length);
  reader.anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_anchor);
  YamlNode *root = read_stream(&reader);
  g_hash_table_unref(reader.anchors);
  yaml_event_delete(&reader.event);
  yaml_parser_delete(&reader.parser);
  return root;
}

YamlNode *yaml_tree_read(const char *path, GError **error) {
  gsize length = 0;
  g_autofree char *text = source_read_bytes(path, path, &length, error);
  return text ? yaml_tree_parse(path, text, length, error) : NULL;
}

const YamlNode *yaml_node_get(const YamlNode *map, const char *key) {
  for (guint i = 0; map->keys && i < map->keys->len; i++)
    if (strcmp(((YamlNode *)map->keys->pdata[i])->text, key) == 0) return map->values->pdata[i];
  return NULL;
}

bool yaml_node_check_keys(const YamlNode *map, const char *name, const char *const *known,
                          GError **error) {
  if (map->kind != YAML_TREE_MAP)
    return yaml_node_fail(map, name, error, "expected lines of the form 'key: value'");
  for (guint i = 0; i < map->keys->len; i++) {
    const YamlNode *key = map->keys->pdata[i];
    if (g_strv_contains(known, key->text)) continue;
    const char *guess = spelling_suggest(key->text, known);
    if (guess)
      return yaml_node_fail(key, name, error, "unknown key '%s'; did you mean '%s'?", key->text,
                            guess);
    g_autofree char *all = g_strjoinv(", ", (char **)known);
    return yaml_node_fail(key, name, error, "unknown key '%s'; the keys are %s", key->text, all);
  }
  return true;
}
