// Reads YAML into a tree whose nodes know their lines, for policies and the configuration file.
// A BOM and CRLF are accepted; a repeated key and a second document are errors.
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { YAML_SIZE_LIMIT = 16 << 20, YAML_DEPTH_LIMIT = 32, YAML_ALIASED_NODE_LIMIT = 1000000 };

typedef enum { YAML_TREE_SCALAR, YAML_TREE_LIST, YAML_TREE_MAP } YamlKind;

typedef struct YamlNode {
  YamlKind kind;
  guint line;
  char *text;        // A scalar's. Empty where a key has no value.
  GPtrArray *keys;   // A map's scalar nodes, in the file's order.
  GPtrArray *values; // A list's items, or the values of `keys`.
} YamlNode;

// `name` is for messages. An empty document gives an empty map.
YamlNode *yaml_tree_parse(const char *name, const char *text, gsize length, GError **error);
YamlNode *yaml_tree_read(const char *path, GError **error);
void yaml_node_unref(YamlNode *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YamlNode, yaml_node_unref)

// The value of `key` in a map, or NULL.
const YamlNode *yaml_node_get(const YamlNode *map, const char *key);
// Sets "name:line: message" and returns false.
bool yaml_node_fail(const YamlNode *node, const char *name, GError **error, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
// Fails, with a suggestion, on a key of `map` that is not in the NULL-terminated `known`.
bool yaml_node_check_keys(const YamlNode *map, const char *name, const char *const *known,
                          GError **error);
