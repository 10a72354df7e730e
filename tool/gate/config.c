#include "gate/config.h"

#include "gate/catalog.h"
#include "gate/gate.h"
#include "gate/git.h"
#include "locate/installation.h"
#include "policy/yaml_tree.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define CONFIG_NAME ".acc-rewrite.yml"

typedef struct {
  Config *config;
  const char *name, *folder; // Of the file.
  GError **error;
} Reader;

static char *path_from(const char *folder, const char *path) {
  return !folder || g_path_is_absolute(path) ? g_strdup(path)
                                             : g_build_filename(folder, path, NULL);
}

void config_add_policy(Config *config, const char *folder, const char *policy) {
  if (g_str_equal(policy, "torch"))
    config->torch = true;
  else
    g_ptr_array_add(config->policies, path_from(folder, policy));
}

void config_add_pattern(const Config *config, Patterns *patterns, const char *pattern) {
  const char *below = g_str_equal(config->root, "/") ? NULL : path_below(config->root, pattern);
  // In both cases the slash stays, and anchors the pattern at the root.
  if (below && *below) pattern = below - 1;
  patterns_add(patterns, pattern + g_str_has_prefix(pattern, "./"));
}

bool config_set_accelerator_module(Config *config, const char *module, GError **error) {
  if (!g_regex_match_simple("^[A-Za-z_]\\w*(\\.[A-Za-z_]\\w*)*\\z", module, G_REGEX_RAW, 0)) {
    g_set_error(error, GATE_ERROR, 0,
                "'%s' is not a Python module; write a name such as deepspeed.accelerator", module);
    return false;
  }
  g_free(config->accelerator_module);
  config->accelerator_module = g_strdup(module);
  return true;
}

static bool is_empty(const YamlNode *node) {
  return !node || (node->kind == YAML_TREE_SCALAR && !*node->text);
}

// Leaves `*text` as it is where the key is absent.
static bool read_text(Reader *reader, const YamlNode *map, const char *key, char **text) {
  const YamlNode *node = yaml_node_get(map, key);
  if (!node) return true;
  if (node->kind != YAML_TREE_SCALAR || is_empty(node))
    return yaml_node_fail(node, reader->name, reader->error,
                          "'%s' takes one value; give it, or remove the key", key);
  *text = g_strdup(node->text);
  return true;
}

// One value counts as a list of one.
static bool read_list(Reader *reader, const YamlNode *map, const char *key,
                      void (*add)(Reader *reader, const char *item)) {
  const YamlNode *node = yaml_node_get(map, key);
  if (is_empty(node)) return true;
  bool is_list = node->kind == YAML_TREE_LIST;
  for (guint i = 0; i < (is_list ? node->values->len : 1); i++) {
    const YamlNode *item = is_list ? node->values->pdata[i] : node;
    if (item->kind != YAML_TREE_SCALAR || is_empty(item))
      return yaml_node_fail(item, reader->name, reader->error,
                            "'%s' takes a list of paths, such as [\"a/\", \"!a/b.cu\"]", key);
    g_autofree char *path = g_strdelimit(g_strdup(item->text), "\\", '/');
    add(reader, path);
  }
  return true;
}

static void add_exclude(Reader *reader, const char *item) {
  config_add_pattern(reader->config, reader->config->exclude, item);
}

static void add_allow(Reader *reader, const char *item) {
  config_add_pattern(reader->config, reader->config->allow, item);
}

static void add_policy(Reader *reader, const char *item) {
  config_add_policy(reader->config, reader->folder, item);
}

static bool fail_because(Reader *reader, const YamlNode *node, GError *cause) {
  yaml_node_fail(node, reader->name, reader->error, "%s", cause->message);
  g_error_free(cause);
  return false;
}

// A list, or one text as for --backends.
static bool read_backends(Reader *reader, const YamlNode *node) {
  if (is_empty(node)) return true;
  bool is_list = node->kind == YAML_TREE_LIST;
  BackendSet set = 0;
  for (guint i = 0; i < (is_list ? node->values->len : 1); i++) {
    const YamlNode *item = is_list ? node->values->pdata[i] : node;
    GError *cause = NULL;
    if (!backend_set_parse(item->kind == YAML_TREE_SCALAR ? item->text : "", &set, &cause))
      return fail_because(reader, item, cause);
  }
  if (set) reader->config->backends = set;
  return true;
}

static bool read_rules(Reader *reader, const YamlNode *rules) {
  static const char *const on[] = {"on", "true", "yes", NULL};
  static const char *const off[] = {"off", "false", "no", NULL};
  for (guint i = 0; i < rules->keys->len; i++) {
    const YamlNode *key = rules->keys->pdata[i], *value = rules->values->pdata[i];
    GError *cause = NULL;
    const Rule *rule = catalog_find(key->text, &cause);
    if (!rule) return fail_because(reader, key, cause);
    g_autofree char *state =
        g_ascii_strdown(value->kind == YAML_TREE_SCALAR ? value->text : "", -1);
    if (g_strv_contains(off, state))
      g_ptr_array_add(reader->config->rules_off, (Rule *)rule);
    else if (!g_strv_contains(on, state))
      return yaml_node_fail(value, reader->name, reader->error, "set the rule '%s' to on or off",
                            key->text);
  }
  return true;
}

static bool read_verify(Reader *reader, const YamlNode *verify) {
  static const char *const keys[] = {"build-cmd", "test-cmd", "timeout", NULL};
  Config *config = reader->config;
  g_autofree char *timeout = NULL;
  if (!yaml_node_check_keys(verify, reader->name, keys, reader->error) ||
      !read_text(reader, verify, "build-cmd", &config->build_command) ||
      !read_text(reader, verify, "test-cmd", &config->test_command) ||
      !read_text(reader, verify, "timeout", &timeout))
    return false;
  if (!timeout) return true;
  char *end = NULL;
  config->timeout = g_ascii_strtod(timeout, &end);
  return (!*end && isfinite(config->timeout) && config->timeout > 0) ||
         yaml_node_fail(yaml_node_get(verify, "timeout"), reader->name, reader->error,
                        "'timeout' takes a number of seconds above 0, not '%s'", timeout);
}

static bool read_python(Reader *reader, const YamlNode *python) {
  static const char *const keys[] = {"accelerator-module", NULL};
  g_autofree char *module = NULL;
  GError *cause = NULL;
  return yaml_node_check_keys(python, reader->name, keys, reader->error) &&
         read_text(reader, python, keys[0], &module) &&
         (!module || config_set_accelerator_module(reader->config, module, &cause) ||
          fail_because(reader, yaml_node_get(python, keys[0]), cause));
}

static bool read_map(Reader *reader, const YamlNode *node,
                     bool (*read)(Reader *reader, const YamlNode *map)) {
  if (is_empty(node)) return true;
  if (node->kind == YAML_TREE_MAP) return read(reader, node);
  return yaml_node_fail(node, reader->name, reader->error,
                        "expected lines of the form 'key: value' here");
}

static bool read_top(Reader *reader, const YamlNode *top) {
  static const char *const keys[] = {"version",  "exclude", "allow",  "rules",    "policies",
                                     "baseline", "verify",  "python", "backends", NULL};
  g_autofree char *version = NULL;
  g_autofree char *baseline = NULL;
  if (!read_text(reader, top, "version", &version)) return false;
  if (version && !g_str_equal(version, "1"))
    return yaml_node_fail(yaml_node_get(top, "version"), reader->name, reader->error,
                          "this acc-rewrite reads version 1, not '%s'; upgrade it", version);
  if (!yaml_node_check_keys(top, reader->name, keys, reader->error) ||
      !read_text(reader, top, "baseline", &baseline))
    return false;
  if (baseline)
    reader->config->baseline = path_from(reader->folder, g_strdelimit(baseline, "\\", '/'));
  return read_list(reader, top, "exclude", add_exclude) &&
         read_list(reader, top, "allow", add_allow) &&
         read_list(reader, top, "policies", add_policy) &&
         read_backends(reader, yaml_node_get(top, "backends")) &&
         read_map(reader, yaml_node_get(top, "rules"), read_rules) &&
         read_map(reader, yaml_node_get(top, "verify"), read_verify) &&
         read_map(reader, yaml_node_get(top, "python"), read_python);
}

// A dangling link counts, so that it is reported and not passed over.
static char *file_in(const char *folder) {
  g_autofree char *path = g_build_filename(folder, CONFIG_NAME, NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK) ? g_steal_pointer(&path)
                                                                        : NULL;
}

// The search stops at the top of a checkout: a file above it belongs to another project.
static char *default_root(const char *current) {
  g_autofree char *top = git_top_level(current);
  for (char *folder = g_strdup(current);;) {
    g_autofree char *file = file_in(folder);
    if (file) return folder;
    bool is_last = g_str_equal(folder, top ? top : "/");
    char *parent = is_last ? NULL : g_path_get_dirname(folder);
    g_free(folder);
    if (is_last) return g_strdup(top ? top : current);
    folder = parent;
  }
}

static char *find_root(const char *root, const char *path, GError **error) {
  g_autofree char *name = path ? g_path_get_basename(path) : NULL;
  g_autofree char *beside =
      name && g_str_equal(name, CONFIG_NAME) && g_file_test(path, G_FILE_TEST_EXISTS)
          ? g_path_get_dirname(path)
          : NULL;
  const char *chosen = root ? root : beside;
  g_autofree char *real = realpath(chosen ? chosen : ".", NULL);
  if (real && g_file_test(real, G_FILE_TEST_IS_DIR))
    return chosen ? g_steal_pointer(&real) : default_root(real);
  g_set_error(error, GATE_ERROR, 0, "cannot use %s as the root: %s; give --root a folder",
              chosen ? chosen : ".", g_strerror(real ? ENOTDIR : errno));
  return NULL;
}

static char *find_cache(void) {
  g_autofree char *cache = installation_cache_folder();
  g_autofree char *real = realpath(cache, NULL);
  return g_strdup(real ? real : cache);
}

Config *config_load(const char *root, const char *path, GError **error) {
  g_autoptr(Config) config = g_new(Config, 1);
  *config = (Config){.root = find_root(root, path, error),
                     .cache = find_cache(),
                     .exclude = patterns_new(),
                     .allow = patterns_new(),
                     .rules_off = g_ptr_array_new(),
                     .backends = DEFAULT_BACKENDS,
                     .policies = g_ptr_array_new_null_terminated(1, g_free, TRUE),
                     .accelerator_module = g_strdup("deepspeed.accelerator")};
  if (!config->root) return NULL;
  g_autofree char *file = path ? g_strdup(path) : file_in(config->root);
  if (!file) return g_steal_pointer(&config);

  g_autofree char *folder = g_path_get_dirname(file);
  g_autoptr(YamlNode) top = yaml_tree_read(file, error);
  Reader reader = {config, file, folder, error};
  return top && read_map(&reader, top, read_top) ? g_steal_pointer(&config) : NULL;
}

void config_free(Config *config) {
  if (!config) return;
  g_free(config->root);
  g_free(config->cache);
  patterns_free(config->exclude);
  patterns_free(config->allow);
  g_ptr_array_unref(config->rules_off);
  g_ptr_array_unref(config->policies);
  g_free(config->accelerator_module);
  g_free(config->baseline);
  g_free(config->build_command);
  g_free(config->test_command);
  g_free(config);
}
